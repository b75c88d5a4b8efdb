// What both pages draw with. Text from the election or the server enters a page only as a text node.

window.booth = /** @type {typeof booth} */ ({});

booth.view = (function () {
  'use strict';

  function byId(id) {
    return document.getElementById(id);
  }

  /** @param {Array<Node | string>} children They replace the element's own. */
  function fill(element, children) {
    element.textContent = '';
    children.forEach(function (child) {
      element.appendChild(typeof child === 'string' ? document.createTextNode(child) : child);
    });
    return element;
  }

  function make(tag, attributes, children) {
    var element = document.createElement(tag);
    Object.keys(attributes).forEach(function (name) {
      element.setAttribute(name, attributes[name]);
    });
    return fill(element, children || []);
  }

  function show(element, visible) {
    if (visible) element.removeAttribute('hidden');
    else element.setAttribute('hidden', '');
  }

  /** An answer with its number, which tells equal names apart. Its direction cannot disturb the text around it. */
  function answerName(question, index) {
    return make('span', { class: 'answer' }, [
      make('span', { class: 'number' }, [String(index + 1)]),
      ' ',
      make('bdi', { class: 'name' }, [question.answers[index]])
    ]);
  }

  function summaryLines(question, values) {
    if (question.blank && values[0] === 1) return [make('li', { class: 'none' }, ['Blank vote'])];
    var lines = [];
    values.slice(question.blank ? 1 : 0).forEach(function (value, i) {
      if (question.type !== 'Homomorphic') {
        lines.push(make('li', {}, [answerName(question, i), ': ', make('b', {}, [String(value)])]));
      } else if (value === 1) {
        lines.push(make('li', {}, [answerName(question, i)]));
      }
    });
    return lines.length > 0 ? lines : [make('li', { class: 'none' }, ['Nothing chosen'])];
  }

  /** The choices of a whole ballot, in words. */
  function summary(election, choices) {
    return election.questions.map(function (question, i) {
      return make('div', {}, [
        make('h3', { dir: 'auto' }, [question.question]),
        make('ul', {}, summaryLines(question, choices[i]))
      ]);
    });
  }

  function showElection(election) {
    document.title = election.name + ': ' + document.title;
    fill(byId('name'), [election.name]);
    fill(byId('description'), [election.description]);
    fill(byId('fingerprint'), [election.fingerprint]);
    show(byId('identity'), true);
  }

  /** Shows what went wrong, with the technical detail under it. With no message, clears it. */
  function problem(message, detail) {
    var box = byId('problem');
    show(box, Boolean(message));
    fill(box, message ? [message] : []);
    if (detail) box.appendChild(make('p', { class: 'detail' }, ['Detail: ' + detail]));
    if (message) box.scrollIntoView(false);
  }

  function onSubmit(form, action) {
    form.addEventListener(
      'submit',
      function (event) {
        event.preventDefault();
        action();
      },
      false
    );
  }

  return {
    byId: byId,
    fill: fill,
    make: make,
    show: show,
    answerName: answerName,
    summary: summary,
    showElection: showElection,
    problem: problem,
    onSubmit: onSubmit
  };
})();

// What every page draws with. Text from the election or the server enters a page only as a text node.

window.booth = /** @type {typeof booth} */ ({});

booth.view = (function () {
  'use strict';

  /** @typedef {readonly (Node | string)[]} Children */

  /** @param {string} id Of an element that the page has. */
  function byId(id) {
    return /** @type {HTMLElement} */ (document.getElementById(id));
  }

  /**
   * @template {Element} E
   * @param {E} element
   * @param {Children} children
   */
  function append(element, children) {
    children.forEach(function (child) {
      element.appendChild(typeof child === 'string' ? document.createTextNode(child) : child);
    });
    return element;
  }

  /**
   * @template {Element} E
   * @param {E} element
   * @param {Children} children They replace the element's own.
   */
  function fill(element, children) {
    element.textContent = '';
    return append(element, children);
  }

  /**
   * @template {keyof HTMLElementTagNameMap} Tag
   * @param {Tag} tag
   * @param {Record<string, string | number>} attributes
   * @param {Children} [children]
   * @returns {Tag extends 'input' | 'button' | 'a' | 'select' | 'textarea' ? HTMLElementTagNameMap[Tag] : HTMLElement}
   */
  function make(tag, attributes, children) {
    var element = document.createElement(tag);
    Object.keys(attributes).forEach(function (name) {
      element.setAttribute(name, String(attributes[name]));
    });
    return /** @type {never} */ (append(element, children || []));
  }

  /**
   * @param {Element} element
   * @param {unknown} visible
   */
  function show(element, visible) {
    if (visible) element.removeAttribute('hidden');
    else element.setAttribute('hidden', '');
  }

  /**
   * An answer with its number, which tells equal names apart. Its direction cannot disturb the text around it.
   * @param {Question} question
   * @param {number} index
   */
  function answerName(question, index) {
    return make('span', { class: 'answer' }, [
      make('span', { class: 'number' }, [String(index + 1)]),
      ' ',
      make('bdi', { class: 'name' }, [question.answers[index]])
    ]);
  }

  /**
   * Beside a place, an answer's number would be mistaken for it. So names get theirs only if two of them read alike.
   * @param {Question} question
   * @returns {string[]}
   */
  function distinctNames(question) {
    var sorted = question.answers
      .map(function (name) {
        return name.replace(/\s+/g, ' ').trim();
      })
      .sort();
    var needsNumbers = sorted.some(function (name, i) {
      return name === '' || name === sorted[i - 1];
    });
    return question.answers.map(function (name, i) {
      return needsNumbers ? name + ' (no. ' + (i + 1) + ')' : name;
    });
  }

  /**
   * @param {number} number
   * @returns {string} Such as 1st, 12th or 22nd.
   */
  function place(number) {
    var isTeen = number % 100 > 10 && number % 100 < 14;
    return number + ((!isTeen && ['', 'st', 'nd', 'rd'][number % 10]) || 'th');
  }

  /** @param {string} text */
  function remark(text) {
    return make('li', { class: 'none' }, [text]);
  }

  /**
   * @param {Question} question
   * @param {readonly number[]} values
   */
  function chosenList(question, values) {
    if (question.blank && values[0] === 1) return make('ul', {}, [remark('Blank vote')]);
    /** @type {HTMLElement[]} */
    var lines = [];
    values.slice(question.blank ? 1 : 0).forEach(function (value, i) {
      if (value === 1) lines.push(make('li', {}, [answerName(question, i)]));
    });
    return make('ul', {}, lines.length > 0 ? lines : [remark('Nothing chosen')]);
  }

  /**
   * The order as the count reads it: a lower rank is better, equal ranks tie, and 0 comes after them all.
   * @param {Question} question
   * @param {readonly number[]} ranks Any from 0 to 255, since another program may have made the ballot.
   */
  function rankedList(question, ranks) {
    var names = distinctNames(question);
    var ranked = ranks.filter(Boolean).sort(function (a, b) {
      return a - b;
    });
    if (ranked.length === 0) return make('ul', {}, [remark('Blank vote: nothing is ranked')]);
    /** @type {HTMLElement[]} */
    var lines = [];
    var isPlain = true;
    ranked.concat(0).forEach(function (rank, above) {
      if (rank === ranked[above - 1]) return;
      if (rank !== 0 && rank !== (above === 0 ? 0 : ranked[above - 1]) + 1) isPlain = false;
      names.forEach(function (name, i) {
        if (ranks[i] !== rank) return;
        var line = make('li', rank === 0 ? { class: 'unranked' } : {}, [
          make('b', { class: 'place' }, [rank === 0 ? '–' : place(above + 1)]),
          ' ',
          make('bdi', { class: 'name' }, [name])
        ]);
        var tag = rank === 0 ? 'not ranked' : rank === ranked[above + 1] ? 'tied' : '';
        lines.push(append(line, tag ? [' ', make('span', { class: 'tag' }, [tag])] : []));
      });
    });
    if (ranked.length < ranks.length) lines.push(remark('What is not ranked counts as last.'));
    // The booth leaves no gap between ranks. Gaps change no count, but they are published and could mark a ballot.
    if (!isPlain) lines.push(remark('The ballot writes this order with the numbers ' + ranks.join(', ') + '.'));
    return make('ul', { class: 'order' }, lines);
  }

  /**
   * The choices of a whole ballot, in words.
   * @param {Election} election
   * @param {readonly (readonly number[])[]} choices
   */
  function summary(election, choices) {
    return election.questions.map(function (question, i) {
      return make('div', {}, [
        make('h3', { dir: 'auto' }, [question.question]),
        (question.type === 'Homomorphic' ? chosenList : rankedList)(question, choices[i])
      ]);
    });
  }

  /** @param {Election} election */
  function showElection(election) {
    document.title = election.name + ': ' + document.title;
    fill(byId('name'), [election.name]);
    fill(byId('description'), [election.description]);
    fill(byId('fingerprint'), [election.fingerprint]);
    show(byId('identity'), true);
  }

  /**
   * Shows what went wrong, with the technical detail under it. With no message, clears it.
   * @param {string} [message]
   * @param {string} [detail]
   */
  function problem(message, detail) {
    var box = byId('problem');
    show(box, Boolean(message));
    fill(box, message ? [message] : []);
    if (detail) box.appendChild(make('p', { class: 'detail' }, ['Detail: ' + detail]));
    if (message) box.scrollIntoView(false);
  }

  /**
   * @param {HTMLElement} form
   * @param {() => void} action
   */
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
    append: append,
    fill: fill,
    make: make,
    show: show,
    answerName: answerName,
    distinctNames: distinctNames,
    place: place,
    summary: summary,
    showElection: showElection,
    problem: problem,
    onSubmit: onSubmit
  };
})();

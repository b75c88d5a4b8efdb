// One question's form. The inputs themselves hold the choices.

booth.createQuestion = (function (view, searchableList) {
  'use strict';

  var make = view.make;
  var LONG_LIST = 12;

  /**
   * @typedef {object} Form
   * @property {HTMLElement} element
   * @property {() => boolean} check Whether the choices are valid. If not, it says why and moves the focus there.
   * @property {() => number[]} values As `draft.finish` takes them.
   */

  function rule(question) {
    if (question.min === question.max) return 'Choose ' + question.max;
    return 'Choose ' + (question.min === 0 ? 'up' : 'from ' + question.min) + ' to ' + question.max;
  }

  /** @returns {Form} */
  function ticking(question, warn) {
    var boxes = question.answers.map(function () {
      return make('input', { type: 'checkbox' });
    });
    var rows = boxes.map(function (box, i) {
      return make('label', { class: 'row' }, [box, view.answerName(question, i)]);
    });
    var list = make('div', { class: 'list' }, rows);
    var isLong = boxes.length > LONG_LIST;
    var answers = isLong ? searchableList(question.answers, list, boxes) : list;
    var blank = make('input', { type: 'checkbox' });
    var count = make('span', { class: 'count', role: 'status' });
    var chips = make('div', { class: 'chips' });

    function ticked() {
      return boxes.filter(function (box) {
        return box.checked;
      });
    }

    function focusAnswers() {
      answers.querySelector('input').focus();
    }

    function chip(box) {
      var i = boxes.indexOf(box);
      var button = make('button', { type: 'button', class: 'chip', 'aria-label': 'Remove ' + question.answers[i] }, [
        view.answerName(question, i),
        make('span', { class: 'cross' }, ['×'])
      ]);
      button.onclick = function () {
        var place = ticked().indexOf(box);
        box.checked = false;
        update();
        var neighbour = chips.children[place] || chips.lastChild;
        if (neighbour) neighbour.focus();
        else focusAnswers();
      };
      return button;
    }

    // A blank vote hides the ticks and keeps them, so that unticking it brings them back.
    function update() {
      var chosen = ticked();
      warn('');
      rows.forEach(function (row, i) {
        row.className = boxes[i].checked ? 'row ticked' : 'row';
      });
      view.fill(count, [blank.checked ? 'Blank vote' : chosen.length + ' of ' + question.max + ' chosen']);
      view.fill(chips, isLong && !blank.checked ? chosen.map(chip) : []);
      view.show(answers, !blank.checked);
    }

    blank.onclick = update;
    boxes.forEach(function (box) {
      box.onclick = function () {
        if (question.max === 1 && box.checked)
          boxes.forEach(function (other) {
            other.checked = other === box;
          });
        if (ticked().length <= question.max) return update();
        box.checked = false;
        warn('You can choose at most ' + question.max + '. Remove a choice first.');
      };
    });
    update();

    var parts = [
      make('p', { class: 'rule' }, [count, rule(question) + (question.blank ? ', or vote blank.' : '.')]),
      answers,
      chips
    ];
    if (question.blank) parts.push(make('label', { class: 'row blank' }, [blank, 'Vote blank on this question']));
    return {
      element: make('div', {}, parts),
      check: function () {
        var missing = blank.checked ? 0 : question.min - ticked().length;
        if (missing <= 0) return true;
        focusAnswers();
        warn(
          'Choose ' +
            missing +
            (missing < question.min ? ' more' : '') +
            ' to go on' +
            (question.blank ? ', or vote blank.' : '.')
        );
        return false;
      },
      values: function () {
        var values = boxes.map(function (box) {
          return Number(box.checked && !blank.checked);
        });
        return question.blank ? [Number(blank.checked)].concat(values) : values;
      }
    };
  }

  /** @returns {Form} For a non-homomorphic question, whose answers each take a number. */
  function numbering(question, warn) {
    var range = 'a whole number from ' + question.min + ' to ' + question.max;
    var fields = question.answers.map(function () {
      return make('input', {
        type: 'text',
        inputmode: 'numeric',
        class: 'field',
        autocomplete: 'off',
        placeholder: '0'
      });
    });
    var list = make(
      'div',
      { class: 'list' },
      fields.map(function (field, i) {
        return make('label', { class: 'row numbered' }, [field, view.answerName(question, i)]);
      })
    );
    list.addEventListener(
      'input',
      function () {
        warn('');
      },
      false
    );
    return {
      element: make('div', {}, [make('p', { class: 'rule' }, ['Give each ' + range + '. Empty means 0.']), list]),
      check: function () {
        return fields.every(function (field, i) {
          if (/^\s*\d*\s*$/.test(field.value) && Number(field.value) <= question.max) return true;
          field.focus();
          warn('Answer ' + (i + 1) + ' needs ' + range + '.');
          return false;
        });
      },
      values: function () {
        return fields.map(function (field) {
          return Number(field.value);
        });
      }
    };
  }

  /** @returns {Form} */
  return function (question, index, all) {
    var warning = make('p', { class: 'problem warning', role: 'alert' });
    var form = (question.type === 'Homomorphic' ? ticking : numbering)(question, function (message) {
      view.show(view.fill(warning, [message]), message !== '');
      if (message && warning.getBoundingClientRect().bottom > window.innerHeight) warning.scrollIntoView(false);
    });
    var id = 'question-' + (index + 1);
    view.show(warning, false);
    return {
      element: make('div', { id: id, role: 'group', 'aria-labelledby': id + '-title' }, [
        make('p', { class: 'position' }, ['Question ' + (index + 1) + ' of ' + all.length]),
        make('h2', { id: id + '-title', tabindex: -1, dir: 'auto' }, [question.question]),
        form.element,
        warning
      ]),
      check: form.check,
      values: form.values
    };
  };
})(booth.view, booth.searchableList);

// One question's form, in which answers are ticked or ranked.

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

  /** @typedef {(message: string) => void} Warn An empty message withdraws the warning. */

  /** @param {Question} question */
  function rule(question) {
    if (question.min === question.max) return 'Choose ' + question.max;
    return 'Choose ' + (question.min === 0 ? 'up' : 'from ' + question.min) + ' to ' + question.max;
  }

  /**
   * A box for each name, under a search field if there are many.
   * @param {readonly string[]} names
   * @param {boolean} isNumbered Whether the labels show the answers' numbers.
   * @param {(index: number) => HTMLElement} label
   */
  function boxList(names, isNumbered, label) {
    var boxes = names.map(function () {
      return make('input', { type: 'checkbox' });
    });
    var rows = boxes.map(function (box, i) {
      return make('label', { class: 'row' }, [box, label(i)]);
    });
    var list = make('div', { class: 'list' }, rows);
    var isLong = names.length > LONG_LIST;
    var element = isLong ? searchableList(names, isNumbered, list, boxes) : list;
    return {
      element: element,
      boxes: boxes,
      isLong: isLong,
      focus: function () {
        element.getElementsByTagName('input')[0].focus();
      },
      highlight: function () {
        rows.forEach(function (row, i) {
          row.className = boxes[i].checked ? 'row ticked' : 'row';
        });
      }
    };
  }

  /** @param {HTMLInputElement} box */
  function blankRow(box) {
    return make('label', { class: 'row blank' }, [box, 'Vote blank on this question']);
  }

  /**
   * The boxes themselves hold the choices.
   * @param {Question} question
   * @param {Warn} warn
   * @returns {Form}
   */
  function ticking(question, warn) {
    var list = boxList(question.answers, true, function (i) {
      return view.answerName(question, i);
    });
    var boxes = list.boxes;
    var blank = make('input', { type: 'checkbox' });
    var count = make('span', { class: 'count', role: 'status' });
    var chips = make('div', { class: 'chips' });

    function ticked() {
      return boxes.filter(function (box) {
        return box.checked;
      });
    }

    /** @param {HTMLInputElement} box */
    function chip(box) {
      var i = boxes.indexOf(box);
      var label = 'Remove ' + (i + 1) + ' ' + question.answers[i];
      var button = make('button', { type: 'button', class: 'chip', 'aria-label': label }, [
        view.answerName(question, i),
        make('span', { class: 'cross', 'aria-hidden': 'true' }, ['×'])
      ]);
      button.onclick = function () {
        var place = ticked().indexOf(box);
        box.checked = false;
        update();
        var neighbour = /** @type {HTMLElement | null} */ (chips.children[place] || chips.lastChild);
        if (neighbour) neighbour.focus();
        else list.focus();
      };
      return button;
    }

    // A blank vote hides the ticks and keeps them, so that unticking it brings them back.
    function update() {
      var chosen = ticked();
      warn('');
      list.highlight();
      view.fill(count, [blank.checked ? 'Blank vote' : chosen.length + ' of ' + question.max + ' chosen']);
      view.fill(chips, list.isLong && !blank.checked ? chosen.map(chip) : []);
      view.show(list.element, !blank.checked);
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
      list.element,
      chips
    ];
    if (question.blank) parts.push(blankRow(blank));
    return {
      element: make('div', {}, parts),
      check: function () {
        var missing = blank.checked ? 0 : question.min - ticked().length;
        if (missing <= 0) return true;
        list.focus();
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

  /**
   * Names are ticked in order of preference, in a list that never moves under a finger. The order is adjusted below.
   * @param {Question} question
   * @param {Warn} warn
   * @returns {Form}
   */
  function ranking(question, warn) {
    var names = view.distinctNames(question);
    var order = booth.createOrder(names.length);
    var badges = names.map(function () {
      return make('b', { class: 'badge' });
    });
    var list = boxList(names, false, function (i) {
      return make('span', { class: 'ranked' }, [make('bdi', { class: 'name' }, [names[i]]), ' ', badges[i]]);
    });
    var ordered = booth.orderList(names, order, list.isLong, function (index) {
      changed(index);
      if (order.entries().length === 0) list.focus();
    });
    var keys = list.isLong ? ' On a button, the Up and Down keys go to another name.' : '';
    var adjusting = make('div', {}, [
      make('h3', { class: 'label' }, ['Your order']),
      make('p', { class: 'hint' }, ['Move a name with its arrows, or pick its place. Tied names count alike.' + keys]),
      ordered.element
    ]);
    var rest = make('p', { class: 'hint rest' });
    var answers = make('div', {}, [list.element, adjusting, rest]);
    var blank = make('input', { type: 'checkbox' });
    var count = make('span', { class: 'count' });
    var announcement = make('p', { class: 'spoken', role: 'status', 'aria-live': 'polite' });

    // A blank vote hides the order and keeps it, so that unticking it brings it back.
    function update() {
      var entries = order.entries();
      warn('');
      order.ranks().forEach(function (rank, i) {
        list.boxes[i].checked = rank > 0;
        view.fill(badges[i], []);
      });
      entries.forEach(function (entry) {
        view.fill(badges[entry.index], [(entry.partners.length > 0 ? '=' : '') + view.place(entry.place)]);
      });
      list.highlight();
      ordered.draw();
      view.fill(count, [blank.checked ? 'Blank vote' : entries.length + ' of ' + names.length + ' ranked']);
      view.fill(rest, [describeRest(names.length - entries.length, entries.length)]);
      view.show(adjusting, entries.length > 0);
      view.show(answers, !blank.checked);
    }

    /** @param {number} index */
    function changed(index) {
      update();
      view.fill(announcement, [describePlace(names, order, index) + ' ' + count.textContent + '.']);
    }

    blank.onclick = update;
    list.boxes.forEach(function (box, i) {
      box.onclick = function () {
        if (box.checked) order.add(i);
        else order.remove(i);
        changed(i);
      };
    });
    update();

    return {
      element: make('div', { class: 'ranking' }, [
        make('p', { class: 'rule' }, [count, 'Tick names in order, the best first.']),
        answers,
        blankRow(blank),
        announcement
      ]),
      check: function () {
        if (blank.checked || order.entries().length > 0) return true;
        list.focus();
        warn('Rank at least one name to go on, or vote blank.');
        return false;
      },
      values: function () {
        return order.ranks().map(function (rank) {
          return blank.checked ? 0 : rank;
        });
      }
    };
  }

  /**
   * @param {number} unranked
   * @param {number} ranked
   */
  function describeRest(unranked, ranked) {
    if (unranked === 0) return 'Every name is ranked.';
    if (ranked === 0) return 'You need not rank them all. Names that you leave out share the last place.';
    if (unranked === 1) return '1 name is not ranked. It comes last.';
    return unranked + ' names are not ranked. They share the last place.';
  }

  /**
   * @param {string[]} names
   * @param {ReturnType<typeof booth.createOrder>} order
   * @param {number} index
   */
  function describePlace(names, order, index) {
    var entry = order.entries().filter(function (each) {
      return each.index === index;
    })[0];
    if (!entry) return names[index] + ' is not ranked.';
    var partners = entry.partners.map(function (partner) {
      return names[partner];
    });
    var tie = partners.length > 0 ? ', tied with ' + partners.join(' and ') : '';
    return names[index] + ' is ' + view.place(entry.place) + tie + '.';
  }

  /**
   * @param {Question} question
   * @param {number} index
   * @param {readonly Question[]} all
   * @returns {Form}
   */
  return function (question, index, all) {
    var warning = make('p', { class: 'problem warning', role: 'alert' });
    var form = (question.type === 'Homomorphic' ? ticking : ranking)(question, function (message) {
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

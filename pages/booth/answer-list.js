// A long list of boxes under a search field. The list is one stop for the Tab key, and arrows move inside it.

booth.searchableList = (function (view, search) {
  'use strict';

  var ENTER = 13;
  var ESCAPE = 27;
  var UP = 38;
  var DOWN = 40;
  // Page Up, Page Down, End, Home, Up and Down move by a number of lines. Left and Right move by one name.
  /** @type {Record<number, number>} */
  var BY_LINES = { 33: -6, 34: 6, 35: Infinity, 36: -Infinity, 38: -1, 40: 1 };
  /** @type {Record<number, number>} */
  var BY_NAMES = { 37: -1, 39: 1 };

  /**
   * @param {readonly string[]} names
   * @param {boolean} isNumbered Whether the rows show numbers, which the search then finds too.
   * @param {HTMLElement} list Its children are the rows, one for each name.
   * @param {HTMLInputElement[]} boxes The box in each row.
   * @returns {HTMLElement}
   */
  return function (names, isNumbered, list, boxes) {
    var find = search(names, isNumbered);
    var prompt = isNumbered ? 'Search by name or number' : 'Search by name';
    var rows = Array.prototype.slice.call(list.children);
    var field = view.make('input', {
      type: 'text',
      class: 'field search',
      autocomplete: 'off',
      autocapitalize: 'off',
      autocorrect: 'off',
      spellcheck: 'false',
      placeholder: prompt,
      'aria-label': prompt
    });
    var found = view.make('p', { class: 'hint found', role: 'status' });
    /** @type {number[]} */
    var matches;

    /** @param {EventTarget | null} target */
    function indexOf(target) {
      return boxes.indexOf(/** @type {HTMLInputElement} */ (target));
    }

    /** @param {number} index */
    function setTabStop(index) {
      boxes.forEach(function (box, i) {
        box.tabIndex = i === index ? 0 : -1;
      });
    }

    function describe() {
      if (matches.length === names.length) return names.length + ' names. Arrow keys move, and Space ticks.';
      if (matches.length === 0) return 'No name matches. Your choices are kept.';
      if (matches.length > 1) return matches.length + ' of ' + names.length + ' names match.';
      return '1 name matches. Enter ticks it.';
    }

    function filter() {
      matches = find(field.value);
      /** @type {Record<number, boolean>} */
      var shown = {};
      matches.forEach(function (i) {
        shown[i] = true;
      });
      rows.forEach(function (row, i) {
        view.show(row, shown[i]);
      });
      setTabStop(matches[0]);
      view.fill(found, [describe()]);
      list.scrollTop = 0;
    }

    field.addEventListener('input', filter, false);
    field.addEventListener(
      'keydown',
      function (event) {
        if (event.keyCode === DOWN && matches.length > 0) {
          boxes[matches[0]].focus();
        } else if (event.keyCode === ENTER && matches.length === 1) {
          if (!boxes[matches[0]].checked) boxes[matches[0]].click();
          field.select();
        } else if (event.keyCode === ESCAPE) {
          field.value = '';
          filter();
        } else {
          return;
        }
        event.preventDefault();
      },
      false
    );

    list.addEventListener(
      'focus',
      function (event) {
        if (indexOf(event.target) >= 0) setTabStop(indexOf(event.target));
      },
      true
    );
    list.addEventListener(
      'keydown',
      function (event) {
        if (matches.length === 0) return;
        var top = rows[matches[0]].offsetTop;
        var columns = matches.filter(function (i) {
          return rows[i].offsetTop === top;
        }).length;
        var move = BY_NAMES[event.keyCode] || BY_LINES[event.keyCode] * columns;
        if (event.altKey || event.metaKey || (!move && event.keyCode !== ESCAPE)) return;
        event.preventDefault();
        var at = matches.indexOf(indexOf(event.target));
        if (!move || (event.keyCode === UP && at < columns)) field.focus();
        else boxes[matches[Math.max(0, Math.min(matches.length - 1, at + move))]].focus();
      },
      false
    );

    list.className += ' long';
    list.tabIndex = -1;
    filter();
    return view.make('div', {}, [field, found, list]);
  };
})(booth.view, booth.search);

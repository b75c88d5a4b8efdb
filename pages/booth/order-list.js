// The ranked names in their order, each with the controls that move it, tie it and remove it. Nothing is dragged, and
// the menu of places moves a name any distance at once.

booth.orderList = (function (view) {
  'use strict';

  var make = view.make;
  // Page Up, Page Down, End, Home, Up and Down take the focus to the same button of another name.
  /** @type {Record<number, number>} */
  var BY_ROWS = { 33: -6, 34: 6, 35: Infinity, 36: -Infinity, 38: -1, 40: 1 };
  var TIED = 'tied';

  /** @typedef {ReturnType<typeof booth.createOrder>} Order */
  /** @typedef {ReturnType<Order['entries']>[number]} Entry */

  /**
   * @typedef {object} Row
   * @property {HTMLElement} element
   * @property {HTMLElement[]} controls
   * @property {(entry: Entry, above: Entry | undefined) => void} update
   */

  /**
   * A button that is not available stays enabled, so that it keeps the focus when its name reaches an end.
   * @param {HTMLElement} button
   * @param {boolean} isAvailable
   */
  function offer(button, isAvailable) {
    if (isAvailable) button.removeAttribute('aria-disabled');
    else button.setAttribute('aria-disabled', 'true');
  }

  /**
   * It changes only the options that differ, since the menus of 63 names have 4,000 between them.
   * @param {HTMLSelectElement} menu
   * @param {string[][]} options The value and the text of each.
   */
  function setOptions(menu, options) {
    while (menu.children.length > options.length) menu.removeChild(menu.children[options.length]);
    options.forEach(function (wanted, i) {
      var option = menu.children[i] || menu.appendChild(make('option', {}));
      if (option.getAttribute('value') !== wanted[0]) option.setAttribute('value', wanted[0]);
      if (option.textContent !== wanted[1]) view.fill(option, [wanted[1]]);
    });
  }

  /** @param {HTMLElement} element */
  function keepInSight(element) {
    var box = element.getBoundingClientRect();
    if (box.top < 0 || box.bottom > window.innerHeight) element.scrollIntoView(box.top < 0);
  }

  /**
   * @param {string[]} names
   * @param {Order} order
   * @param {boolean} isLong Whether the Tab key visits one name alone.
   * @param {(index: number) => void} onChange Gets the answer that the voter acted on, and must call `draw`.
   */
  return function (names, order, isLong, onChange) {
    var list = make('ul', { class: 'ordered', 'aria-label': 'Your order' });
    var rows = names.map(createRow);
    /** @type {Row[]} */
    var shown = [];
    /** @type {Row | undefined} The last one that had the focus. */
    var active;

    /**
     * @param {string} name
     * @param {number} index
     * @returns {Row}
     */
    function createRow(name, index) {
      var menu = make('select', { 'aria-label': 'Place of ' + name });
      var tag = make('span', { class: 'tag' }, ['tied']);
      var up = stepButton('up', -1);
      var down = stepButton('down', 1);
      var tie = button('tie', '', 'Tie with above', function () {
        order.toggleTie(index);
      });
      var remove = button('remove', 'Remove ' + name, '×', function () {
        order.remove(index);
      });
      /** @type {Row} */
      var row = {
        element: make('li', {}, [
          menu,
          make('p', {}, [make('bdi', { class: 'name' }, [name]), ' ', tag]),
          make('div', { class: 'moves' }, [up, down, tie, remove])
        ]),
        controls: [menu, up, down, tie, remove],
        update: update
      };

      /** @type {(kind: string, label: string, text: string, change: () => void) => HTMLElement} */
      function button(kind, label, text, change) {
        var element = make('button', { type: 'button', class: kind, 'aria-label': label }, [text]);
        element.onclick = function () {
          if (!element.hasAttribute('aria-disabled')) act(element, change);
        };
        return element;
      }

      /** @type {(word: string, direction: -1 | 1) => HTMLElement} */
      function stepButton(word, direction) {
        return button(word, 'Move ' + name + ' ' + word, direction < 0 ? '↑' : '↓', function () {
          order.moveTo(index, order.slotAfterStep(index, direction));
        });
      }

      /**
       * The focus goes with the name. After a removal it goes to a neighbour.
       * @param {HTMLElement} control
       * @param {() => void} change
       */
      function act(control, change) {
        var position = shown.indexOf(row);
        active = row;
        change();
        onChange(index);
        var next = shown.indexOf(row) >= 0 ? row : shown[Math.min(position, shown.length - 1)];
        if (!next) return;
        next.controls[row.controls.indexOf(control)].focus();
        keepInSight(next.element);
      }

      /** @type {Row['update']} */
      function update(entry, above) {
        var isTied = entry.partners.length > 0;
        var places = order.placesFor(index);
        var own = places.indexOf(entry.place);
        var options = places.map(function (place, slot) {
          return [String(slot), view.place(place)];
        });
        if (isTied) options.splice(own + 1, 0, [TIED, '=' + view.place(entry.place)]);
        setOptions(menu, options);
        menu.selectedIndex = isTied ? own + 1 : own;
        view.show(tag, isTied);
        row.element.className = entry.isTiedAbove ? 'joined' : '';
        offer(up, order.slotAfterStep(index, -1) >= 0);
        offer(down, order.slotAfterStep(index, 1) >= 0);
        offer(tie, Boolean(above));
        tie.setAttribute('aria-pressed', String(entry.isTiedAbove));
        tie.setAttribute('aria-label', 'Tie with above: ' + name + (above ? ' with ' + names[above.index] : ''));
      }

      menu.onchange = function () {
        act(menu, function () {
          if (menu.value !== TIED) order.moveTo(index, Number(menu.value));
        });
      };
      row.controls.forEach(function (control, column) {
        control.onfocus = function () {
          active = row;
          setTabStops();
        };
        if (control === menu) return;
        control.onkeydown = function (event) {
          var move = BY_ROWS[event.keyCode];
          if (!move || event.altKey || event.metaKey) return;
          event.preventDefault();
          shown[Math.max(0, Math.min(shown.length - 1, shown.indexOf(row) + move))].controls[column].focus();
        };
      });
      return row;
    }

    function setTabStops() {
      shown.forEach(function (row) {
        row.controls.forEach(function (control) {
          control.tabIndex = !isLong || row === (active || shown[0]) ? 0 : -1;
        });
      });
    }

    // The other rows move around the active one, since an element that is moved loses the focus.
    function draw() {
      var before = shown;
      shown = order.entries().map(function (entry, i, entries) {
        rows[entry.index].update(entry, entries[i - 1]);
        return rows[entry.index];
      });
      if (active && shown.indexOf(active) < 0) active = undefined;
      before.forEach(function (row) {
        if (shown.indexOf(row) < 0) list.removeChild(row.element);
      });
      shown.forEach(function (row, i) {
        if (row !== active && list.children[i] !== row.element)
          list.insertBefore(row.element, list.children[i] || null);
        while (list.children[i] !== row.element) list.appendChild(list.children[i]);
      });
      setTabStops();
    }

    return { element: list, draw: draw };
  };
})(booth.view);

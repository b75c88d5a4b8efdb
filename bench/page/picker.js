'use strict';

// The list of all cases, in groups that open and close, with a search that narrows it.
var matches = require('../harness/matches');
var dom = require('./dom');
var cases = require('./verdict').cases;

/** @typedef {import('./types').Case} Case */

/** @type {(parent: Element, className: string, text: string) => HTMLInputElement} */
function addCheckbox(parent, className, text) {
  var label = dom.add(parent, 'label', className);
  var box = dom.add(label, 'input');
  box.type = 'checkbox';
  dom.add(label, 'span', '', text);
  return box;
}

/**
 * @param {Element} parent
 * @param {import('./types').Catalogue['groups'][0]} group
 * @param {() => void} onChange
 */
function addGroup(parent, group, onChange) {
  var whole = dom.add(parent, 'div', 'group');
  var toggle = dom.add(dom.add(whole, 'h3'), 'button');
  dom.add(toggle, 'span', '', group.title + ' ');
  var tally = dom.add(toggle, 'span', 'tally');
  var panel = dom.add(whole, 'div', 'cases');
  panel.setAttribute('role', 'group');
  panel.setAttribute('aria-label', group.title);
  if (group.note) dom.add(panel, 'p', 'hint', group.note);
  var all = addCheckbox(panel, 'pick all', 'All of these');
  var items = group.cases.map(function (each) {
    return { of: each, box: addCheckbox(panel, 'pick', each.name) };
  });
  var found = items;

  /** @param {typeof items[0]} item */
  function isTicked(item) {
    return item.box.checked;
  }

  function update() {
    var ticked = items.filter(isTicked).length;
    all.checked = found.every(isTicked);
    tally.textContent = (ticked ? ticked + ' of ' : '') + items.length;
  }

  /** @param {boolean} isOpen */
  function open(isOpen) {
    toggle.setAttribute('aria-expanded', String(isOpen));
    dom.show(panel, isOpen);
  }

  toggle.type = 'button';
  toggle.onclick = function () {
    open(panel.hasAttribute('hidden'));
  };
  panel.onchange = function (event) {
    if (event.target === all) {
      found.forEach(function (item) {
        item.box.checked = all.checked;
      });
    }
    update();
    onChange();
  };

  return {
    /** @type {(words: string) => number} */
    search: function (words) {
      found = items.filter(function (item) {
        var isFound = matches(item.of.suite + ' ' + item.of.name, [words]);
        dom.show(/** @type {Element} */ (item.box.parentNode), isFound);
        return isFound;
      });
      dom.show(whole, found.length > 0);
      open(words !== '');
      update();
      return found.length;
    },
    picked: function () {
      return items.filter(isTicked).map(function (item) {
        return item.of;
      });
    },
    clear: function () {
      items.forEach(function (item) {
        item.box.checked = false;
      });
      update();
    }
  };
}

/**
 * @param {import('./types').Catalogue['groups']} catalogue
 * @returns {() => Case[]} Gives the cases that are ticked.
 */
module.exports = function picker(catalogue) {
  var filter = dom.field('filter');
  var groups = catalogue.map(function (group) {
    return addGroup(dom.byId('groups'), group, count);
  });

  function picked() {
    return groups.reduce(function (list, group) {
      return list.concat(group.picked());
    }, /** @type {Case[]} */ ([]));
  }

  function count() {
    var length = picked().length;
    dom.byId('run-picked').textContent = length ? 'Run ' + cases(length) : 'Run the picked cases';
    dom.show(dom.byId('none-picked'), false);
  }

  function search() {
    var words = filter.value.trim();
    var found = groups.reduce(function (total, group) {
      return total + group.search(words);
    }, 0);
    dom.byId('found').textContent = words ? (found ? 'Found ' + cases(found) + '.' : 'No case has those words.') : '';
  }

  filter.oninput = search;
  dom.byId('clear').onclick = function () {
    groups.forEach(function (group) {
      group.clear();
    });
    count();
  };
  search();
  return picked;
};

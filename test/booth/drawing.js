'use strict';

// Runs the scripts that only compute and draw, on the few calls of a document that they use.

const fs = require('node:fs');
const path = require('node:path');
const vm = require('node:vm');

class Element {
  attributes = {};
  children = [];
  style = {};

  constructor(tag) {
    this.tag = tag;
  }

  setAttribute(name, value) {
    this.attributes[name] = value;
  }

  removeAttribute(name) {
    delete this.attributes[name];
  }

  appendChild(child) {
    this.children.push(child);
  }

  /** Its descendants with this tag. */
  all(tag) {
    return this.children
      .filter((child) => child instanceof Element)
      .flatMap((child) => [...(child.tag === tag ? [child] : []), ...child.all(tag)]);
  }

  get text() {
    return this.children.map((child) => child.text).join(this.tag === 'tr' ? ' | ' : '');
  }
}

/** @returns The global `booth` that these files of pages/ make. */
function loadScripts(...files) {
  const document = { createElement: (tag) => new Element(tag), createTextNode: (text) => ({ text }) };
  const window = vm.createContext({ document });
  window.window = window;
  for (const file of ['common/view.js', ...files]) {
    vm.runInContext(fs.readFileSync(path.join(__dirname, '../../pages', file), 'utf8'), window);
  }
  return window.booth;
}

module.exports = { loadScripts };

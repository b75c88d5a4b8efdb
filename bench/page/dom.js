'use strict';

/** @type {(id: string) => HTMLElement} */
exports.byId = function (id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
};

/** @type {(id: string) => HTMLInputElement} */
exports.field = function (id) {
  return /** @type {HTMLInputElement} */ (document.getElementById(id));
};

/**
 * Makes an element at the end of its parent.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Element} parent
 * @param {Tag} tag
 * @param {string} [className]
 * @param {string} [text]
 */
exports.add = function (parent, tag, className, text) {
  var element = parent.appendChild(document.createElement(tag));
  if (className) element.className = className;
  if (text) element.textContent = text;
  return element;
};

/** @type {(element: Element, isShown: boolean) => void} */
exports.show = function (element, isShown) {
  if (isShown) element.removeAttribute('hidden');
  else element.setAttribute('hidden', '');
};

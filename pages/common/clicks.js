// Makes a double click or tap do what a single one does, and a held Enter key what one stroke does. Otherwise the
// second half would undo the first, or land on whatever the next screen has in that place. A page only loads this
// file, before its other scripts: the listeners capture, so the page's own never see what is dropped here.

(function () {
  'use strict';

  // The usual limit between the halves of a double click.
  var PAUSE_MS = 500;
  var TICK_MS = 50;
  // How far a hand strays between the halves. The wider bound holds once the pressed element has moved or gone.
  // While it stays, a press that far away is meant for its neighbour.
  var STRAY_PX = 8;
  var WIDE_STRAY_PX = 32;
  var ENTER = 13;
  var STORAGE_KEY = 'ecc28-last-press';

  /**
   * @typedef {object} Press
   * @property {number} x
   * @property {number} y
   * @property {number[]} box Left, top, right and bottom of the element, when it was pressed.
   * @property {boolean} onControl
   * @property {Element} [element] A press on the page before this one has none.
   */

  /** @type {Press | null} The last press that counted. */
  var first = null;
  /** How much longer a press in the same place belongs to that one. */
  var remainingMs = 0;
  var timer = 0;
  var isDropping = false;
  /** No key is struck between the halves of a double click. */
  var hasTypedSince = false;
  var heldKey = 0;

  /** @param {Element} element Whether a double click has a use of its own in it, such as to select a word. */
  function isField(element) {
    if (element.nodeName !== 'INPUT') return /^(SELECT|TEXTAREA)$/.test(element.nodeName);
    return !/^(button|checkbox|file|image|radio|reset|submit)$/.test(/** @type {HTMLInputElement} */ (element).type);
  }

  /** @param {Element} target A box and the label around it are one control. */
  function controlAround(target) {
    var control = null;
    for (var node = /** @type {Element | null} */ (target); node; node = node.parentElement) {
      if (isField(node)) return node;
      if (/^(A|BUTTON|INPUT|LABEL|SUMMARY)$/.test(node.nodeName)) control = node;
    }
    return control;
  }

  /** @param {Element} element */
  function boxOf(element) {
    var box = element.getBoundingClientRect();
    return [box.left, box.top, box.right, box.bottom];
  }

  /** @type {(press: Press, x: number, y: number) => boolean} */
  function isSamePlace(press, x, y) {
    var box = press.box;
    if (press.onControl && x >= box[0] && y >= box[1] && x < box[2] && y < box[3]) return true;
    var stray = press.element && boxOf(press.element).join() === box.join() ? STRAY_PX : WIDE_STRAY_PX;
    return Math.abs(x - press.x) <= stray && Math.abs(y - press.y) <= stray;
  }

  /**
   * The system's count, `detail`, follows a user's slower setting, but cannot decide alone. It may stay at 1 for taps
   * and for a shaky hand, and may rise for quick taps on different answers.
   * @param {MouseEvent} event
   */
  function isRepeat(event) {
    if (hasTypedSince) return false;
    if (!first) return event.detail > 1;
    return (event.detail > 1 || remainingMs > 0) && isSamePlace(first, event.clientX, event.clientY);
  }

  /**
   * Time in which the page is frozen hardly counts: a press made then arrives late, on a screen that nobody has seen.
   * @param {number} duration
   */
  function countDown(duration) {
    var start = Date.now();
    clearTimeout(timer);
    remainingMs = duration;
    if (duration <= 0) return;
    timer = window.setTimeout(function () {
      var passed = Math.max(Date.now() - start, TICK_MS);
      countDown(duration - (document.hidden ? passed : Math.min(passed, 2 * TICK_MS)));
    }, TICK_MS);
  }

  /** @param {Event} event */
  function drop(event) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  /** @param {MouseEvent} event Keys, scripts and screen readers click with a count of 0. */
  function isByPointer(event) {
    return event.button === 0 && event.detail > 0;
  }

  /** @param {MouseEvent} event Dropping it also keeps the focus and the selection where they are. */
  function onMouseDown(event) {
    isDropping = false;
    if (!isByPointer(event)) return;
    var target = /** @type {Element} */ (event.target);
    var control = controlAround(target);
    var element = control || target;
    if (isRepeat(event)) {
      var selectsText = first && (control ? isField(control) && control === first.element : !first.onControl);
      isDropping = !selectsText;
    } else {
      first = { x: event.clientX, y: event.clientY, box: boxOf(element), onControl: !!control, element: element };
      hasTypedSince = false;
    }
    countDown(PAUSE_MS);
    if (isDropping) drop(event);
  }

  /** @param {MouseEvent} event */
  function onMouseUp(event) {
    if (!isByPointer(event)) return;
    countDown(PAUSE_MS);
    if (isDropping) drop(event);
  }

  /** @param {MouseEvent} event It shares the fate of its press, and so does the click that a label passes on. */
  function onClick(event) {
    if (!isDropping || !isByPointer(event)) return;
    isDropping = false;
    drop(event);
  }

  /** @param {Event} event A menu's list is outside the page, so the press that chose from it may have been anywhere. */
  function onChange(event) {
    var menu = /** @type {HTMLSelectElement} */ (event.target);
    if (!first || first.element !== menu || menu.type !== 'select-one' || menu.size > 1) return;
    first.box = [0, 0, window.innerWidth, window.innerHeight];
    countDown(PAUSE_MS);
  }

  /** @param {KeyboardEvent} event Old WebKit has no `repeat`. */
  function onKeyDown(event) {
    var isHeld = event.repeat === undefined ? event.keyCode === heldKey : event.repeat;
    heldKey = event.keyCode;
    if (!isHeld) hasTypedSince = true;
    else if (heldKey === ENTER && /** @type {Element} */ (event.target).nodeName !== 'TEXTAREA') drop(event);
  }

  function releaseKey() {
    heldKey = 0;
  }

  // A link can load its page between the halves, so a page that is left in that moment hands the press on.
  function handOver() {
    if (!first || hasTypedSince || remainingMs <= 0) return;
    var press = { x: first.x, y: first.y, box: first.box, onControl: true };
    try {
      window.sessionStorage.setItem(STORAGE_KEY, JSON.stringify({ press: press, until: Date.now() + remainingMs }));
    } catch (ignored) {
      // Where storage is forbidden, the next page goes by the system's count.
    }
  }

  function takeOver() {
    try {
      var handed = JSON.parse(window.sessionStorage.getItem(STORAGE_KEY) || 'null');
      if (!handed) return;
      window.sessionStorage.removeItem(STORAGE_KEY);
      first = handed.press;
      hasTypedSince = false;
      countDown(Math.min(handed.until - Date.now(), PAUSE_MS));
    } catch (ignored) {
      // Storage is forbidden, so nothing was handed over.
    }
  }

  document.addEventListener('mousedown', onMouseDown, true);
  document.addEventListener('mouseup', onMouseUp, true);
  document.addEventListener('click', onClick, true);
  document.addEventListener('change', onChange, true);
  document.addEventListener('keydown', onKeyDown, true);
  document.addEventListener('keyup', releaseKey, true);
  window.addEventListener('blur', releaseKey, false);
  window.addEventListener('pagehide', handOver, false);
  window.addEventListener('pageshow', takeOver, false);
  takeOver();
  // A phone would take a double tap for a zoom, and click nothing. Pinching still zooms.
  document.documentElement.style.touchAction = 'manipulation';
})();

'use strict';

// A TV's remote has arrows, OK and Back, and no Tab or space bar. Up and down go from one control to the next, and
// scroll through what lies between. OK, which arrives as Enter, ticks a box.

var ENTER = 13;
var UP = 38;
var DOWN = 40;
// Escape, and Back on webOS and on Tizen.
var BACK = [27, 461, 10009];

/** @type {(direction: number) => void} */
function move(direction) {
  var height = window.innerHeight;
  var stride = height / 3;
  /** @type {HTMLElement[]} */
  var controls = Array.prototype.filter.call(document.querySelectorAll('button, input, textarea'), function (control) {
    return control.getClientRects().length > 0;
  });
  if (direction < 0) controls.reverse();
  var active = document.activeElement || document.body;
  var onward = direction > 0 ? Node.DOCUMENT_POSITION_FOLLOWING : Node.DOCUMENT_POSITION_PRECEDING;
  var next = controls.filter(function (control) {
    var box = control.getBoundingClientRect();
    var isPassed = direction > 0 ? box.bottom < 0 : box.top > height;
    return !isPassed && (active === document.body || active.compareDocumentPosition(control) & onward);
  })[0];

  function isInView() {
    var box = next.getBoundingClientRect();
    return direction > 0 ? box.bottom <= height : box.top >= 0;
  }

  if (!next || !isInView()) window.scrollBy(0, direction * stride);
  if (next && isInView()) next.focus();
}

/** @param {() => boolean} onBack Says whether it had something to do. If not, the key keeps its usual meaning. */
module.exports = function listen(onBack) {
  document.addEventListener(
    'keydown',
    function (event) {
      var key = event.keyCode;
      var target = /** @type {HTMLInputElement} */ (event.target);
      if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
      if (key === UP || key === DOWN) move(key === UP ? -1 : 1);
      else if (key === ENTER && target.type === 'checkbox') target.click();
      else if (BACK.indexOf(key) < 0 || !onBack()) return;
      event.preventDefault();
    },
    false
  );
};

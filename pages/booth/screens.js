// Shows one of the booth's screens at a time, and lets one request of the voter's run at a time.

booth.screens = (function (view) {
  'use strict';

  var byId = view.byId;

  /** @type {Record<string, number>} The step that each screen belongs to, or -1 if it is no part of voting. */
  var STEPS = {
    loading: 0,
    'sign-in': 0,
    choose: 1,
    waiting: 2,
    review: 2,
    conflict: 2,
    audited: 2,
    done: 3,
    kept: 3,
    closed: -1
  };

  var shown = 'loading';
  /** Whether a request is under way. Buttons then do nothing, and stay enabled so that they keep the focus. */
  var busy = false;

  /**
   * @param {string} selector
   * @param {(element: HTMLElement, index: number) => void} visit
   */
  function each(selector, visit) {
    Array.prototype.forEach.call(document.querySelectorAll(selector), visit);
  }

  /**
   * @param {string} name
   * @param {HTMLElement | null} [focus] By default the screen's heading.
   */
  function show(name, focus) {
    shown = name;
    view.problem();
    Object.keys(STEPS).forEach(function (id) {
      view.show(byId(id), id === name);
    });
    view.show(byId('preparation'), name === 'choose' || name === 'waiting');
    view.show(byId('steps'), STEPS[name] >= 0);
    each('#steps li', function (step, i) {
      step.className = i === STEPS[name] ? 'current' : i < STEPS[name] ? 'past' : '';
      step.setAttribute('aria-current', i === STEPS[name] ? 'step' : 'false');
    });
    (focus || byId(name).getElementsByTagName('h2')[0]).focus();
    window.scrollTo(0, 0);
  }

  /**
   * Shows that a button's request is under way, and returns the function that ends that.
   * @param {HTMLElement} button
   * @param {string} text
   */
  function occupy(button, text) {
    var label = String(button.textContent);
    busy = true;
    view.problem();
    view.fill(button, [text]).setAttribute('aria-disabled', 'true');
    return function () {
      busy = false;
      view.fill(button, [label]).removeAttribute('aria-disabled');
    };
  }

  /**
   * @param {string} selector
   * @param {(button: HTMLElement) => void} action
   */
  function onPress(selector, action) {
    each(selector, function (button) {
      button.onclick = function () {
        if (!busy) action(button);
      };
    });
  }

  /** @param {Phase} phase Words that invite a ballot are shown only while one can be cast. */
  function fitWordsTo(phase) {
    each('.while-open', function (element) {
      view.show(element, phase === 'open');
    });
    each('.once-closed', function (element) {
      view.show(element, phase === 'closed' || phase === 'counted');
    });
  }

  return {
    show: show,
    occupy: occupy,
    onPress: onPress,
    fitWordsTo: fitWordsTo,
    shown: function () {
      return shown;
    },
    isBusy: function () {
      return busy;
    }
  };
})(booth.view);

/* global document, location, XMLHttpRequest, window */

// Runs inside the booth's page, in ES5 and under its policy. It posts each result to remote.js, whose answer
// is the next command.

(function () {
  'use strict';

  var errors = [];
  window.onerror = function (message) {
    errors.push(String(message));
  };
  document.addEventListener(
    'securitypolicyviolation',
    function (event) {
      errors.push('the policy stopped ' + event.violatedDirective);
    },
    false
  );

  // Tests do not sit out the page's long waits. They end them by command.
  var LONG_MS = 20000;
  var timeouts = {};
  var intervals = [];
  var real = { setTimeout: window.setTimeout, clearTimeout: window.clearTimeout, setInterval: window.setInterval };
  window.setTimeout = function (action, delay) {
    var id = real.setTimeout.apply(window, arguments);
    if (delay >= LONG_MS) timeouts[id] = action;
    return id;
  };
  window.clearTimeout = function (id) {
    delete timeouts[id];
    real.clearTimeout.call(window, id);
  };
  window.setInterval = function (action, delay) {
    if (delay < LONG_MS) return real.setInterval.apply(window, arguments);
    intervals.push(action);
    return 0;
  };

  function visible(selector) {
    return Array.prototype.filter.call(document.querySelectorAll(selector), function (element) {
      return element.getClientRects().length > 0;
    });
  }

  function one(selector, index) {
    var element = visible(selector)[index || 0];
    if (!element) throw new Error('nothing visible matches ' + selector);
    return element;
  }

  function fire(element, type) {
    var event = document.createEvent('Event');
    event.initEvent(type, true, true);
    element.dispatchEvent(event);
  }

  var commands = {
    click: function (selector, index) {
      one(selector, index).click();
    },
    type: function (selector, text, index) {
      var field = one(selector, index);
      field.value = text;
      fire(field, 'input');
      if (field.tagName === 'SELECT') fire(field, 'change');
    },
    timeOut: function () {
      Object.keys(timeouts).forEach(function (id) {
        var action = timeouts[id];
        window.clearTimeout(Number(id));
        action();
      });
    },
    tick: function () {
      intervals.forEach(function (action) {
        action();
      });
    },
    takeStorage: function () {
      var kept = [document.cookie];
      [window.sessionStorage, window.localStorage].forEach(function (storage) {
        for (var i = 0; storage && i < storage.length; i++) kept.push(storage.getItem(storage.key(i)));
      });
      window.sessionStorage.clear();
      return kept.join(' ').trim();
    },
    words: function () {
      return document.body.innerText;
    },
    texts: function (selector) {
      return visible(selector).map(function (element) {
        return element.tagName === 'TEXTAREA' ? element.value : element.textContent;
      });
    }
  };

  var loadedAt = Date.now();
  var reports = 0;

  function report(result) {
    var xhr = new XMLHttpRequest();
    result.id = result.id || loadedAt + ' ' + ++reports;
    xhr.open('POST', '/driver', true);
    // When one connection is cut, Qt can fail the requests that wait for another.
    xhr.onerror = function () {
      setTimeout(function () {
        report(result);
      }, 50);
    };
    xhr.onload = function () {
      var command = JSON.parse(xhr.responseText);
      if (command.name === 'open') {
        window.onbeforeunload = null;
        location.href = command.args[0];
        return;
      }
      var value;
      try {
        value = commands[command.name].apply(null, command.args);
      } catch (error) {
        errors.push(error.message);
      }
      report({ value: value, errors: errors.splice(0, errors.length) });
    };
    xhr.send(JSON.stringify(result));
  }

  window.addEventListener(
    'load',
    function () {
      report({ errors: [] });
    },
    false
  );
})();

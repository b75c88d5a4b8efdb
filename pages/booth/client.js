// The pages' calls to the server. A callback gets (failure, value). A failure has a `reason`, and `refused`
// if the server turned the request down for good. Any other request may or may not have arrived.

booth.client = (function () {
  'use strict';

  var TIMEOUT_MS = 60000;

  function parse(text) {
    try {
      return JSON.parse(text);
    } catch (ignored) {
      return null;
    }
  }

  function request(address, body, callback) {
    var xhr = new XMLHttpRequest();
    // The oldest browsers have no xhr.timeout.
    var timer = setTimeout(function () {
      end({ reason: 'the server did not answer in time' });
      xhr.abort();
    }, TIMEOUT_MS);

    function end(failure, text) {
      clearTimeout(timer);
      xhr.onreadystatechange = null;
      callback(failure, text);
    }

    xhr.onreadystatechange = function () {
      if (xhr.readyState !== 4) return;
      if (xhr.status === 200) return end(null, xhr.responseText);
      var answer = parse(xhr.responseText) || {};
      var reason = answer.reason;
      end({
        reason: reason || (xhr.status ? 'the server gave the status ' + xhr.status : 'no connection to the server'),
        refused: Boolean(reason) && xhr.status < 500,
        closed: Boolean(reason) && xhr.status === 403,
        closing: answer.closing === true
      });
    };
    xhr.open(body === null ? 'GET' : 'POST', address, true);
    if (body !== null) xhr.setRequestHeader('Content-Type', 'application/json');
    xhr.send(body);
  }

  function requestJson(address, body, callback) {
    request(address, body, function (failure, text) {
      var value = failure ? null : parse(text);
      callback(failure || (value ? null : { reason: "the server's answer cannot be read" }), value);
    });
  }

  function lookUp(tracker, callback) {
    requestJson('ballot?tracker=' + encodeURIComponent(tracker), null, callback);
  }

  /**
   * Safe to repeat. When an answer is lost, the server refuses the second try as a replay, and the tracker
   * then tells whether the first one arrived.
   * @param {'cast' | 'spoil'} action
   */
  function submit(action, ballot, callback) {
    requestJson(action, ballot.text, function (failure, receipt) {
      if (!failure) {
        return callback(receipt.tracker === ballot.tracker ? null : { reason: 'the server gave another tracker' });
      }
      if (!failure.refused && !failure.closing) return callback(failure);
      lookUp(ballot.tracker, function (lookUpFailure, found) {
        if (lookUpFailure) return callback({ reason: lookUpFailure.reason });
        callback(found.status === (action === 'cast' ? 'counted' : 'spoiled') ? null : failure);
      });
    });
  }

  /** Every entry of the table is checked against the election's key. A failure of that kind has `code`. */
  function loadElection(callback) {
    request('election.json', null, function (failure, text) {
      if (failure) return callback(failure);
      request('table.json', null, function (tableFailure, table) {
        if (tableFailure) return callback(tableFailure);
        var election;
        try {
          election = window.ecc28.vote.loadElection(text, { table: table });
        } catch (error) {
          return callback({ reason: error.message, code: error.code || 'ERR_ENGINE' });
        }
        callback(null, election);
      });
    });
  }

  function explainLoading(failure) {
    if (failure.code === 'ERR_TABLE') {
      return (
        "The server sent an encryption table that is damaged or is not for this election's key. It is not " +
        "safe to go on, and nothing was encrypted. Tell the election's organiser."
      );
    }
    if (failure.code === 'ERR_ENGINE') return 'The booth could not start. Reload the page, or use another browser.';
    if (failure.code) return "The server sent an election that cannot be read. Tell the election's organiser.";
    return 'The election could not be loaded. Check your connection and try again.';
  }

  return {
    loadElection: loadElection,
    explainLoading: explainLoading,
    status: function (callback) {
      requestJson('status', null, callback);
    },
    voter: function (key, callback) {
      requestJson('voter?key=' + encodeURIComponent(key), null, callback);
    },
    lookUp: lookUp,
    submit: submit
  };
})();

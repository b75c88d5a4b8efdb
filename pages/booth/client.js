// The pages' calls to the server. Every address is relative, so the booth works under any path of a proxy.

booth.client = (function () {
  'use strict';

  var TIMEOUT_MS = 60000;

  /** @param {string} text */
  function parse(text) {
    try {
      return JSON.parse(text);
    } catch (ignored) {
      return null;
    }
  }

  /**
   * @param {string} address
   * @param {string | null} body
   * @param {Reply<any>} callback
   */
  function request(address, body, callback) {
    var xhr = new XMLHttpRequest();
    // The oldest browsers have no xhr.timeout.
    var timer = setTimeout(function () {
      end({ reason: 'the server did not answer in time' });
      xhr.abort();
    }, TIMEOUT_MS);

    /**
     * @param {RequestFailure | null} failure
     * @param {string} [text]
     */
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
        closing: answer.closing === true,
        current: answer.current
      });
    };
    xhr.open(body === null ? 'GET' : 'POST', address, true);
    if (body !== null) xhr.setRequestHeader('Content-Type', 'application/json');
    xhr.send(body);
  }

  /** @type {typeof request} */
  function requestJson(address, body, callback) {
    request(address, body, function (failure, text) {
      var value = failure ? null : parse(text);
      callback(failure || (value ? null : { reason: "the server's answer cannot be read" }), value);
    });
  }

  /**
   * @param {string} tracker
   * @param {Reply<{status: TrackerStatus}>} callback
   */
  function lookUp(tracker, callback) {
    requestJson('ballot?tracker=' + encodeURIComponent(tracker), null, callback);
  }

  /**
   * Safe to repeat: the server refuses a second copy as a replay. So not even a refusal shows that the ballot is not
   * in the box. Only a look-up does.
   * @param {string} address
   * @param {SealedBallot} ballot
   * @param {Reply<CastReceipt>} callback
   */
  function submit(address, ballot, callback) {
    requestJson(address, ballot.text, function (failure, receipt) {
      var isOther = !failure && receipt.tracker !== ballot.tracker;
      callback(isOther ? { reason: 'the server gave another tracker' } : failure, receipt);
    });
  }

  /**
   * @param {SealedBallot} ballot
   * @param {string[]} replaceable The trackers of the ballots that it may replace.
   * @param {Reply<CastReceipt>} callback
   */
  function cast(ballot, replaceable, callback) {
    submit('cast?replaces=' + (replaceable.map(encodeURIComponent).join(',') || 'none'), ballot, callback);
  }

  /**
   * Every entry of the table is checked against the election's key. A failure of that kind has `code`.
   * @param {Reply<any>} callback Gets the election.
   */
  function loadElection(callback) {
    request('election.json', null, function (failure, text) {
      if (failure) return callback(failure, null);
      request('table.json', null, function (tableFailure, table) {
        if (tableFailure) return callback(tableFailure, null);
        var election;
        try {
          election = ecc28.vote.loadElection(text, { table: table });
        } catch (/** @type {any} */ error) {
          return callback({ reason: error.message, code: error.code || 'ERR_ENGINE' }, null);
        }
        callback(null, election);
      });
    });
  }

  /** @param {RequestFailure} failure */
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
    /** @param {Reply<BoothStatus>} callback */
    status: function (callback) {
      requestJson('status', null, callback);
    },
    /** @param {Reply<{text: string, roll: {size: number, fingerprint: string, weight?: number}}>} callback */
    result: function (callback) {
      requestJson('result', null, callback);
    },
    /**
     * @param {string} key A public credential.
     * @param {Reply<{listed: boolean, tracker: string | null}>} callback
     */
    voter: function (key, callback) {
      requestJson('voter?key=' + encodeURIComponent(key), null, callback);
    },
    lookUp: lookUp,
    cast: cast,
    /**
     * @param {SealedBallot} ballot
     * @param {Reply<CastReceipt>} callback
     */
    spoil: function (ballot, callback) {
      submit('spoil', ballot, callback);
    }
  };
})();

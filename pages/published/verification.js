// The verification of a whole site, stage by stage: first its record, and then all else that its pages show.

booth.verification = (function (sites, download, trackers) {
  'use strict';

  // One step applies the rules to this many characters of ballots.
  var RULES_STEP = 64 * 1024;
  // Without workers, one step verifies this many characters of ballots, which is some 25 choices. Each such slice
  // reads the credential list and skims all ballots, so their number is bounded, and a large record has longer steps.
  var PROOFS_STEP = 12 * 1024;
  var MAX_SLICES = 256;
  var SHEET_LIMIT = 64 * 1024 * 1024;

  /**
   * What one verification has found so far. Each stage adds to it, and then calls its `next`.
   * @typedef {object} Run
   * @property {Watcher['onProgress']} report
   * @property {(fault: Fault) => void} fail
   * @property {(() => void)[]} stops
   * @property {Site} site
   * @property {Parts} parts
   * @property {Hand[]} hands
   * @property {string[]} receipts
   * @property {Verified} found
   */

  /** @typedef {(run: Run, next: () => void) => void} Step */

  /** @type {(file: string, reason: string) => Fault} */
  function damage(file, reason) {
    return { kind: 'damaged', file: file, reason: reason };
  }

  /** @param {string[]} texts */
  function lengthOf(texts) {
    return texts.reduce(function (total, text) {
      return total + text.length;
    }, 0);
  }

  /**
   * Hands out requests in order. The first fault ends the run.
   * @param {Run} run
   * @param {Hand[]} hands
   * @param {CheckRequest[]} requests
   * @param {{onValue: (value: any, index: number) => void, onProgress?: (ballots: number, index: number) => void}} to
   * @param {() => void} next
   */
  function askAll(run, hands, requests, to, next) {
    var taken = 0;
    var answered = 0;
    /** @param {Hand} hand */
    function employ(hand) {
      if (taken === requests.length) return;
      var index = taken++;
      hand.ask(
        requests[index],
        function (ballots) {
          if (to.onProgress) to.onProgress(ballots, index);
        },
        function (reply) {
          if (reply.fault) return run.fail(reply.fault);
          to.onValue(reply.value, index);
          return ++answered === requests.length ? next() : employ(hand);
        }
      );
    }
    if (requests.length === 0) next();
    else hands.forEach(employ);
  }

  /** @type {Step} */
  function loadSite(run, next) {
    run.report('download', 0, '');
    run.stops.push(
      sites.load(function (fault, site) {
        run.site = site;
        if (fault) return run.fail(fault);
        if (sites.sizeOf(site) <= sites.LIMIT) return next();
        var sizes = sites.describeSize(sites.sizeOf(site)) + ', and this page takes ' + sites.describeSize(sites.LIMIT);
        return run.fail({ kind: 'unable', reason: 'the record has ' + sizes + ' at most' });
      })
    );
  }

  /** @type {Step} */
  function loadRecord(run, next) {
    var total = sites.sizeOf(run.site);
    /** @param {number} bytes */
    function onProgress(bytes) {
      run.report('download', bytes / total, sites.describeSize(bytes) + ' of ' + sites.describeSize(total));
    }
    run.stops.push(
      booth.record.load(run.site, onProgress, run.fail, function (parts) {
        run.parts = parts;
        next();
      })
    );
  }

  /** @type {Step} */
  function gatherHands(run, next) {
    run.report('setup', 0, '');
    run.stops.push(
      booth.crew.gather(run.parts, sites.sizeOf(run.site), function (hands) {
        run.hands = hands;
        run.found.workers = hands[0].isWorker ? hands.length : 0;
        next();
      })
    );
  }

  /** @type {Step} Every hand needs the election, so each is asked for its fingerprint. */
  function checkElection(run, next) {
    var fingerprint = '';
    var requests = run.hands.map(function () {
      return /** @type {CheckRequest} */ ({ kind: 'election' });
    });
    /** @param {string} value */
    function onValue(value) {
      fingerprint = value;
    }
    askAll(run, run.hands, requests, { onValue: onValue }, function () {
      if (fingerprint === run.site.election) next();
      else run.fail(damage('record/election.json', 'its fingerprint is not the one in site.json'));
    });
  }

  /** @type {Step} */
  function checkSetup(run, next) {
    /** @type {CheckRequest[]} */
    var requests = [{ kind: 'trustees' }, { kind: 'credentials' }];
    var list = '';
    if (run.parts.table !== undefined) requests.push({ kind: 'table' });
    /** @type {(value: any, index: number) => void} */
    function onValue(value, index) {
      if (index === 0) run.found.parties = value;
      if (index === 1) list = value;
      run.report('setup', (index + 1) / requests.length, '');
    }
    askAll(run, run.hands.slice(0, 1), requests, { onValue: onValue }, function () {
      // A changed list would otherwise be blamed on the first ballot or the tally that disagrees with it.
      if (list === run.site.roll.fingerprint || run.parts.record.tally.indexOf(list) >= 0) next();
      else run.fail(damage('record/credentials.json', 'its fingerprint is not the one in the tally and in site.json'));
    });
  }

  /** @type {Step} */
  function applyRules(run, next) {
    var logs = { spoiled: run.parts.record.spoiled, ballots: run.parts.record.ballots, late: run.parts.late };
    /** @type {CheckRequest[]} */
    var requests = [];
    /** @type {(keyof typeof logs)[]} */ (['spoiled', 'ballots', 'late']).forEach(function (log) {
      var count = logs[log].length;
      var size = log === 'late' ? 1 : Math.ceil((count * RULES_STEP) / lengthOf(logs[log]));
      for (var start = 0; start < count; start += size) {
        requests.push({ kind: 'enter', log: log, start: start, end: Math.min(count, start + size) });
      }
    });
    /** @type {(changes: [string, string][], index: number) => void} */
    function onValue(changes, index) {
      changes.forEach(function (change) {
        run.found.statuses[change[0]] = change[1];
      });
      run.report('rules', (index + 1) / requests.length, '');
    }
    run.found.statuses = Object.create(null);
    run.report('rules', 0, '');
    askAll(run, run.hands.slice(0, 1), requests, { onValue: onValue }, next);
  }

  /** @type {Step} */
  function verifyBallots(run, next) {
    var texts = run.parts.record.spoiled.concat(run.parts.record.ballots);
    var steps = Math.min(MAX_SLICES, texts.length, Math.ceil(lengthOf(texts) / PROOFS_STEP));
    var of = run.found.workers || steps || 1;
    /** @type {CheckRequest[]} */
    var requests = [];
    /** @type {number[]} How many ballots of each slice have passed. */
    var passed = [];
    while (requests.length < of) requests.push({ kind: 'slice', slice: requests.length + 1, of: of });

    /** @type {(ballots: number, index: number) => void} */
    function onProgress(ballots, index) {
      passed[index] = ballots;
      var done = passed.reduce(function (total, each) {
        return total + each;
      });
      run.report('ballots', done / (texts.length || 1), Math.floor(done) + ' of ' + texts.length);
    }
    /** @type {(receipt: string, index: number) => void} */
    function onValue(receipt, index) {
      run.receipts.push(receipt);
      onProgress(texts.length / of, index);
    }
    run.receipts = [];
    onProgress(0, 0);
    askAll(run, run.hands, requests, { onValue: onValue, onProgress: onProgress }, next);
  }

  /** @type {Step} The library does all of this in one call. */
  function verifyCount(run, next) {
    /** @param {Site['roll']} roll */
    function onValue(roll) {
      run.found.roll = roll;
    }
    run.report('count', null, run.found.workers ? '' : 'the page may pause');
    askAll(run, run.hands.slice(0, 1), [{ kind: 'count', receipts: run.receipts }], { onValue: onValue }, function () {
      run.found.election = ecc28.vote.loadElection(run.parts.election);
      run.found.standings = run.found.election.standings(run.parts.record.result);
      run.found.counted = JSON.parse(run.parts.record.tally.trim()).trackers;
      next();
    });
  }

  /** @type {Step} The result page takes the turnout's base from site.json. */
  function compareRoll(run, next) {
    var stated = run.site.roll;
    var roll = run.found.roll;
    run.report('site', 0, '');
    if (stated.size === roll.size && stated.weight === roll.weight && stated.fingerprint === roll.fingerprint) next();
    else run.fail(damage('site.json', "the roll that it states is not the record's credential list"));
  }

  /** @type {Step} */
  function compareSheet(run, next) {
    var found = run.found;
    run.stops.push(
      download.get('result.csv', { limit: SHEET_LIMIT }, function (fault, text) {
        if (fault) return run.fail(fault);
        var row = booth.sheet.firstWrongRow(text, found.election, found.standings, found.roll);
        return row ? run.fail(damage('result.csv', 'row ' + row + " is not what the record's result says")) : next();
      })
    );
  }

  /** @type {Step} */
  function compareIndex(run, next) {
    var wanted = trackers.divide(run.site, run.found.statuses);
    /** @param {number} page */
    function comparePage(page) {
      run.report('site', page / wanted.length, '');
      run.stops.push(
        trackers.load(run.site, page, function (unread, stated) {
          var fault = unread || trackers.compare(page, stated, wanted[page]);
          if (fault) run.fail(fault);
          else if (page < run.site.trackerPages) comparePage(page + 1);
          else next();
        })
      );
    }
    comparePage(1);
  }

  var STEPS = [
    loadSite,
    loadRecord,
    gatherHands,
    checkElection,
    checkSetup,
    applyRules,
    verifyBallots,
    verifyCount,
    compareRoll,
    compareSheet,
    compareIndex
  ];

  /**
   * @param {Watcher} watcher
   * @returns {() => void} Stops the verification, and the watcher hears no more.
   */
  function start(watcher) {
    var run = /** @type {Run} */ ({ report: watcher.onProgress, found: {} });

    function stop() {
      while (run.stops.length > 0) /** @type {() => void} */ (run.stops.pop())();
    }

    /** @type {(i: number) => void} */
    function perform(i) {
      if (i < STEPS.length) return STEPS[i](run, perform.bind(null, i + 1));
      stop();
      return watcher.onValid(run.found);
    }

    run.stops = [];
    run.fail = function (fault) {
      stop();
      watcher.onFault(fault);
    };
    perform(0);
    return stop;
  }

  return { start: start };
})(booth.site, booth.download, booth.trackers);

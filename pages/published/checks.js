// The library's checks of a record, as requests and replies of plain data. It runs in a worker or on the page.

booth.checks = (function () {
  'use strict';

  // These codes blame the data. Any other failure is the browser's, and says nothing about the record.
  var REFUSAL = /^ERR_(FORMAT|LENGTH|LIMIT|POINT|RANGE|TABLE|TYPE|VERIFY)$/;

  /** @type {Record<string, string>} What a request reads, if it reads one part. */
  var READS = {
    election: 'record/election.json',
    table: 'record/table.json',
    trustees: 'record/trustees/',
    credentials: 'record/credentials.json'
  };

  /**
   * The library starts each refusal with the part that fails. The trustees' own messages have passed by then, so a
   * refusal that starts with one trustee is about their shares.
   * @type {[RegExp, string][]}
   */
  var BLAME = [
    [/^spoiled ballot/, 'record/spoiled.jsonl'],
    [/^late ballot/, 'record/ballots.jsonl.late-*'],
    [/^ballot/, 'record/ballots.jsonl'],
    [/^the trustees' keys|^trustee \d+: the group/, 'record/trustees/'],
    [/^the tally/, 'record/tally.json'],
    [/^shuffle/, 'record/shuffles/'],
    [/^share|^trustee \d|the shares are missing/, 'record/shares/'],
    [/^the result/, 'record/result.json']
  ];

  /** @type {(reason: string, file?: string) => CheckReply} */
  function refuse(reason, file) {
    var blamed = BLAME.filter(function (rule) {
      return rule[0].test(reason);
    });
    return { fault: { kind: 'damaged', reason: reason, file: file || (blamed.length > 0 ? blamed[0][1] : 'record/') } };
  }

  /**
   * @param {Parts} parts
   * @returns {Checker} The request 'election' comes first, and 'credentials' before any 'enter'.
   */
  function create(parts) {
    var record = parts.record;
    /** @type {Election} */
    var election;
    /** @type {ReturnType<Election['createBox']>} */
    var box;

    /**
     * Applies the rules between ballots, and leaves their proofs to the slices.
     * @type {(log: 'spoiled' | 'ballots' | 'late', start: number, end: number) => CheckReply}
     */
    function enter(log, start, end) {
      /** @type {[string, string][]} Trackers and their statuses. A later entry overrides an earlier one. */
      var changes = [];
      var noun = { spoiled: 'spoiled ballot ', ballots: 'ballot ', late: 'late ballot ' }[log];
      for (var i = start; i < end; i++) {
        if (log === 'late') {
          var late = election.verifyBallot(parts.late[i]);
          if (!late.valid) return refuse(noun + (i + 1) + ': ' + late.reason);
          if (box.status(late.tracker) === 'unknown') changes.push([late.tracker, 'late']);
          continue;
        }
        var verdict = (log === 'spoiled' ? box.spoil : box.cast)(record[log][i], { trusted: true });
        if (!verdict.valid) return refuse(noun + (i + 1) + ': ' + verdict.reason);
        if (verdict.replaces) changes.push([verdict.replaces, 'replaced']);
        changes.push([verdict.tracker, box.status(verdict.tracker)]);
      }
      return { value: changes };
    }

    /**
     * A slice reads each log twice, and verifies in the second reading.
     * @type {(slice: number, of: number, onProgress: (ballots: number) => void) => CheckReply}
     */
    function verifySlice(slice, of, onProgress) {
      var total = record.spoiled.length + record.ballots.length;
      var visits = 0;
      /** @param {string[]} texts */
      function watched(texts) {
        return {
          /** @param {(text: string) => void} visit */
          forEach: function (visit) {
            texts.forEach(function (text) {
              visit(text);
              if (++visits > total) onProgress((visits - total) / of);
            });
          }
        };
      }
      var logs = {
        credentials: record.credentials,
        spoiled: watched(record.spoiled),
        ballots: watched(record.ballots)
      };
      var verdict = election.verifySlice(logs, slice, of);
      return verdict.valid ? { value: verdict.receipt } : refuse(verdict.reason);
    }

    /** @type {Checker} */
    function answer(request, onProgress) {
      switch (request.kind) {
        case 'election':
          election = ecc28.vote.loadElection(parts.election);
          return { value: election.fingerprint };
        case 'table':
          ecc28.vote.loadElection(parts.election, { table: parts.table });
          return {};
        case 'trustees':
          return { value: ecc28.vote.describeTrustees(record.trustees) };
        case 'credentials':
          box = election.createBox(record.credentials);
          // A tally names its list's fingerprint, even if it has no ballots.
          return { value: JSON.parse(election.tally({ credentials: record.credentials, ballots: [] })).credentials };
        case 'enter':
          return enter(request.log, request.start, request.end);
        case 'slice':
          return verifySlice(request.slice, request.of, onProgress);
        default:
          var verdict = election.mergeSlices(record, request.receipts);
          return verdict.valid ? { value: verdict.credentials } : refuse(verdict.reason);
      }
    }

    return function (request, onProgress) {
      try {
        return answer(request, onProgress);
      } catch (error) {
        var failure = /** @type {Error & {code: string}} */ (error);
        if (REFUSAL.test(failure.code)) return refuse(failure.message, READS[request.kind]);
        return { fault: { kind: 'unable', reason: String(failure) } };
      }
    };
  }

  return { create: create };
})();

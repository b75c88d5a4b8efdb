// The checking page: looks a tracker up, and opens an audit. A verdict is on screen only while its input is.

(function (view, client) {
  'use strict';

  var byId = view.byId;
  var make = view.make;

  var WATCH_MS = 250;
  var REFRESH_MS = 30000;
  // An audit is less than twice as long as its ballot, however it is saved, so a far longer text is something else.
  var AUDIT_LIMIT_IN_BALLOTS = 8;
  /** @type {Record<string, string[] | undefined>} The kind of note and its text, for a ballot that the box knows. */
  var KNOWN = {
    counted: ['success', 'This ballot is in the box, and it counts.'],
    replaced: ['notice', 'This ballot does not count: a later one with the same credential replaced it.'],
    spoiled: ['notice', 'This ballot does not count: it was spoiled by an audit.']
  };

  var trackerField = /** @type {HTMLInputElement} */ (byId('tracker'));
  var auditField = /** @type {HTMLTextAreaElement} */ (byId('audit-text'));
  var fileField = /** @type {HTMLInputElement} */ (byId('audit-file'));

  /** @type {(kind: string, text: string) => HTMLElement} */
  function note(kind, text) {
    return make('p', { class: kind }, [text]);
  }

  /**
   * Ties the verdicts in `place` to the text in `field`. An edit clears the place and ends the question, and so does
   * the next question. The answer to a question that has ended is never shown.
   * @param {HTMLInputElement | HTMLTextAreaElement} field
   * @param {HTMLElement} place
   * @param {() => void} onEdit
   */
  function createVerdicts(field, place, onEdit) {
    var text = field.value;
    var latest = 0;

    function clear() {
      text = field.value;
      view.fill(place, []);
      return ++latest;
    }

    function noticeEdit() {
      if (field.value === text) return;
      clear();
      onEdit();
    }

    /** Starts a question about the field's present text. */
    function ask() {
      var number = clear();
      function isCurrent() {
        noticeEdit();
        return number === latest;
      }
      /** @param {HTMLElement[]} verdict */
      function answer(verdict) {
        if (isCurrent()) view.fill(place, verdict);
      }
      return { isCurrent: isCurrent, answer: answer };
    }

    field.addEventListener('input', noticeEdit, false);
    // A browser that restores a field, or an extension that fills it, may send no event.
    setInterval(noticeEdit, WATCH_MS);
    return { ask: ask, clear: clear };
  }

  // The address would name another tracker than the field, and to enter it again would then change nothing.
  function dropAddressTracker() {
    if (window.location.hash) window.history.replaceState(null, '', window.location.href.split('#')[0]);
  }

  var trackerVerdicts = createVerdicts(trackerField, byId('tracker-result'), dropAddressTracker);

  /** @param {BoothStatus | null} status It says to vote again only if the server has just said that one can. */
  function adviceOnMissingBallot(status) {
    if (!status) return "If it is right, tell the election's organiser.";
    if (!status.open) return "The election is closed. If the tracker is right, tell the election's organiser.";
    if (status.closing) return "Voting is closing. If the tracker is right, tell the election's organiser.";
    return "If it is right, vote again and tell the election's organiser.";
  }

  /**
   * The status comes first: only a ballot that is missing after the close stays missing.
   * @param {string} tracker
   * @param {(kind: string, text: string, isFinal: boolean) => void} callback
   */
  function askBox(tracker, callback) {
    client.status(function (statusFailure, answer) {
      var status = statusFailure ? null : answer;
      var isFinal = status !== null && !status.open;
      client.lookUp(tracker, function (failure, found) {
        var known = found && KNOWN[found.status];
        if (Array.isArray(known)) return callback(known[0], known[1], isFinal);
        if (found && found.status === 'unknown') {
          var text = 'The box has no ballot with this tracker. Check each letter. ' + adviceOnMissingBallot(status);
          return callback('problem', text, isFinal);
        }
        var reason = failure ? failure.reason : "the server's answer cannot be read";
        callback('problem', 'This tracker could not be looked up: ' + reason + '. Try again.', false);
      });
    });
  }

  function lookUp() {
    var question = trackerVerdicts.ask();
    // Mail programs break a long word with spaces, soft hyphens and invisible marks.
    var tracker = trackerField.value.replace(/[\s\u00ad\u200b-\u200f]/g, '');
    var shown = '';
    // Until the close a ballot can arrive or be replaced, so a verdict that stays on screen is asked for again.
    function refresh() {
      if (!question.isCurrent()) return;
      askBox(tracker, function (kind, text, isFinal) {
        // A screen reader would speak an unchanged verdict again.
        if (text !== shown) question.answer([note(kind, text), note('tracker code', tracker)]);
        shown = text;
        if (!isFinal) setTimeout(refresh, REFRESH_MS);
      });
    }
    if (!/^[A-Za-z0-9+/]{43}$/.test(tracker)) {
      return question.answer([note('problem', 'A tracker has 43 letters, digits, + and / signs.')]);
    }
    question.answer([note('hint', 'Looking…')]);
    refresh();
  }

  function followAddress() {
    // Only ASCII is unescaped, since a tracker has nothing else and a cut-off address must not throw.
    trackerField.value = window.location.hash.slice(1).replace(/%[0-7][0-9a-f]/gi, decodeURIComponent);
    if (trackerField.value) lookUp();
    else trackerVerdicts.clear();
  }

  /** @param {Election} election */
  function offerAudits(election) {
    var limit = AUDIT_LIMIT_IN_BALLOTS * election.maxBallotLength;
    var verdicts = createVerdicts(auditField, byId('audit-result'), forgetFile);

    // A file's name must not stand beside the verdict on another text.
    function forgetFile() {
      fileField.value = '';
    }

    /** @param {string} text */
    function judge(text) {
      if (text === '') return [note('problem', 'There is no audit to check. Paste one, or open its file.')];
      if (text.length > limit) return [note('problem', 'This text is too long to be an audit.')];
      var verdict = election.verifyAudit(text);
      if (!verdict.valid) return [note('problem', 'This audit is not valid: ' + verdict.reason + '.')];
      return [
        note('success', 'The audit is valid. Compare this tracker and these choices with yours.'),
        note('tracker code', verdict.tracker),
        make('div', { class: 'summary' }, view.summary(election, verdict.choices))
      ];
    }

    function verify() {
      var question = verdicts.ask();
      question.answer([note('hint', 'Checking…')]);
      // The check blocks the page, so it waits until the note has been drawn.
      setTimeout(function () {
        if (question.isCurrent()) question.answer(judge(auditField.value.trim()));
      }, 30);
    }

    /** @param {File} file */
    function open(file) {
      var question = verdicts.ask();
      var reader = new FileReader();
      /** @param {string} fault */
      function refuse(fault) {
        if (!question.isCurrent()) return;
        question.answer([make('p', { class: 'problem' }, ['The file ', make('bdi', {}, [file.name]), fault])]);
        forgetFile();
      }
      if (file.size > limit) return refuse(' is too large to be an audit.');
      reader.onerror = function () {
        refuse(' cannot be read.');
      };
      reader.onload = function () {
        if (!question.isCurrent()) return;
        auditField.value = String(reader.result);
        verify();
      };
      question.answer([note('hint', 'Reading…')]);
      reader.readAsText(file);
    }

    view.show(byId('audit-form'), true);
    view.show(byId('audit-upload'), Boolean(window.FileReader));
    view.onSubmit(byId('audit-form'), function () {
      forgetFile();
      verify();
    });
    fileField.onchange = function () {
      if (fileField.files && fileField.files.length > 0) open(fileField.files[0]);
    };
  }

  view.onSubmit(byId('tracker-form'), lookUp);
  window.addEventListener('hashchange', followAddress, false);
  // Back and Forward can bring the page back as it was left, and its ballot may have been replaced since.
  window.addEventListener(
    'pageshow',
    function (event) {
      if (event.persisted && byId('tracker-result').firstChild) lookUp();
    },
    false
  );
  if (window.location.hash) followAddress();
  client.loadElection(function (failure, election) {
    if (failure) return view.problem(client.explainLoading(failure), failure.reason);
    view.showElection(election);
    offerAudits(election);
  });
})(booth.view, booth.client);

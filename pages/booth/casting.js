// Takes a finished ballot from its review to the box, as a vote or for an audit, and says how that went.

booth.createCasting = (function (view, client, screens, sent) {
  'use strict';

  var byId = view.byId;
  var known = sent.known;
  var auditText = /** @type {HTMLTextAreaElement} */ (byId('audit-text'));

  /** @param {string} text If empty, it withdraws the audit. A browser that cannot save a file has the text to copy. */
  function offerAudit(text) {
    var link = /** @type {HTMLAnchorElement} */ (byId('audit-save'));
    var canSave = text !== '' && 'download' in link && Boolean(window.URL && window.URL.createObjectURL);
    auditText.value = text;
    if (link.href) window.URL.revokeObjectURL(link.href);
    link.removeAttribute('href');
    if (canSave) link.href = window.URL.createObjectURL(new Blob([text], { type: 'application/json' }));
    view.show(link, canSave);
  }

  /**
   * What to tell a voter whose ballot is not confirmed, while the election has not closed.
   * @param {SentBallot} ballot
   * @param {RequestFailure} failure
   * @param {string} label That of the button which sends the ballot.
   */
  function explain(ballot, failure, label) {
    var state = 'The server did not confirm this ballot. ';
    if (ballot.fate === 'replaced') state = 'This ballot was stored, and a later one has replaced it. ';
    if (ballot.fate === 'pending') state = 'The server did not confirm this ballot, and has not stored it so far. ';
    if (ballot.fate === 'absent') state = 'The server refused this ballot. ';
    if (known.current) state += booth.sentList.verdict() + ' ';
    if (known.phase === 'closing') {
      return (
        'Voting is closing: the ballots are being counted, and no more are taken. ' +
        state +
        'Your choices are kept, in case the count is called off.'
      );
    }
    if (ballot.fate === 'replaced' || ballot.fate === 'absent') {
      return state + 'Your choices are kept: press “Change my choices” to make a new one.';
    }
    var advice = failure.refused ? 'Press “' : 'Check your connection and press “';
    return state + 'Your choices are kept. ' + advice + label + '” again: sending it twice is safe.';
  }

  auditText.onfocus = auditText.onclick = function () {
    auditText.select();
  };

  /**
   * @param {string | null} agreed The voter's ballot that counted at sign-in. They have been told that a new one
   *   replaces it.
   * @param {{onAudited: () => void, onFinished: () => void}} listeners
   */
  return function (agreed, listeners) {
    /** @type {{draft: Draft, ballot: SealedBallot} | null} The ballot under review. */
    var sealed = null;
    /** @type {string | null} The ballot from elsewhere that the voter is being asked about. */
    var other = null;
    /** @type {{failure: RequestFailure, button: HTMLElement, words: string} | null} What the voter was last told. */
    var trouble = null;

    /**
     * The ballots that this one may replace: the agreed one, and those that this tab sent before it. So whichever
     * order they arrive in, the last one made is the one that counts, and a ballot from elsewhere is left alone.
     * @param {SentBallot} ballot
     */
    function replaceableBy(ballot) {
      var trackers = agreed ? [agreed] : [];
      known.ballots.forEach(function (earlier) {
        if (earlier !== ballot && earlier.action === 'cast') trackers.push(earlier.tracker);
      });
      return trackers;
    }

    function drop() {
      if (sealed) sealed.draft.discard();
      sealed = trouble = null;
      view.fill(byId('summary'), []);
      offerAudit('');
    }

    /**
     * @param {Draft} draft
     * @param {SealedBallot} ballot
     * @param {Node[]} summary
     */
    function review(draft, ballot, summary) {
      sealed = { draft: draft, ballot: ballot };
      view.fill(byId('summary'), summary);
      view.fill(byId('tracker'), [ballot.tracker]);
      view.fill(byId('review-state'), ['It is encrypted, and not yet cast.']);
      view.show(byId('cast'), true);
      view.show(byId('audit-offer'), true);
      screens.show('review');
    }

    /**
     * @param {SentBallot} ballot
     * @param {RequestFailure} failure
     * @param {HTMLElement} button
     */
    function showFailure(ballot, failure, button) {
      if (failure.current && ballot.fate !== 'replaced' && known.phase === 'open') {
        other = failure.current;
        view.fill(byId('other-tracker'), [other]);
        return screens.show('conflict');
      }
      if (screens.shown() !== 'review') screens.show('review');
      if (ballot.fate === 'replaced') {
        view.fill(byId('review-state'), ['It was stored, and no longer counts.']);
        view.show(button, false);
      }
      trouble = { failure: failure, button: button, words: explain(ballot, failure, String(button.textContent)) };
      view.problem(trouble.words, failure.reason);
      if (ballot.fate === 'replaced') byId('problem').focus();
    }

    /**
     * @param {'cast' | 'spoil'} action
     * @param {SealedBallot} made
     * @param {HTMLElement} button
     * @param {(receipt?: CastReceipt) => void} onStored It gets no receipt if only a look-up confirmed the ballot.
     */
    function send(action, made, button, onStored) {
      var release = screens.occupy(button, 'Sending…');
      var ballot = sent.note(action, made.tracker);

      /** @type {Reply<CastReceipt>} */
      function onAnswer(failure, receipt) {
        sent.record(ballot, failure, receipt);
        if (!failure) {
          release();
          onStored(receipt);
          booth.sentList.draw();
          // An answer can be slow, and the box may have closed or changed since it was sent.
          return sent.ask();
        }
        sent.ask(function () {
          release();
          if (ballot.fate === (action === 'cast' ? 'counted' : 'spoiled')) onStored();
          else if (!sent.isClosed()) showFailure(ballot, failure, byId(action === 'cast' ? 'cast' : 'audit'));
        });
      }

      if (action === 'cast') client.cast(made, replaceableBy(ballot), onAnswer);
      else client.spoil(made, onAnswer);
    }

    /** @param {CastReceipt} [receipt] */
    function showReceipt(receipt) {
      if (!sealed) return;
      var tracker = sealed.ballot.tracker;
      var hasReplacedOwn = known.ballots.some(function (ballot) {
        return ballot.isOwn && ballot.fate === 'replaced';
      });
      view.fill(byId('receipt'), [tracker]);
      view.show(byId('replaced'), receipt ? receipt.replaces !== null : agreed !== null || hasReplacedOwn);
      byId('look-up').setAttribute('href', 'check.html#' + encodeURIComponent(tracker));
      listeners.onFinished();
      screens.show('done');
    }

    // Whoever holds an audit could cast its ballot, so it is shown only once the server has barred that.
    function showAudit() {
      if (!sealed) return;
      var text = sealed.draft.audit();
      view.fill(byId('audit-tracker'), [sealed.ballot.tracker]);
      drop();
      offerAudit(text);
      listeners.onAudited();
      screens.show('audited');
    }

    /** @param {HTMLElement} button */
    function cast(button) {
      if (!sealed) return;
      // A ballot that may have reached the box is never opened.
      sealed.draft.discard();
      view.show(byId('audit-offer'), false);
      view.fill(byId('review-state'), ['It is encrypted. The server has not confirmed it.']);
      send('cast', sealed.ballot, button, showReceipt);
    }

    /** @param {HTMLElement} button */
    function audit(button) {
      if (!sealed) return;
      // A ballot that may be spoiled is never cast.
      view.show(byId('cast'), false);
      send('spoil', sealed.ballot, button, showAudit);
    }

    /** Moves on if the ballot under review has arrived after all, and otherwise keeps the message about it true. */
    function catchUp() {
      var ballot = known.ballots[known.ballots.length - 1];
      if (!sealed || !ballot || ballot.tracker !== sealed.ballot.tracker) return;
      if (ballot.fate === 'counted') return showReceipt();
      if (ballot.fate === 'spoiled' && ballot.action === 'spoil') return showAudit();
      if (!trouble || screens.shown() !== 'review') return;
      var words = explain(ballot, trouble.failure, String(trouble.button.textContent));
      if (words !== trouble.words)
        showFailure(ballot, { reason: '', refused: trouble.failure.refused }, trouble.button);
    }

    screens.onPress('#cast', cast);
    screens.onPress('#audit', audit);
    screens.onPress('#replace', function (button) {
      agreed = other;
      cast(button);
    });
    screens.onPress('#keep', function () {
      listeners.onFinished();
      screens.show('kept');
    });

    return { review: review, drop: drop, catchUp: catchUp };
  };
})(booth.view, booth.client, booth.screens, booth.sent);

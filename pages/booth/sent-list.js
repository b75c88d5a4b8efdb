// Says in words what the box said of each ballot that this tab sent, and which ballot counts for the voter.

booth.sentList = (function (view, screens, sent) {
  'use strict';

  var byId = view.byId;
  var make = view.make;
  var known = sent.known;

  /** @type {Record<Fate, [string, string]>} A class and the words. */
  var FATES = {
    counted: ['success', 'It is in the box, and it counts.'],
    replaced: ['notice', 'It was stored, and a later ballot replaced it.'],
    spoiled: ['notice', 'It was spoiled for an audit, and does not count.'],
    stored: ['notice', 'It was stored. The box could not be asked whether a later ballot has replaced it.'],
    pending: ['notice', 'It is not stored so far. It may still arrive, but cannot replace a later ballot.'],
    absent: ['notice', 'It was not stored, and does not count.'],
    unknown: ['problem', 'It is not known whether it was stored: the box could not be asked.']
  };
  var UNCONFIRMED_AUDIT = 'It was sent for an audit, which the box has not confirmed. This page never cast it.';
  var WHOSE = 'These ballots were sent from this tab. If others use it too, some may be theirs: compare the trackers.';

  /** What is on screen, so that a screen reader hears it again only if it changes. */
  var drawn = '';

  /** @param {string | null | undefined} tracker */
  function numberOf(tracker) {
    var trackers = known.ballots.map(function (ballot) {
      return ballot.tracker;
    });
    return trackers.indexOf(String(tracker)) + 1;
  }

  /** Which ballot counts for the voter who has signed in, in one sentence. It is empty if that is not known. */
  function verdict() {
    if (known.current === undefined) return '';
    if (known.current === null) return 'The box has no ballot that counts for you.';
    var number = numberOf(known.current);
    if (number > 0) return 'Ballot ' + number + ' from this tab counts for you.';
    return 'A ballot that was cast earlier or elsewhere counts for you.';
  }

  /** @param {SentBallot} ballot */
  function describe(ballot) {
    // Whoever carries a ballot that was sent for an audit can cast it instead.
    if (ballot.action === 'spoil' && ballot.fate !== 'spoiled' && !sent.isCast(ballot))
      return ['notice', UNCONFIRMED_AUDIT];
    // People share devices, and one voter's ballot must not pass for the next one's.
    var isAnothers = !ballot.isOwn && known.current !== undefined && known.current !== ballot.tracker;
    if (ballot.fate === 'counted' && isAnothers) return ['notice', 'It was cast with another credential.'];
    return FATES[ballot.fate];
  }

  /**
   * @param {string} title
   * @param {string} tracker
   * @param {string[]} description A class and the words.
   */
  function drawBallot(title, tracker, description) {
    return make('div', { class: description[0] }, [
      make('p', {}, [make('b', {}, [title + ': ']), description[1]]),
      make('p', { class: 'detail' }, ['Tracker ', make('span', { class: 'code' }, [tracker])])
    ]);
  }

  /** The receipt and the audit say all that there is to say of a single ballot that went as it should. */
  function isNeeded() {
    var ballots = known.ballots;
    var screen = screens.shown();
    if (screen === 'loading') return false;
    if (screen === 'closed' && sent.hasVoter()) return true;
    if (screen === 'done' && ballots.length === 1) return ballots[0].fate !== 'counted';
    return ballots.some(function (ballot) {
      return ballot.fate !== 'spoiled' || screen === 'closed';
    });
  }

  function draw() {
    var rows = known.ballots.map(function (ballot, i) {
      var when = sent.hasVoter() && !ballot.isOwn ? ', from before this sign-in' : '';
      return drawBallot('Ballot ' + (i + 1) + when, ballot.tracker, describe(ballot));
    });
    if (known.current && numberOf(known.current) === 0) {
      rows.push(drawBallot('Cast earlier or elsewhere', known.current, FATES.counted));
    }
    view.show(byId('sent'), isNeeded());
    view.show(byId('forget'), !sent.hasVoter() || screens.shown() === 'done');
    var heading = sent.hasVoter() ? verdict() : WHOSE;
    var words = heading + make('div', {}, rows).textContent;
    if (words === drawn) return;
    drawn = words;
    view.fill(byId('sent-verdict'), [heading]);
    view.fill(byId('sent-list'), rows);
  }

  screens.onPress('#ask', function (button) {
    sent.ask(screens.occupy(button, 'Asking…'));
  });
  screens.onPress('#forget', function () {
    sent.forget();
    screens.show(screens.shown());
  });

  return { draw: draw, verdict: verdict };
})(booth.view, booth.screens, booth.sent);

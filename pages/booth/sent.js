// What this tab knows of the box: whether it is open, and what became of each ballot that the tab sent. A request
// that fails may still have arrived, or arrive later, so a ballot is noted before it leaves and only the box says what
// became of it. The trackers outlive a reload in sessionStorage. Choices and credentials never come here.

booth.sent = (function (client) {
  'use strict';

  // A cast names all of these and one more, and the server takes 64.
  var MAX_REMEMBERED = 50;
  var SAVED = /^(cast|spoil):([A-Za-z0-9+/]{43})$/;

  var storageKey = '';
  /** @type {string | null} The public credential of the voter who has signed in. */
  var voterKey = null;
  /** Counts rounds of questions and changes. Answers that a later one has overtaken are dropped. */
  var round = 0;
  var onChange = function () {};

  var known = {
    /** @type {Phase} */
    phase: 'open',
    /** @type {SentBallot[]} The oldest first. */
    ballots: [],
    /** @type {string | null | undefined} The voter's tracker that counts, null for none, or undefined if not known. */
    current: undefined
  };

  // A browser may forbid storage, or have none left. The page then remembers until it is reloaded.
  function save() {
    var words = known.ballots.map(function (ballot) {
      return ballot.action + ':' + ballot.tracker;
    });
    try {
      window.sessionStorage.setItem(storageKey, words.join(' '));
    } catch (ignored) {
      return;
    }
  }

  function readSaved() {
    try {
      return window.sessionStorage.getItem(storageKey) || '';
    } catch (ignored) {
      return '';
    }
  }

  /**
   * @param {Election} election
   * @param {() => void} listener Called whenever the box has said something.
   */
  function start(election, listener) {
    storageKey = 'ecc28 sent ' + election.fingerprint;
    onChange = listener;
    readSaved()
      .split(' ')
      .slice(-MAX_REMEMBERED)
      .forEach(function (word) {
        var match = SAVED.exec(word);
        if (!match) return;
        known.ballots.push({ tracker: match[2], action: match[1] === 'cast' ? 'cast' : 'spoil', fate: 'unknown' });
      });
  }

  /**
   * Notes a ballot that is about to be sent, for the first time or again.
   * @param {'cast' | 'spoil'} action
   * @param {string} tracker
   */
  function note(action, tracker) {
    var ballot = known.ballots[known.ballots.length - 1];
    if (!ballot || ballot.tracker !== tracker) {
      ballot = { tracker: tracker, action: action, fate: 'unknown', isOwn: true };
      known.ballots = known.ballots.concat(ballot).slice(-MAX_REMEMBERED);
      save();
    }
    if (!isCast(ballot)) ballot.fate = 'unknown';
    ballot.isBarred = false;
    round++;
    return ballot;
  }

  /** @param {SentBallot} ballot */
  function isCast(ballot) {
    return ballot.fate === 'counted' || ballot.fate === 'replaced' || ballot.fate === 'stored';
  }

  function isClosed() {
    return known.phase === 'closed' || known.phase === 'counted';
  }

  /** @param {SentBallot} ballot A cast never names a later ballot, so it cannot arrive once one of those has. */
  function canArrive(ballot) {
    var later = known.ballots.slice(known.ballots.indexOf(ballot) + 1);
    return !isClosed() && !ballot.isBarred && !(ballot.isOwn && ballot.action === 'cast' && later.some(isCast));
  }

  /**
   * Takes in the server's answer to a ballot.
   * @param {SentBallot} ballot
   * @param {RequestFailure | null} failure
   * @param {CastReceipt} receipt
   */
  function record(ballot, failure, receipt) {
    if (failure) {
      ballot.isBarred = failure.refused;
      if (failure.closed) known.phase = 'closed';
      if (failure.closing) known.phase = 'closing';
      return;
    }
    ballot.fate = ballot.action === 'cast' ? 'counted' : 'spoiled';
    if (ballot.action === 'cast') known.current = ballot.tracker;
    known.ballots.forEach(function (other) {
      if (other.tracker === receipt.replaces) other.fate = 'replaced';
    });
  }

  /**
   * @param {SentBallot} ballot
   * @param {TrackerStatus | undefined} status The box's, if it answered.
   * @returns {Fate}
   */
  function fateOf(ballot, status) {
    if (status === 'unknown') return canArrive(ballot) ? 'pending' : 'absent';
    if (status) return status;
    if (ballot.fate === 'counted') return 'stored';
    return ballot.fate === 'pending' ? 'unknown' : ballot.fate;
  }

  /**
   * Asks about every ballot and about the voter, side by side.
   * @param {(statuses: TrackerStatus[], current: typeof known.current) => void} callback
   */
  function lookUpAll(callback) {
    /** @type {TrackerStatus[]} */
    var statuses = [];
    /** @type {typeof known.current} */
    var current;
    var awaited = known.ballots.length + 1;
    function answered() {
      if (--awaited === 0) callback(statuses, current);
    }
    known.ballots.forEach(function (ballot, i) {
      client.lookUp(ballot.tracker, function (failure, found) {
        if (!failure) statuses[i] = found.status;
        answered();
      });
    });
    if (voterKey === null) return answered();
    client.voter(voterKey, function (failure, voter) {
      if (!failure) current = voter.tracker;
      answered();
    });
  }

  /**
   * @param {BoothStatus} status
   * @returns {Phase}
   */
  function phaseOf(status) {
    if (status.open) return status.closing ? 'closing' : 'open';
    return status.counted ? 'counted' : 'closed';
  }

  /**
   * Asks the box about everything. The phase comes first: only a ballot that is missing after the close stays missing.
   * @param {(failure: RequestFailure | null) => void} [callback] Gets a failure if the phase could not be learnt.
   */
  function ask(callback) {
    var ownRound = ++round;
    client.status(function (failure, status) {
      lookUpAll(function (statuses, current) {
        if (ownRound === round) {
          if (!failure) known.phase = phaseOf(status);
          known.current = current;
          // Whether a ballot can still arrive depends on the later ones.
          for (var i = known.ballots.length - 1; i >= 0; i--) {
            known.ballots[i].fate = fateOf(known.ballots[i], statuses[i]);
          }
        }
        if (callback) callback(failure);
        onChange();
      });
    });
  }

  /** @param {SentBallot} ballot */
  function isInDoubt(ballot) {
    return ballot.fate === 'pending' || ballot.fate === 'unknown' || ballot.fate === 'stored';
  }

  /** Until the close, another device can replace any ballot. After it, only an unanswered question can bring news. */
  function mayBeOutOfDate() {
    if (!isClosed()) return known.ballots.length > 0 || Boolean(known.current);
    return known.ballots.some(isInDoubt) || (voterKey !== null && known.current === undefined);
  }

  /** Like `ask`, for a page that is left open: it makes one request, unless what it shows may be out of date. */
  function glance() {
    var ownRound = round;
    client.status(function (failure, status) {
      if (failure || ownRound !== round) return;
      if (phaseOf(status) !== known.phase || mayBeOutOfDate()) ask();
      else onChange();
    });
  }

  return {
    known: known,
    start: start,
    note: note,
    record: record,
    ask: ask,
    glance: glance,
    isCast: isCast,
    isClosed: isClosed,
    /** @param {string} key The voter's public credential. */
    signIn: function (key) {
      voterKey = key;
    },
    signOut: function () {
      voterKey = null;
      known.current = undefined;
      known.ballots.forEach(function (ballot) {
        ballot.isOwn = false;
      });
    },
    hasVoter: function () {
      return voterKey !== null;
    },
    forget: function () {
      known.ballots = [];
      round++;
      save();
      onChange();
    }
  };
})(booth.client);

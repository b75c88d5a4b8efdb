// The voter's way through the booth: sign in, choose, review, then cast or audit. The credential and the
// choices live in this page's memory alone, and are dropped once the ballot is cast or the closed screen shows.

(function (view, client, screens, sent) {
  'use strict';

  var byId = view.byId;

  // How often a page that is left open asks whether the election has closed, or has its result.
  var GLANCE_MS = 30000;
  var NO_RANDOM =
    'This browser has no secure random source, so it cannot keep your vote secret. Nothing was ' +
    'encrypted or sent. Use another browser.';

  /** @type {Election} */
  var election;
  /**
   * What there is between signing in and casting.
   * @type {{
   *   preparation: ReturnType<typeof booth.createPreparation>,
   *   casting: ReturnType<typeof booth.createCasting>,
   *   forms: Array<ReturnType<typeof booth.createQuestion>>,
   *   index: number,
   *   hasVoted: boolean
   * } | null}
   */
  var voting = null;

  function hasRandomSource() {
    try {
      return ecc28.utils.randomBytes(1).length === 1;
    } catch (ignored) {
      return false;
    }
  }

  /**
   * @param {string} title
   * @param {string} message
   * @param {string} [detail] A failure that has one may pass, so the voter can try again.
   */
  function stop(title, message, detail) {
    view.fill(byId('loading-title'), [title]);
    screens.show('loading');
    view.show(byId('reload'), Boolean(detail));
    view.problem(message, detail);
  }

  /** @param {RequestFailure} failure */
  function stopLoading(failure) {
    stop('The booth could not be loaded', client.explainLoading(failure), failure.reason);
  }

  function finish() {
    /** @type {HTMLInputElement} */ (byId('credential')).value = '';
    // RegExp.input holds the last text that any pattern matched, which is the credential until this match.
    /^/.test('');
    if (!voting) return;
    voting.preparation.stopWaiting();
    voting.casting.drop();
    voting = null;
    view.fill(byId('questions'), []);
  }

  // The buttons keep their listeners after the vote, so a listener must reach the credential through `voting` alone.
  function prepareAnother() {
    if (voting) voting.preparation.start();
  }

  /** Brings the page in step with what the box last said. */
  function update() {
    var phase = sent.known.phase;
    screens.fitWordsTo(phase);
    if (screens.isBusy()) return;
    if (voting) voting.casting.catchUp();
    // A receipt or an audit stays for the voter to note down. Choices stay while the count may be called off.
    var isToStay = ['done', 'kept', 'audited'].indexOf(screens.shown()) >= 0 || (phase === 'closing' && voting);
    if (phase === 'open') {
      if (screens.shown() === 'closed') begin();
    } else if (!isToStay) {
      finish();
      booth.closed.show(election, phase);
    }
    booth.sentList.draw();
  }

  // After a count that was called off, the next person at this device may be someone else.
  function begin() {
    sent.signOut();
    if (hasRandomSource()) screens.show('sign-in', byId('credential'));
    else stop('Voting cannot start', NO_RANDOM);
  }

  function load() {
    client.loadElection(function (failure, loaded) {
      if (failure) return stopLoading(failure);
      election = loaded;
      view.showElection(election);
      booth.offerSignIn(election, signIn);
      sent.start(election, update);
      sent.ask(function (statusFailure) {
        if (statusFailure) return stopLoading(statusFailure);
        if (sent.known.phase === 'open') begin();
        setInterval(function () {
          if (!screens.isBusy()) sent.glance();
        }, GLANCE_MS);
      });
    });
  }

  /**
   * The page may have been open for long, so the box is asked again before the voter spends time on choosing.
   * @param {string} credential
   * @param {string} key
   * @param {string | null} current
   */
  function signIn(credential, key, current) {
    var release = screens.occupy(byId('start'), 'Checking…');
    sent.signIn(key);
    sent.ask(function () {
      release();
      if (sent.known.phase === 'open') startVoting(credential, current);
    });
  }

  /**
   * @param {string} credential
   * @param {string | null} current The tracker of the voter's ballot that counts.
   */
  function startVoting(credential, current) {
    var preparation = booth.createPreparation(election, credential);
    var forms = election.questions.map(booth.createQuestion);
    var casting = booth.createCasting(current, { onAudited: prepareAnother, onFinished: finish });
    voting = { preparation: preparation, casting: casting, forms: forms, index: 0, hasVoted: current !== null };
    view.fill(
      byId('questions'),
      forms.map(function (form) {
        return form.element;
      })
    );
    choose(0);
  }

  /** @param {number} index */
  function choose(index) {
    if (!voting) return;
    var forms = voting.forms;
    voting.index = index;
    voting.casting.drop();
    voting.preparation.stopWaiting();
    voting.preparation.start();
    forms.forEach(function (form, i) {
      view.show(form.element, i === index);
    });
    view.show(byId('revote'), index === 0 && (voting.hasVoted || Boolean(sent.known.current)));
    view.show(byId('back'), index > 0);
    view.fill(byId('next'), [index < forms.length - 1 ? 'Next question' : 'Review my ballot']);
    screens.show('choose', forms[index].element.querySelector('h2'));
  }

  /** @type {DraftCallback} */
  function seal(error, draft) {
    if (!voting) return;
    var choices = voting.forms.map(function (form) {
      return form.values();
    });
    var ballot;
    try {
      if (!draft) throw error;
      ballot = draft.finish(choices);
    } catch (/** @type {any} */ failure) {
      choose(voting.index);
      if (failure.code === 'ERR_NO_RANDOM') return view.problem(NO_RANDOM);
      return view.problem('Your ballot could not be encrypted. Your choices are kept: try again.', failure.message);
    }
    voting.casting.review(draft, ballot, view.summary(election, choices));
  }

  screens.onPress('#reload', function () {
    window.location.reload();
  });
  screens.onPress('#next', function () {
    if (!voting || !voting.forms[voting.index].check()) return;
    if (voting.index < voting.forms.length - 1) return choose(voting.index + 1);
    screens.show('waiting');
    voting.preparation.take(seal);
  });
  screens.onPress('#back', function () {
    if (voting) choose(voting.index - 1);
  });
  screens.onPress('.change, #resume', function () {
    choose(0);
  });
  window.onbeforeunload = function () {
    return voting && !sent.isClosed() ? 'Your ballot is not confirmed yet.' : undefined;
  };
  load();
})(booth.view, booth.client, booth.screens, booth.sent);

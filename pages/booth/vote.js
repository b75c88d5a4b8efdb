// The voter's way through the booth: sign in, choose, review, then cast or audit. The credential and the
// choices live in this page's memory alone, and are dropped once the ballot is cast.

(function (booth) {
  'use strict';

  var view = booth.view;
  var client = booth.client;
  var byId = view.byId;

  // The step that each screen belongs to.
  var SCREENS = { loading: 0, 'sign-in': 0, choose: 1, waiting: 2, review: 2, audited: 2, done: 3 };
  var CLOSED = 'This election is closed, and takes no more ballots.';
  var CLOSING = 'Voting is closing: the ballots are being counted, and no more are taken.';
  var NO_RANDOM =
    'This browser has no secure random source, so it cannot keep your vote secret. Nothing was ' +
    'encrypted or sent. Use another browser.';

  var election;
  var preparation = null;
  var forms = [];
  var hasVoted = false;
  var current = 0;
  /** The finished ballot under review: { draft, ballot }. */
  var sealed = null;
  /** Whether a request is under way. Buttons then do nothing, and stay enabled so that they keep the focus. */
  var busy = false;

  function each(selector, visit) {
    Array.prototype.forEach.call(document.querySelectorAll(selector), visit);
  }

  function showScreen(name, focus) {
    view.problem();
    Object.keys(SCREENS).forEach(function (id) {
      view.show(byId(id), id === name);
    });
    view.show(byId('preparation'), name === 'choose' || name === 'waiting');
    each('#steps li', function (step, i) {
      step.className = i === SCREENS[name] ? 'current' : i < SCREENS[name] ? 'past' : '';
      step.setAttribute('aria-current', i === SCREENS[name] ? 'step' : 'false');
    });
    (focus || byId(name).querySelector('h2')).focus();
    window.scrollTo(0, 0);
  }

  /** Shows that a button's request is under way, and returns the function that ends that. */
  function occupy(button, text) {
    var label = button.textContent;
    busy = true;
    view.problem();
    view.fill(button, [text]).setAttribute('aria-disabled', 'true');
    return function () {
      busy = false;
      view.fill(button, [label]).removeAttribute('aria-disabled');
    };
  }

  function hasRandomSource() {
    try {
      return window.ecc28.utils.randomBytes(1).length === 1;
    } catch (ignored) {
      return false;
    }
  }

  function stopLoading(message, detail, mayRetry) {
    view.fill(byId('loading-title'), ['Voting cannot start']);
    view.show(byId('reload'), mayRetry);
    view.problem(message, detail);
  }

  function load() {
    client.loadElection(function (failure, loaded) {
      if (failure) return stopLoading(client.explainLoading(failure), failure.reason, true);
      election = loaded;
      view.showElection(election);
      if (!hasRandomSource()) return stopLoading(NO_RANDOM);
      client.status(function (statusFailure, status) {
        if (statusFailure) stopLoading(client.explainLoading(statusFailure), statusFailure.reason, true);
        else if (!status.open) stopLoading(CLOSED);
        else if (status.closing) stopLoading(CLOSING + ' If the count is called off, voting opens again.', '', true);
        else showScreen('sign-in', byId('credential'));
      });
    });
  }

  function refuseCredential(message, detail) {
    view.problem(message, detail);
    byId('credential').focus();
  }

  function signIn() {
    if (busy) return;
    // Mail programs and phone keyboards add spaces and use other dashes. A credential has only plain hyphens.
    var credential = byId('credential')
      .value.replace(/[\s\u200b]/g, '')
      .replace(/[\u2010-\u2015\u2212]/g, '-');
    var key;
    try {
      key = election.publicCredential(credential);
    } catch (ignored) {
      return refuseCredential(
        'That is not a credential. One has the form XXXXX-XXXXXX-XXXXX-XXXXXX, and never ' +
          'holds a zero, a capital O, a capital I or a small L.'
      );
    }
    var release = occupy(byId('start'), 'Checking…');
    client.voter(key, function (failure, voter) {
      release();
      if (failure) return refuseCredential('Your credential could not be checked. Try again.', failure.reason);
      if (!voter.listed) {
        return refuseCredential(
          "That credential is not on this election's list. Check each letter, and that it " +
            'was sent to you for this election.'
        );
      }
      byId('credential').value = '';
      hasVoted = voter.voted;
      preparation = booth.createPreparation(election, credential);
      forms = election.questions.map(booth.createQuestion);
      view.fill(
        byId('questions'),
        forms.map(function (form) {
          return form.element;
        })
      );
      choose(0);
    });
  }

  function dropBallot() {
    if (sealed) sealed.draft.discard();
    sealed = null;
    view.fill(byId('summary'), []);
    offerAudit('');
  }

  function choose(index) {
    current = index;
    dropBallot();
    preparation.stopWaiting();
    preparation.start();
    forms.forEach(function (form, i) {
      view.show(form.element, i === index);
    });
    view.show(byId('revote'), hasVoted && index === 0);
    view.show(byId('back'), index > 0);
    view.fill(byId('next'), [index < forms.length - 1 ? 'Next question' : 'Review my ballot']);
    showScreen('choose', forms[index].element.querySelector('h2'));
  }

  function next() {
    if (!forms[current].check()) return;
    if (current < forms.length - 1) return choose(current + 1);
    showScreen('waiting');
    preparation.take(function (error, draft) {
      var choices = forms.map(function (form) {
        return form.values();
      });
      try {
        if (error) throw error;
        sealed = { draft: draft, ballot: draft.finish(choices) };
      } catch (failure) {
        choose(current);
        if (failure.code === 'ERR_NO_RANDOM') return view.problem(NO_RANDOM);
        return view.problem('Your ballot could not be encrypted. Your choices are kept: try again.', failure.message);
      }
      view.fill(byId('summary'), view.summary(election, choices));
      view.fill(byId('tracker'), [sealed.ballot.tracker]);
      view.fill(byId('review-state'), ['It is encrypted, and not yet cast.']);
      view.show(byId('cast'), true);
      view.show(byId('audit-offer'), true);
      showScreen('review');
    });
  }

  function send(action, button, onStored) {
    var release = occupy(button, 'Sending…');
    client.submit(action, sealed.ballot, function (failure) {
      release();
      if (!failure) return onStored();
      if (failure.closed) return view.problem(CLOSED + ' This one was not stored.');
      if (failure.closing) {
        return view.problem(
          CLOSING + ' This one was not stored. If the count is called off, press “' + button.textContent + '” again.'
        );
      }
      if (failure.refused) {
        return view.problem(
          'The server refused this ballot. Your choices are kept: press “Change my choices” to ' + 'make a new one.',
          failure.reason
        );
      }
      view.problem(
        'The server did not confirm this ballot. Your choices are kept. Check your connection and press “' +
          button.textContent +
          '” again: sending it twice is safe.',
        failure.reason
      );
    });
  }

  // A ballot that may have reached the box is never opened, and one that may be spoiled is never cast.
  function cast() {
    sealed.draft.discard();
    view.show(byId('audit-offer'), false);
    view.fill(byId('review-state'), ['It is encrypted. The server has not confirmed it.']);
    send('cast', byId('cast'), function () {
      var tracker = sealed.ballot.tracker;
      dropBallot();
      preparation = null;
      forms = [];
      view.fill(byId('questions'), []);
      view.fill(byId('receipt'), [tracker]);
      view.show(byId('replaced'), hasVoted);
      byId('look-up').href = 'check.html#' + encodeURIComponent(tracker);
      showScreen('done');
    });
  }

  // Whoever holds an audit could cast its ballot, so it is shown only once the server has barred that.
  function audit() {
    view.show(byId('cast'), false);
    send('spoil', byId('audit'), function () {
      var text = sealed.draft.audit();
      view.fill(byId('audit-tracker'), [sealed.ballot.tracker]);
      dropBallot();
      offerAudit(text);
      preparation.start();
      showScreen('audited');
    });
  }

  /** Empty text withdraws the audit. Browsers that cannot save a file still have the text to copy. */
  function offerAudit(text) {
    var link = byId('audit-save');
    var canSave = text !== '' && 'download' in link && Boolean(window.URL && window.URL.createObjectURL);
    byId('audit-text').value = text;
    if (link.href) window.URL.revokeObjectURL(link.href);
    link.removeAttribute('href');
    if (canSave) link.href = window.URL.createObjectURL(new Blob([text], { type: 'application/json' }));
    view.show(link, canSave);
  }

  /** A double click counts once. Otherwise its second click would press a button of the next screen. */
  function onPress(selector, action) {
    each(selector, function (button) {
      button.onclick = function (event) {
        if (!busy && !(event.detail > 1)) action();
      };
    });
  }

  view.onSubmit(byId('sign-in'), signIn);
  onPress('#reload', function () {
    window.location.reload();
  });
  onPress('#next', next);
  onPress('#back', function () {
    choose(current - 1);
  });
  onPress('.change, #resume', function () {
    choose(0);
  });
  onPress('#cast', cast);
  onPress('#audit', audit);
  byId('audit-text').onfocus = byId('audit-text').onclick = function () {
    this.select();
  };
  window.onbeforeunload = function () {
    return forms.length > 0 ? 'Your ballot is not cast yet.' : undefined;
  };
  byId('steps').firstChild.className = 'current';
  load();
})(booth);

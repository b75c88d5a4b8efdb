// The checking page: looks a tracker up, and opens an audit.

(function (view, client) {
  'use strict';

  var byId = view.byId;
  var make = view.make;

  var STATUSES = {
    counted: ['success', 'This ballot is in the box, and it counts.'],
    replaced: ['notice', 'This ballot does not count: a later one with the same credential replaced it.'],
    spoiled: ['notice', 'This ballot does not count: it was spoiled by an audit.'],
    unknown: [
      'problem',
      'The box has no ballot with this tracker. Check each letter. If it is right, vote again ' +
        "and tell the election's organiser."
    ]
  };

  function note(kind, text) {
    return make('p', { class: kind }, [text]);
  }

  function lookUp() {
    var tracker = byId('tracker').value.replace(/\s/g, '');
    function say(kind, text) {
      if (tracker === byId('tracker').value.replace(/\s/g, '')) view.fill(byId('tracker-result'), [note(kind, text)]);
    }
    if (!/^[A-Za-z0-9+/]{43}$/.test(tracker)) return say('problem', 'A tracker has 43 letters, digits, + and / signs.');
    say('hint', 'Looking…');
    client.lookUp(tracker, function (failure, found) {
      if (failure) say('problem', 'The tracker could not be looked up: ' + failure.reason + '. Try again.');
      else say.apply(null, STATUSES[found.status]);
    });
  }

  function verify(election, text) {
    var result = view.fill(byId('audit-result'), [note('hint', 'Checking…')]);
    // The check blocks the page, so it waits until the note has been drawn.
    setTimeout(function () {
      var verdict = election.verifyAudit(text);
      view.fill(
        result,
        !verdict.valid
          ? [note('problem', 'This audit is not valid: ' + verdict.reason + '.')]
          : [
              note('success', 'The audit is valid. Compare this tracker and these choices with yours.'),
              note('tracker code', verdict.tracker),
              make('div', { class: 'summary' }, view.summary(election, verdict.choices))
            ]
      );
    }, 30);
  }

  function offerAudits(election) {
    view.show(byId('audit-form'), true);
    view.show(byId('audit-upload'), Boolean(window.FileReader));
    view.onSubmit(byId('audit-form'), function () {
      verify(election, byId('audit-text').value);
    });
    byId('audit-file').onchange = function () {
      if (this.files.length === 0) return;
      var reader = new FileReader();
      reader.onload = function () {
        verify(election, (byId('audit-text').value = reader.result));
      };
      reader.onerror = function () {
        view.fill(byId('audit-result'), [note('problem', 'That file cannot be read.')]);
      };
      // An audit is less than twice as long as its ballot, so a longer file is something else.
      if (this.files[0].size > 8 * election.maxBallotLength) {
        view.fill(byId('audit-result'), [note('problem', 'That file is too large to be an audit.')]);
      } else {
        reader.readAsText(this.files[0]);
      }
    };
  }

  view.onSubmit(byId('tracker-form'), lookUp);
  byId('tracker').value = window.location.hash.slice(1).replace(/%2B/gi, '+').replace(/%2F/gi, '/');
  if (byId('tracker').value) lookUp();
  client.loadElection(function (failure, election) {
    if (failure) return view.problem(client.explainLoading(failure), failure.reason);
    view.showElection(election);
    offerAudits(election);
  });
})(booth.view, booth.client);

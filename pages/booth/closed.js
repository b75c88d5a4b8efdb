// The screen of an election that takes no ballots: closing, closed, or counted and with its result.

booth.closed = (function (view, client, screens) {
  'use strict';

  var byId = view.byId;

  var WORDS = {
    closing: [
      'Voting is closing',
      'The ballots are being counted, and no more are taken. If the count is called off, this page goes on by itself.'
    ],
    closed: ['Voting has closed', 'The ballots are not counted yet. The result will appear on this page.'],
    counted: ['Voting has closed', 'The ballots have been counted, and the result is below.']
  };

  var shownPhase = '';
  /** Whether the result is on screen or on its way. */
  var hasResult = false;

  /** @param {string} reason */
  function failToLoad(reason) {
    hasResult = false;
    view.problem('The result could not be loaded. This page will try again.', reason);
  }

  /** @param {Election} election */
  function loadResult(election) {
    hasResult = true;
    client.result(function (failure, result) {
      if (failure) return failToLoad(failure.reason);
      var standings;
      try {
        standings = election.standings(result.text);
      } catch (/** @type {any} */ error) {
        return failToLoad(error.message);
      }
      view.problem();
      view.fill(byId('standings'), booth.result.draw(election, standings, result.roll));
      view.show(byId('outcome'), true);
    });
  }

  /**
   * It can be called again and again, and changes only what is out of date.
   * @param {Election} election
   * @param {Exclude<Phase, 'open'>} phase
   */
  function show(election, phase) {
    if (phase !== shownPhase) {
      shownPhase = phase;
      view.fill(byId('closed-title'), [WORDS[phase][0]]);
      view.fill(byId('closed-text'), [WORDS[phase][1]]);
    }
    if (screens.shown() !== 'closed') screens.show('closed');
    if (phase === 'counted' && !hasResult) loadResult(election);
  }

  return { show: show };
})(booth.view, booth.client, booth.screens);

'use strict';

var assert = require('chai').assert;
var utils = require('../../lib/utils');
var refuses = require('../helpers/refuses');
var seeded = require('../helpers/seeded');
var fixtures = require('./fixtures');
var accepted = require('./verdicts').accepted;
var refused = require('./verdicts').refused;

describe('vote: the ballot box', function () {
  var made, first, second, other, box;

  before(function () {
    made = fixtures.setUp('p28224', [fixtures.pick(2, 1, 1)]);
    first = made.ballot(0, [[1, 0]]);
    second = made.ballot(0, [[0, 1]]);
    other = made.ballot(1, [[0, 1]]);
  });

  beforeEach(function () {
    box = made.election.createBox(made.list);
  });

  it("counts a voter's last ballot, and refuses a replay of any", function () {
    assert.isNull(accepted(box.cast(first.text)).replaces);
    accepted(box.cast(other.text));
    assert.strictEqual(accepted(box.cast(second.text)).replaces, first.tracker);
    [first.text, second.text, '\ufeff ' + first.text + '\r\n'].forEach(function (text) {
      refused(box.cast(text), /replay/);
    });
    assert.deepEqual(box.trackers(), [other.tracker, second.tracker]);
    assert.deepEqual([first.tracker, second.tracker, '__proto__'].map(box.status), ['replaced', 'counted', 'unknown']);
  });

  ['cast', 'spoil'].forEach(function (action) {
    it('refuses ' + action + ' from inside store, and stays whole', function () {
      var stored = [];
      accepted(
        box.cast(first.text, {
          store: function (text) {
            refuses(
              function () {
                box[action](first.text);
              },
              'ERR_STATE',
              /store/
            );
            refuses(
              function () {
                box[action](second.text);
              },
              'ERR_STATE',
              /store/
            );
            accepted(box.check(second.text));
            stored.push(text, box.status(first.tracker));
          }
        })
      );
      assert.deepEqual(stored, [first.text, 'unknown']);
      refuses(function () {
        box.cast(other.text, { store: box[action] });
      }, 'ERR_STATE');
      assert.deepEqual(box.trackers(), [first.tracker]);
      accepted(box.cast(other.text));
    });
  });

  it('refuses a valid ballot whose credential is not on the list', function () {
    var stranger = made.election.prepareBallot(made.election.createCredentials(1).secrets[0]).finish([[1, 0]]);
    accepted(made.election.verifyBallot(stranger.text));
    refused(box.cast(stranger.text), /not on this election's credential list/);
    refused(box.cast(stranger.text, { trusted: true }), /not on this election's credential list/);
  });

  it('refuses the second of two ballots from a random source that repeats', function () {
    var twins = [0, 1].map(function (voter) {
      utils.setRandomSource(seeded(5).bytes);
      try {
        return made.ballot(voter, [[voter, 1 - voter]]);
      } finally {
        utils.setRandomSource(null);
      }
    });
    accepted(box.cast(twins[0].text));
    refused(box.cast(twins[1].text), /copies a ciphertext/);
  });

  it('never takes a spoiled ballot, and spoils no ballot that was cast', function () {
    accepted(box.cast(first.text));
    refused(box.spoil(first.text), /already cast/);
    assert.isNull(accepted(box.spoil(second.text)).replaces);
    refused(box.cast(second.text), /spoiled/);
    assert.deepEqual([first.tracker, second.tracker].map(box.status), ['counted', 'spoiled']);
  });

  it('stores the canonical text, and is unchanged by a check or a failed store', function () {
    var stored = [];
    accepted(box.check(first.text));
    assert.throws(function () {
      box.cast(first.text, {
        store: function () {
          throw new Error('full');
        }
      });
    }, /full/);
    assert.deepEqual(box.trackers(), []);
    var options = {
      store: function (text) {
        stored.push(text);
      }
    };
    refused(box.cast(first.text.slice(0, -1), options), /cut off/);
    accepted(box.cast(first.text + '\n', options));
    assert.deepEqual(stored, [first.text]);
  });

  it('skips the proofs only when told to', function () {
    var forged = fixtures.edited(first.text, function (ballot) {
      ballot.signature.proof.response = '1';
    });
    refused(box.cast(forged), /signature does not hold/);
    refused(box.spoil(forged), /signature does not hold/);
    accepted(box.cast(forged, { trusted: true }));
  });

  it('refuses a bad credential list', function () {
    [
      [
        function (list) {
          list.credentials.push(list.credentials[0]);
        },
        'ERR_VERIFY',
        /twice/
      ],
      [
        function (list) {
          list.credentials[1] = list.credentials[1].toUpperCase();
        },
        'ERR_FORMAT',
        /lower-case/
      ],
      [
        function (list) {
          list.election = 'x';
        },
        'ERR_VERIFY',
        /another election/
      ],
      [
        function (list) {
          list.version = 3;
        },
        'ERR_FORMAT',
        /version 3/
      ],
      [
        function (list) {
          list.weights = [];
        },
        'ERR_FORMAT',
        /unknown field "weights"/
      ]
    ].forEach(function (row) {
      refuses(
        function () {
          made.election.createBox(fixtures.edited(made.list, row[0]));
        },
        row[1],
        row[2]
      );
    });
    refuses(
      function () {
        made.election.createBox(made.trustees[0]);
      },
      'ERR_FORMAT',
      /not "ecc28-trustee"/
    );
  });
});

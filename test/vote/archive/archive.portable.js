'use strict';

var assert = require('chai').assert;
var vote = require('../../../lib/vote');

describe('an archive, in any engine', function () {
  it('is written and verified, and refused once it is cut off', function () {
    var trustee = vote.createTrustee('Ed25519');
    var question = { question: 'Agreed?', answers: ['S\u00ed'], min: 0, max: 1 };
    var text = vote.createElection({ name: 'A', questions: [question], trustees: [trustee.message] });
    var election = vote.loadElection(text);
    var voters = election.createCredentials([3]);
    var ballot = election.prepareBallot(voters.secrets[0]).finish([[1]]).text;
    var record = { trustees: [trustee.message], credentials: voters.list, ballots: [ballot] };
    record.tally = election.tally(record);
    record.shares = [election.decrypt(trustee.secret, record)];
    record.result = election.combine(record).text;

    var archive = [];
    vote.exportArchive(text, record, function (piece) {
      for (var i = 0; i < piece.length; i++) archive.push(piece[i]);
    });
    assert.deepEqual(vote.verifyArchive(archive).totals, [[3]]);
    assert.match(vote.verifyArchive(archive.slice(0, -1)).reason, /cut off/);
  });
});

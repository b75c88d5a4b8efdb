'use strict';

var vote = require('../../../lib/vote');
var hold = require('../threshold/hold').hold;

/**
 * A tallied election with a mandatory trustee, number 1, and a group of 2 out of 3, numbers 2 to 4.
 * `voters` is their number or their weights, and each of `votes` is [voter, choices].
 */
exports.tallied = function (group, questions, voters, votes) {
  var single = vote.createTrustee(group),
    party = hold(group, 2, 3);
  var trustees = [single.message, party.message];
  var text = vote.createElection({ name: 'Board', questions: questions, trustees: trustees });
  var election = vote.loadElection(text);
  var credentials = election.createCredentials(voters);
  var record = { trustees: trustees, credentials: credentials.list };
  record.ballots = votes.map(function (cast) {
    return election.prepareBallot(credentials.secrets[cast[0]]).finish(cast[1]).text;
  });
  record.tally = election.tally(record);
  var secrets = [single.secret].concat(party.secrets);
  return {
    text: text,
    election: election,
    record: record,
    credentials: credentials.secrets,
    secretsOf: function (numbers) {
      return numbers.map(function (number) {
        return secrets[number - 1];
      });
    }
  };
};

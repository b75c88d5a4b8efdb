'use strict';

var vote = require('../../lib/vote');

function names(count) {
  var list = [];
  while (list.length < count) list.push('Candidate ' + (list.length + 1));
  return list;
}

exports.pick = function (count, min, max, blank) {
  return { question: 'Whom?', answers: names(count), min: min, max: max, blank: blank };
};

exports.rank = function (count) {
  return { type: 'NonHomomorphic', value: { question: 'In what order?', answers: names(count) } };
};

// One question of each kind, and a vote on them.
exports.MIXED = [exports.pick(2, 0, 1), exports.pick(2, 1, 2, true), exports.rank(3)];
exports.MIXED_VOTE = [
  [0, 1],
  [0, 1, 1],
  [3, 1, 2]
];

// A fresh election with two trustees and three voters.
exports.setUp = function (group, questions) {
  var trustees = [vote.createTrustee(group), vote.createTrustee(group)];
  var messages = trustees.map(function (trustee) {
    return trustee.message;
  });
  var text = vote.createElection({ name: 'Caf\u00e9 \ud83d\uddf3', questions: questions, trustees: messages });
  var election = vote.loadElection(text);
  var credentials = election.createCredentials(3);
  return {
    text: text,
    election: election,
    trustees: messages,
    trusteeSecrets: trustees.map(function (trustee) {
      return trustee.secret;
    }),
    credentials: credentials.secrets,
    list: credentials.list,
    ballot: function (voter, choices) {
      return election.prepareBallot(credentials.secrets[voter]).finish(choices);
    }
  };
};

// The public record of that election, once these ballots are counted.
exports.count = function (made, ballots) {
  var record = { trustees: made.trustees, credentials: made.list, ballots: ballots };
  record.tally = made.election.tally(record);
  record.shares = made.trusteeSecrets.map(function (secret) {
    return made.election.decrypt(secret, record);
  });
  record.result = made.election.combine(record).text;
  return record;
};

// A tallied record, once these trustees have shuffled its ranked ballots, if it has any, and have decrypted.
exports.finish = function (election, tallied, secrets) {
  var record = JSON.parse(JSON.stringify(tallied));
  record.shuffles = [];
  var hasRanked = election.questions.some(function (question) {
    return question.type === 'NonHomomorphic';
  });
  (hasRanked ? secrets : []).forEach(function (secret) {
    record.shuffles.push(election.shuffle(secret, record));
  });
  record.shares = secrets.map(function (secret) {
    return election.decrypt(secret, record);
  });
  record.result = election.combine(record).text;
  return record;
};

// A JSON text after change has had its way with the parsed value.
exports.edited = function (text, change) {
  var value = JSON.parse(text);
  change(value);
  return JSON.stringify(value);
};

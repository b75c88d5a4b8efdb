'use strict';

var definition = require('../../../lib/vote/setup/definition');
var finder = require('../../../lib/vote/format/group').finder;
var boundaryOf = require('../../../lib/api/boundary-of').boundaryOf;
var ecc = require('../../../lib');
var rounds = require('../../../lib/vote/proof/rounds');
var shuffle = require('../../../lib/vote/mix/shuffle');
var embedding = require('../../../lib/vote/format/embedding');
var fixtures = require('../fixtures');

var GROUPS = ['Ed25519', 'p28224', 'p192', 'p224', 'p256', 'p384', 'p521', 'secp256k1'];

var loaders = {};
GROUPS.forEach(function (name) {
  loaders[name] = function () {
    return boundaryOf(ecc[name.toLowerCase()], 'group').curve();
  };
});
var findGroup = finder(loaders);

// The mixnet of an election's text. `pass` stands for the way to another thread and back.
function mixnet(text, pass) {
  var election = definition.read(findGroup, text);
  var copy =
    pass ||
    function (value) {
      return value;
    };
  function drive(work) {
    return rounds.finish(work, function (kind, task) {
      var worker = shuffle.WORKERS.filter(function (each) {
        return each.kind === kind;
      })[0];
      return copy(worker.perform(election, copy(task)));
    });
  }
  return {
    text: text,
    election: election,
    group: election.group,
    make: function (lists) {
      return drive(shuffle.make(election, lists));
    },
    check: function (lists, value) {
      return drive(shuffle.check(election, lists, shuffle.read(election, value, lists)));
    }
  };
}

// The same for a new election whose secret key is known. Its second question is ranked, and so are `more` after it.
function setUp(name, more, pass) {
  var group = findGroup(name);
  var key = group.randomScalars(1)[0];
  var questions = [fixtures.pick(2, 0, 1), fixtures.rank(3)];
  while (questions.length < 2 + (more || 0)) questions.push(fixtures.rank(3));
  var fields = { version: 1, description: '', name: 'Mix', group: name, questions: questions, uuid: 'mixmixmixmixmix' };
  fields.public_key = group.pointText(group.multiplyBase(key));
  var made = mixnet(JSON.stringify(fields), pass);

  made.encryptPoint = function (point) {
    var r = group.randomScalars(1)[0];
    var mask = group.multiplyBase(group.scalars.multiply(r, key));
    return { alpha: group.pointText(group.multiplyBase(r)), beta: group.pointText(group.points.add(mask, point)) };
  };
  made.encrypt = function (values) {
    return made.encryptPoint(embedding.toPointVartime(group, values));
  };
  // Ciphertexts of G, 2 G and so on, which are quicker to make.
  made.list = function (count) {
    for (var list = [], point = group.points.zero; list.length < count;) {
      list.push(made.encryptPoint((point = group.points.add(point, group.points.base))));
    }
    return list;
  };
  made.decrypt = function (ciphertext) {
    var mask = group.points.multiply(group.readCurvePoint(ciphertext.alpha, 'alpha'), key);
    return group.pointText(group.points.subtract(group.readCurvePoint(ciphertext.beta, 'beta'), mask));
  };
  return made;
}

// Measuring links by margins, by ratios, or by support without regard to opposition gives another order for these.
exports.BY_WINNING_VOTES = [
  [3, 2, 1, 0],
  [0, 2, 0, 3],
  [0, 2, 2, 1],
  [2, 0, 1, 0],
  [2, 0, 0, 3]
];

exports.GROUPS = GROUPS;
exports.findGroup = findGroup;
exports.mixnet = mixnet;
exports.setUp = setUp;

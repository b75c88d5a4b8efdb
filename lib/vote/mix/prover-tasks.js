'use strict';

// The work of a shuffle that is done for each ciphertext, as three kinds of task. prove.js has the notation. Every
// column here is secret, but for u and the challenge, and so is whatever a task of the first kind returns.

var columns = require('./columns');
var combs = require('../setup/combs');
var fold = require('./fold').fold;
var generators = require('./generators');
var runs = require('./runs');
var secretSum = require('./secret-sum');

/** @typedef {import('../../support/bytes').Bytes} Bytes */
/** @typedef {import('../setup/definition').Definition} Definition */
/** @typedef {import('../format/group').Group} Group */
/** @typedef {import('../format/group').Point} Point */
/** @typedef {import('../format/group').Table} Table */
/** @typedef {{election: Definition, base: Table, key: Table, secondary: Table}} Tables The combs for G, Y and h. */

/**
 * @typedef {object} EncryptTask
 * @property {number} start
 * @property {import('./wire').Ciphertext[]} inputs
 * @property {Bytes} masks r', in the input's order.
 * @property {Bytes} inputNonces ω', in the input's order.
 * @property {Bytes} openings r, in the output's order.
 * @property {Bytes} nonces ω', in the output's order.
 */

/**
 * @typedef {object} ChainTask
 * @property {Bytes} product U before the run.
 * @property {Bytes} permuted u'
 * @property {Bytes} nonces ω'
 * @property {Bytes} links R
 * @property {Bytes} linkNonces W
 */

/**
 * @typedef {object} RespondTask
 * @property {Bytes} challenge c
 * @property {Bytes} challenges u
 * @property {Bytes} permuted u'
 * @property {Bytes} masks r'
 * @property {Bytes} openings r
 * @property {Bytes} nonces ω'
 * @property {Bytes} links R, from the one before the run.
 * @property {Bytes} linkNonces W
 */

/** The combs are shaped for about this many multiplications. A ballot's own are far smaller. */
var USES = 1000;

/** @type {Tables | undefined} */
var latest;

/**
 * @param {Definition} election
 * @returns {Tables} A thread builds them once, for all of its tasks in one election.
 */
function tablesFor(election) {
  if (latest && latest.election === election) return latest;
  var group = election.group;
  latest = {
    election: election,
    base: combs.forBase(group.curve, USES),
    key: combs.forKey(group.curve.group, election.key, USES),
    secondary: combs.forKey(group.curve.group, generators.list(group, -1, 1)[0], USES)
  };
  return latest;
}

/**
 * @param {Group} group
 * @param {Point[]} points
 * @param {Point[]} terms One for each.
 * @returns {Point[]}
 */
function addEach(group, points, terms) {
  return points.map(function (point, i) {
    return group.points.add(point, terms[i]);
  });
}

/**
 * @param {Group} group
 * @param {import('../format/group').Scalar[]} responses They are published.
 * @returns {string[]}
 */
function responseTexts(group, responses) {
  return responses.map(function (response) {
    return group.scalarText(response);
  });
}

exports.tablesFor = tablesFor;
exports.responseTexts = responseTexts;

exports.encrypt = {
  kind: 'shuffle-encrypt',
  /**
   * @param {Definition} election
   * @param {EncryptTask} task
   * @returns {{alphas: Bytes, betas: Bytes, commitments: Bytes, sums: Bytes[]}} The new ciphertexts in the input's
   *   order, the commitments in the output's, and this run's terms of t3, t4,1 and t4,2.
   */
  perform: function (election, task) {
    var group = election.group,
      law = group.curve.group,
      tables = tablesFor(election);
    var masks = columns.toScalars(group, task.masks),
      inputNonces = columns.toScalars(group, task.inputNonces);
    var maskTotal = runs.dot(group, inputNonces, masks);

    /** @type {(name: 'alpha' | 'beta', table: Table) => {column: Bytes, sum: Point}} */
    function reencrypt(name, table) {
      var points = task.inputs.map(function (input) {
        return group.readCurvePoint(input[name], "an input's " + name);
      });
      return {
        column: columns.ofPoints(group, addEach(group, table.multiplyMany(masks), points)),
        sum: group.points.add(secretSum.sum(law, points, inputNonces), table.multiply(maskTotal))
      };
    }

    var alphas = reencrypt('alpha', tables.base),
      betas = reencrypt('beta', tables.key);
    var bases = generators.list(group, task.start, masks.length);
    var commitments = addEach(group, tables.base.multiplyMany(columns.toScalars(group, task.openings)), bases);
    var ofBases = secretSum.sum(law, bases, columns.toScalars(group, task.nonces));
    return {
      alphas: alphas.column,
      betas: betas.column,
      commitments: columns.ofPoints(group, commitments),
      sums: runs.writeSums(group, [ofBases, betas.sum, alphas.sum])
    };
  }
};

exports.chain = {
  kind: 'shuffle-chain',
  /**
   * @param {Definition} election
   * @param {ChainTask} task
   * @returns {{chain: string[], announced: string[]}} Each c-hat and each t-hat.
   */
  perform: function (election, task) {
    var group = election.group,
      tables = tablesFor(election);
    var permuted = columns.toScalars(group, task.permuted),
      products = columns.toScalars(group, task.product);
    permuted.forEach(function (u, i) {
      products.push(group.scalars.multiply(products[i], u));
    });
    var productNonces = columns.toScalars(group, task.nonces).map(function (nonce, i) {
      return group.scalars.multiply(nonce, products[i]);
    });
    var ofBase = columns.toScalars(group, task.links).concat(columns.toScalars(group, task.linkNonces));
    var ofSecondary = products.slice(1).concat(productNonces);
    var points = addEach(group, tables.base.multiplyMany(ofBase), tables.secondary.multiplyMany(ofSecondary));
    var texts = group.pointTexts(points);
    return { chain: texts.slice(0, permuted.length), announced: texts.slice(permuted.length) };
  }
};

exports.respond = {
  kind: 'shuffle-respond',
  /**
   * @param {Definition} election
   * @param {RespondTask} task
   * @returns {{ofLinks: string[], ofPermuted: string[], sums: Bytes}} Each s-hat, each s', and this run's terms of the
   *   secrets behind s1, s3 and s4.
   */
  perform: function (election, task) {
    var group = election.group,
      scalars = group.scalars;
    /** @type {(name: keyof RespondTask) => import('../format/group').Scalar[]} */
    var read = function (name) {
      return columns.toScalars(group, task[name]);
    };
    var c = read('challenge')[0],
      permuted = read('permuted'),
      openings = read('openings'),
      links = read('links');
    var ofPermuted = read('nonces').map(function (nonce, i) {
      return scalars.add(nonce, scalars.multiply(c, permuted[i]));
    });
    var ofLinks = read('linkNonces').map(function (nonce, i) {
      var opened = scalars.add(nonce, scalars.multiply(c, links[i + 1]));
      return scalars.subtract(opened, scalars.multiply(ofPermuted[i], links[i]));
    });
    var sums = [
      fold(openings, scalars.add),
      runs.dot(group, openings, permuted),
      runs.dot(group, read('masks'), read('challenges'))
    ];
    return {
      ofLinks: responseTexts(group, ofLinks),
      ofPermuted: responseTexts(group, ofPermuted),
      sums: columns.ofScalars(group, sums)
    };
  }
};

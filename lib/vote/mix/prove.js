'use strict';

// Shuffles one question's ciphertexts and proves it: the specification's GenShuffle and GenShuffleProof, with its
// names. G is the generator, Y the election key, and h and h[i] are the independent generators. The result has the
// specification's distribution, but is reached in an order that lets tasks work side by side:
//
// - Ciphertexts are encrypted again in the input's order, and commitments r[i] G + h[i] are made in the output's. Only
//   their bytes then pass through the permutation.
// - The nonces ω' are drawn in the input's order and permuted too. So the sum of ω'[i] α'[i] in t4 is a sum over the
//   public input, plus a multiple of G. The same holds for β and Y.
// - The chain c-hat[i] = r-hat[i] G + u'[i] c-hat[i - 1] is R[i] G + U[i] h, where U[i] is the product of u' up to i
//   and R[i] = r-hat[i] + u'[i] R[i - 1], from R[0] = 0. Uniform r-hat give uniform R, so R is drawn instead.
// - Likewise t-hat[i] is W[i] G + ω'[i] U[i - 1] h, where W[i] = ω-hat[i] + ω'[i] R[i - 1] is drawn. Then
//   s-hat[i] = W[i] + c R[i] - s'[i] R[i - 1], and the secret behind s2 is R[N].

var bytes = require('../../support/bytes');
var columns = require('./columns');
var permutations = require('./permutation');
var rounds = require('../proof/rounds');
var runs = require('./runs');
var tasks = require('./prover-tasks');
var transcript = require('./transcript');

/** @typedef {import('../../support/bytes').Bytes} Bytes */
/** @typedef {import('../setup/definition').Definition} Definition */
/** @typedef {import('./wire').Ciphertext} Ciphertext */
/** @typedef {import('./transcript').Claim} Claim */
/** @typedef {ReturnType<typeof draw>} Secrets */
/** @typedef {{challenges: Bytes, permuted: Bytes}} Challenges The columns u and u'. */
/** @typedef {{outputs: Ciphertext[], proof: import('./wire').Proof}} Shuffled */
/**
 * @template T
 * @typedef {import('../proof/rounds').Work<T>} Work
 */

/**
 * All of the randomness. Its result defines the type Secrets, whose columns prover-tasks.js names.
 * @param {import('../format/group').Group} group
 * @param {number} count
 */
function draw(group, count) {
  var permutation = permutations.draw(count);
  var inputNonces = columns.random(group, count);
  return {
    permutation: permutation,
    inputNonces: inputNonces,
    nonces: permutations.apply(permutation, inputNonces),
    masks: columns.random(group, count),
    openings: columns.random(group, count),
    links: bytes.join([bytes.allocate(group.scalars.width), columns.random(group, count)]),
    linkNonces: columns.random(group, count),
    /** ω1 to ω4 */
    omegas: group.randomScalars(4)
  };
}

/**
 * @param {Definition} election
 * @param {Ciphertext[]} inputs
 * @param {Secrets} secrets
 * @returns {Work<{claim: Claim, announced: string[]}>} The announced points are t1, t2, t3, t4,1 and t4,2.
 */
function encrypt(election, inputs, secrets) {
  var group = election.group;
  var list = runs.split(inputs.length, function (start, end) {
    return {
      start: start,
      inputs: inputs.slice(start, end),
      masks: columns.slice(group, secrets.masks, start, end),
      inputNonces: columns.slice(group, secrets.inputNonces, start, end),
      openings: columns.slice(group, secrets.openings, start, end),
      nonces: columns.slice(group, secrets.nonces, start, end)
    };
  });
  return rounds.map(rounds.ask('Shuffling', tasks.encrypt, list), function (results) {
    /** @type {(name: 'alphas' | 'betas' | 'commitments', move: typeof permutations.apply) => string[]} */
    var publish = function (name, move) {
      return columns.toPointTexts(group, move(secrets.permutation, bytes.join(runs.pluck(results, name))));
    };
    var betas = publish('betas', permutations.apply);
    var outputs = publish('alphas', permutations.apply).map(function (alpha, i) {
      return { alpha: alpha, beta: betas[i] };
    });
    var tables = tasks.tablesFor(election);
    var t = tables.base.multiplyMany(secrets.omegas);
    var firsts = [t[2], group.points.negate(tables.key.multiply(secrets.omegas[3])), group.points.negate(t[3])];
    return {
      claim: { inputs: inputs, outputs: outputs, commitments: publish('commitments', permutations.undo) },
      announced: group.pointTexts([t[0], t[1]].concat(runs.addSums(group, firsts, runs.pluck(results, 'sums'))))
    };
  });
}

/**
 * @param {Definition} election
 * @param {Claim} claim
 * @param {Secrets} secrets
 * @returns {Challenges}
 */
function challenge(election, claim, secrets) {
  var seed = transcript.seed(election, claim);
  var parts = runs.split(claim.inputs.length, function (start, end) {
    return columns.ofScalars(election.group, transcript.challenges(election.group, seed, start, end));
  });
  var challenges = bytes.join(parts);
  return { challenges: challenges, permuted: permutations.apply(secrets.permutation, challenges) };
}

/**
 * @param {import('../format/group').Group} group
 * @param {Secrets} secrets
 * @param {Challenges} u
 * @returns {Work<{chain: string[], announced: string[]}>} Each c-hat and each t-hat.
 */
function commitToChain(group, secrets, u) {
  var product = group.scalars.one;
  var list = runs.split(secrets.permutation.count, function (start, end) {
    var task = {
      product: columns.ofScalars(group, [product]),
      permuted: columns.slice(group, u.permuted, start, end),
      nonces: columns.slice(group, secrets.nonces, start, end),
      links: columns.slice(group, secrets.links, start + 1, end + 1),
      linkNonces: columns.slice(group, secrets.linkNonces, start, end)
    };
    product = columns.toScalars(group, task.permuted).reduce(group.scalars.multiply, product);
    return task;
  });
  return rounds.map(rounds.ask('Proving the shuffle', tasks.chain, list), function (results) {
    return { chain: runs.join(runs.pluck(results, 'chain')), announced: runs.join(runs.pluck(results, 'announced')) };
  });
}

/**
 * @param {import('../format/group').Group} group
 * @param {Secrets} secrets
 * @param {Challenges} u
 * @param {import('../format/group').Scalar} c
 * @returns {Work<import('./wire').Response>}
 */
function respond(group, secrets, u, c) {
  var scalars = group.scalars,
    count = secrets.permutation.count;
  var list = runs.split(count, function (start, end) {
    return {
      challenge: columns.ofScalars(group, [c]),
      challenges: columns.slice(group, u.challenges, start, end),
      permuted: columns.slice(group, u.permuted, start, end),
      masks: columns.slice(group, secrets.masks, start, end),
      openings: columns.slice(group, secrets.openings, start, end),
      nonces: columns.slice(group, secrets.nonces, start, end),
      links: columns.slice(group, secrets.links, start, end + 1),
      linkNonces: columns.slice(group, secrets.linkNonces, start, end)
    };
  });
  return rounds.map(rounds.ask("Finishing the shuffle's proof", tasks.respond, list), function (results) {
    var sums = [scalars.zero, scalars.zero, scalars.zero];
    results.forEach(function (result) {
      sums = columns.toScalars(group, result.sums).map(function (term, i) {
        return scalars.add(sums[i], term);
      });
    });
    var lastLink = columns.toScalars(group, columns.slice(group, secrets.links, count, count + 1))[0];
    var responses = [sums[0], lastLink, sums[1], sums[2]].map(function (secret, i) {
      return scalars.add(secrets.omegas[i], scalars.multiply(c, secret));
    });
    var s = tasks.responseTexts(group, responses);
    var ofLinks = runs.join(runs.pluck(results, 'ofLinks')),
      ofPermuted = runs.join(runs.pluck(results, 'ofPermuted'));
    return [s[0], s[1], s[2], s[3], ofLinks, ofPermuted];
  });
}

/**
 * @param {Definition} election
 * @param {Ciphertext[]} inputs Their points are in the group.
 * @returns {Work<Shuffled>}
 */
exports.shuffle = function (election, inputs) {
  var group = election.group;
  var secrets = draw(group, inputs.length);
  return rounds.after(encrypt(election, inputs, secrets), function (first) {
    var claim = first.claim;
    var u = challenge(election, claim, secrets);
    return rounds.after(commitToChain(group, secrets, u), function (second) {
      var five = first.announced;
      /** @type {import('./wire').Announcement} */
      var t = [five[0], five[1], five[2], [five[3], five[4]], second.announced];
      var c = transcript.challenge(election, claim, t, second.chain);
      return rounds.map(respond(group, secrets, u, c), function (s) {
        return { outputs: claim.outputs, proof: [t, s, claim.commitments, second.chain] };
      });
    });
  });
};

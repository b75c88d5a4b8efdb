'use strict';

var boundaryOf = require('./api/boundary-of').boundaryOf;
var checkOptions = require('./support/options').check;
var definition = require('./vote/setup/definition');
var elections = require('./vote/election');
var trustees = require('./vote/setup/trustees');

/** @typedef {import('./vote/threshold/ceremony').Options} CeremonyOptions */
/** @typedef {import('./vote/threshold/ceremony').Report} Report */

/**
 * @param {object} entry A curve's module.
 * @returns {import('./scheme/curve').Curve}
 */
function curveOf(entry) {
  return boundaryOf(entry, 'group').curve();
}

var findGroup = require('./vote/format/group').finder({
  Ed25519: function () {
    return curveOf(require('./ed25519'));
  },
  p28224: function () {
    return curveOf(require('./p28224'));
  },
  p192: function () {
    return curveOf(require('./p192'));
  },
  p224: function () {
    return curveOf(require('./p224'));
  },
  p256: function () {
    return curveOf(require('./p256'));
  },
  p384: function () {
    return curveOf(require('./p384'));
  },
  p521: function () {
    return curveOf(require('./p521'));
  },
  secp256k1: function () {
    return curveOf(require('./secp256k1'));
  }
});

/**
 * @param {string} group "Ed25519", or a Weierstrass curve's name such as "p28224".
 * @returns {{secret: string, message: string}} The text to keep, and the text to publish.
 */
exports.createTrustee = function (group) {
  return trustees.create(findGroup(group));
};

// The calls on trustees below load their code when they are made, since verifying a ballot needs none of it.

/**
 * The key ceremony's first step.
 * @param {{group: string, threshold: number, size: number, index: number}} place
 * @returns {{seed: string, message: string}} The text to keep, and the certificate to publish.
 */
exports.joinCeremony = function (place) {
  return require('./vote/threshold/ceremony').join(findGroup, place);
};

/**
 * The second step.
 * @param {string} seed
 * @param {readonly string[]} certificates
 * @param {{names?: readonly string[]}} [options]
 * @returns {Report & {index: number}} The polynomial to publish, and the fingerprint to compare.
 */
exports.dealShares = function (seed, certificates, options) {
  return require('./vote/threshold/ceremony').deal(findGroup, seed, certificates, options);
};

/**
 * The third step.
 * @param {string} seed
 * @param {readonly string[]} polynomials
 * @param {string} fingerprint
 * @param {CeremonyOptions} [options]
 * @returns {Report & {index: number, secret: string}} The secret to keep, and the verification key to publish.
 */
exports.acceptShares = function (seed, polynomials, fingerprint, options) {
  return require('./vote/threshold/ceremony').accept(findGroup, seed, polynomials, fingerprint, options);
};

/**
 * The last step, which needs no secret.
 * @param {readonly string[]} messages All polynomials and verification keys.
 * @param {CeremonyOptions} [options]
 * @returns {Report} The outcome, which stands among an election's trustees.
 */
exports.concludeCeremony = function (messages, options) {
  return require('./vote/threshold/ceremony').conclude(findGroup, messages, options);
};

/**
 * @param {readonly string[]} messages One for each mandatory trustee and each threshold group.
 * @param {{names?: readonly string[]}} [options]
 * @returns {import('./vote/setup/roles').Summary[]}
 */
exports.describeTrustees = function (messages, options) {
  return require('./vote/setup/roles').describe(findGroup, messages, options);
};

/**
 * @param {string} secret
 * @param {readonly string[]} messages
 * @param {{election?: string, fingerprint?: string}} [options]
 * @returns {import('./vote/setup/roles').Role}
 */
exports.confirmTrustee = function (secret, messages, options) {
  return require('./vote/setup/roles').confirm(findGroup, secret, messages, options);
};

/**
 * @param {import('./vote/setup/definition').Template} template
 * @returns {string} The election's text, to publish exactly as it is.
 */
exports.createElection = function (template) {
  return definition.write(findGroup, template);
};

/**
 * @param {string} text
 * @param {{table?: string | object}} [options] The election key's table. It is built when needed if not given.
 * @returns {import('./vote/election').Election}
 */
exports.loadElection = function (text, options) {
  return elections.create(definition.read(findGroup, text, checkOptions(options, ['table']).table));
};

/**
 * @param {string} election Its text. The group must be Ed25519.
 * @param {import('./vote/count/record').PublicRecord} record A whole one, which is verified first.
 * @param {(bytes: import('./support/bytes').Bytes) => void} write Takes each piece of the Belenios archive in turn.
 * @returns {void}
 */
exports.exportArchive = function (election, record, write) {
  require('./vote/archive').exportRecord(findGroup, election, record, write);
};

/**
 * @param {import('./vote/archive').Given} archive A Belenios archive's bytes, or `{ length, read(start, length) }`.
 * @returns {ReturnType<typeof import('./vote/archive').verify>}
 */
exports.verifyArchive = function (archive) {
  return require('./vote/archive').verify(findGroup, archive);
};

require('./vote/background/worker').serveIfAsked(findGroup);

'use strict';

// The packages that have a drop-in, and the tarballs that a project keeps of them.

/**
 * @typedef {object} DropIn
 * @property {number} major The major version that it replaces.
 * @property {string} difference How an earlier major version may break on it.
 * @property {Record<string, number>} tested Dependants that ask for an earlier major version and run on it all the
 *   same, each with its own major version. test/compat/switch.install.js runs them.
 */

/** @type {Record<string, DropIn>} */
const DROP_INS = {
  elliptic: { major: 6, difference: 'versions before 6 have other calls and another bn.js', tested: {} },
  tweetnacl: {
    major: 1,
    difference: 'version 0 gives false for a forged box, where 1 gives null',
    tested: { 'bcrypt-pbkdf': 1, sshpk: 1 }
  },
  'tiny-secp256k1': { major: 2, difference: 'version 1 returns Buffers, where 2 returns Uint8Arrays', tested: {} }
};

const VENDOR = 'vendor';
const TARBALL = new RegExp(
  `^file:(?:\\./)?${VENDOR}/ecc28(?:-(${Object.keys(DROP_INS).join('|')}))?-\\d+\\.\\d+\\.\\d+[\\w.-]*\\.tgz$`
);

/**
 * Recognises a dependency on one of our tarballs, whether the command made it or a user packed it by hand.
 * @param {unknown} spec
 * @returns {string | undefined} "ecc28", or the name of the package that the tarball replaces.
 */
function vendoredName(spec) {
  const match = typeof spec === 'string' && TARBALL.exec(spec);
  return match ? (match[1] ?? 'ecc28') : undefined;
}

/** @type {(name: string) => string} The name of our package that stands for this one. */
const ourName = (name) => (name === 'ecc28' ? name : `ecc28-${name}`);

module.exports = { DROP_INS, VENDOR, ourName, vendoredName };

'use strict';

const PARTS = [
  './bytes',
  './ciphers',
  './groups',
  './schemes',
  './oprf',
  './keys',
  './tokens',
  './vote',
  './ceremony',
  './mix',
  './tiny-secp256k1',
  './tweetnacl'
];

exports.CASES = PARTS.flatMap((part) => require(part).CASES);
exports.CONTROLS = require('./groups').CONTROLS;

exports.caseNamed = (name) => {
  const found = exports.CASES.filter((testCase) => testCase.name === name);
  if (found.length !== 1) throw new Error(`${found.length} cases have the name "${name}"`);
  return found[0];
};

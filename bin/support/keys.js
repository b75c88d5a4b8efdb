'use strict';

const keys = require('../../lib/keys');
const { about, readBytes } = require('./files');

// keys.parse has the real limit, and a better message. This one stops the reading of a huge file.
const MAX_KEY_FILE = 1 << 20;

const WEIERSTRASS = ['p28224', 'p192', 'p224', 'p256', 'p384', 'p521', 'secp256k1'];

const loadCurve = (name) => require(`../../lib/${name}`);

/** Reads a key file in any form that keys.parse takes. */
function readKey(file) {
  const bytes = readBytes(file, MAX_KEY_FILE);
  return about(file, () => keys.parse(bytes));
}

module.exports = { MAX_KEY_FILE, WEIERSTRASS, loadCurve, readKey };

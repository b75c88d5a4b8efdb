'use strict';

var scheme = require('./scheme/x25519');

module.exports = { name: 'x25519', keygen: scheme.keygen, getPublicKey: scheme.getPublicKey, ecdh: scheme.ecdh };

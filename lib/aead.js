'use strict';

exports.aesGcm = require('./cipher/aes-gcm').aesGcm;
exports.chacha20Poly1305 = require('./cipher/chacha20-poly1305').chacha20Poly1305;
exports.xsalsa20Poly1305 = require('./cipher/xsalsa20-poly1305').xsalsa20Poly1305;

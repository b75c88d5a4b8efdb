'use strict';

// Node 4 and browserify do not read `exports`.
var job = require('./job');
var ecc28 = require('ecc28');

if (ecc28.p256 !== require('ecc28/lib/p256')) throw new Error('ecc28/lib/p256 is a second copy');
console.log(job(require('ecc28/lib/p28224'), ecc28.p256, require('ecc28/lib/utils.js')));

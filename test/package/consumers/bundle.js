'use strict';

var ecc28 = require('ecc28/dist/ecc28.min.js');

console.log(require('./job')(ecc28.p28224, ecc28.p256, ecc28.utils));

'use strict';

console.log(require('./job')(require('ecc28/p28224'), require('ecc28/p256'), require('ecc28').utils));

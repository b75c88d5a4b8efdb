'use strict';

// What browserify's crypto is made of. The test writes input.json.
var browserifySign = require('browserify-sign');
var createEcdh = require('create-ecdh');
var input = require('./input.json');

var ecdh = createEcdh('prime256v1').setPrivateKey(input.secret, 'hex');
var signature = browserifySign.createSign('sha256').update('hello').sign(input.privateKey, 'hex');

console.log(
  JSON.stringify({
    shared: ecdh.computeSecret(input.peer, 'hex', 'hex'),
    signature: signature,
    isValid: browserifySign.createVerify('sha256').update('hello').verify(input.publicKey, signature, 'hex')
  })
);

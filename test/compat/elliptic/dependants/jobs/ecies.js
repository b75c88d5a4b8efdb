'use strict';

const assert = require('node:assert/strict');
const { nodeEcdh } = require('../support');

const eccrypto = async (library, { a, b, digest }) => {
  const pub = library.getPublic(a),
    signature = await library.sign(a, digest);
  const box = await library.encrypt(pub, digest, { ephemPrivateKey: b, iv: digest.subarray(0, 16) });
  assert.deepEqual(pub, nodeEcdh(a).getPublicKey());
  assert.deepEqual(await library.decrypt(a, box), digest);
  assert.equal(await library.verify(library.getPublicCompressed(a), digest, signature), null);
  await assert.rejects(library.verify(pub, b, signature), /Bad signature/);
  return [signature, box, await library.derive(b, pub), await library.sign(a, digest.subarray(0, 20))];
};

exports['eccrypto/browser'] = eccrypto;
exports['@toruslabs/eccrypto'] = eccrypto;

// Each answer is the first half of the SHA-256 of what noble-curves gives for the same input.
(function () {
  'use strict';

  // Public key, signature and shared secret.
  var WEIERSTRASS = {
    p28224: [
      '89c07373736541c949cc0e5ec3f702ef',
      '99cd82fc60cededdf9145ad8f8c214fc',
      '240f061f6775dbc680197afb9952f40d'
    ],
    p192: ['8e13e2c0a72a62b22597f960e533b36d', '7f3b232686b755cf6af90d39bc54eef3', 'de371556fcc362aa7656f2677b6fa3cf'],
    p224: ['8bd86916520268c824ee22a4b6898ada', 'c49577d5f446ced36883b1cc44d6607e', '9df9c25a92911899e3254d9db969f86a'],
    p256: ['f1a5dcda5278e4c4990fbc23bcb29fc1', 'b5a62dab4f41ad4461f96860d67bf1ce', 'f2d70ff4b49b77e90b0c4d5d439b6436'],
    p384: ['8942e2788f5c8911b2c44130280c9e42', '82375afc38b4253b7534291b8cb27acf', '6878b795f984d64e24d347e18090da5d'],
    p521: ['7921794258479d67594f3b386310644c', 'b9664df369128792fcf2a5fd3d727524', '2967f55bd532a4f0fc2849c50790528e'],
    secp256k1: [
      'dcb4b14a69563012c5c48100101e4f25',
      '967ef2f09a4fab7a3edc6d93867d07e4',
      '8dc61d1519dd6772ea87698250912b07'
    ]
  };
  var HASHED_POINTS = {
    p256: 'dd1772d4c18293825d023405746a969d',
    secp256k1: '41f263e5eadaaa4a04cda62282021437',
    ed25519: '99fbf9d2bf4f81d705e0beb3d0b3ed02',
    ristretto255: 'ea5967358c3fb9a8882db2533bd8544d'
  };
  var OPRF_OUTPUTS = {
    ristretto255: '81ccdcd498d35e8ff21ace34f5ec2a57',
    p256: 'd9b4b3f85fdda812db1ee080a0181732'
  };

  function pattern(length, seed) {
    var bytes = [0];
    while (bytes.length < length) bytes.push((bytes.length * 37 + seed) & 255);
    return bytes;
  }

  function checkBytes(label, bytes, expected) {
    check(label, ecc28.utils.toHex(ecc28.hash.sha256(bytes)).slice(0, 32), expected);
  }

  var message = pattern(20, 5),
    key = pattern(32, 1);

  Object.keys(WEIERSTRASS).forEach(function (name) {
    var curve = ecc28[name],
      width = curve.Scalar.from(0).toBytes().length,
      secretKey = pattern(width, 1);
    var publicKey = curve.getPublicKey(secretKey),
      signature = curve.sign(message, secretKey);
    checkBytes(name + ' public key', publicKey, WEIERSTRASS[name][0]);
    checkBytes(name + ' signature', signature, WEIERSTRASS[name][1]);
    checkBytes(name + ' signer', curve.signer(secretKey).sign(message), WEIERSTRASS[name][1]);
    checkBytes(name + ' shared secret', curve.ecdh(pattern(width, 2), publicKey), WEIERSTRASS[name][2]);
    check(name + ' verifies', curve.verify(signature, message, publicKey), true);
    check(name + ' refuses another message', curve.verify(signature, key, publicKey), false);
  });

  var schnorr = ecc28.secp256k1.schnorr,
    schnorrSignature = schnorr.sign(message, key, key);
  checkBytes('Schnorr signature', schnorrSignature, '63524ed46df650c5440f39dc53798322');
  checkBytes('Schnorr signer', schnorr.signer(key).sign(message, key), '63524ed46df650c5440f39dc53798322');
  check('Schnorr verifies', schnorr.verifyBatch([schnorrSignature], [message], [schnorr.getPublicKey(key)]), true);

  var edSignature = ecc28.ed25519.sign(message, key);
  checkBytes('Ed25519 signature', edSignature, 'f6ec1edbb6cef9d8743cbd44676d057d');
  checkBytes('Ed25519 signer', ecc28.ed25519.signer(key).sign(message), 'f6ec1edbb6cef9d8743cbd44676d057d');
  check('Ed25519 verifies', ecc28.ed25519.verify(edSignature, message, ecc28.ed25519.getPublicKey(key)), true);
  var peer = ecc28.x25519.getPublicKey(pattern(32, 2));
  checkBytes('X25519 shared secret', ecc28.x25519.ecdh(key, peer), 'bbef383615113c5a735ab8430ffadb71');

  ['p256', 'ed25519'].forEach(function (name) {
    var point = ecc28[name].Point.BASE.double();
    var moved = ecc28.affine.toPoint(ecc28[name], ecc28.affine.fromPoint(point));
    check(name + ' by its coordinates', ecc28.utils.toHex(moved.toBytes()), ecc28.utils.toHex(point.toBytes()));
  });

  Object.keys(HASHED_POINTS).forEach(function (name) {
    checkBytes(name + ' hashed point', ecc28.hashToCurve(ecc28[name], message, [1]).toBytes(), HASHED_POINTS[name]);
  });

  ecc28.utils.setRandomSource(ecc28.utils.seededRandom(key));

  Object.keys(OPRF_OUTPUTS).forEach(function (name) {
    var voprf = ecc28.oprf[name].voprf,
      keys = voprf.deriveKeyPair(key, message),
      request = voprf.blind(message);
    var reply = voprf.blindEvaluate(keys.secretKey, keys.publicKey, request.blinded);
    var output = voprf.finalize(message, request.blind, reply.evaluated, request.blinded, keys.publicKey, reply.proof);
    checkBytes(name + ' OPRF output', output, OPRF_OUTPUTS[name]);
  });

  var election = ecc28.elgamal.keygen(ecc28.p28224);
  var table = ecc28.p28224.loadTable(JSON.stringify(ecc28.p28224.precompute(election.publicKey)), election.publicKey);
  var total = ecc28.elgamal.add(ecc28.elgamal.encrypt(table, 20), ecc28.elgamal.encrypt(table, 8));
  check('ElGamal total', ecc28.elgamal.decrypt(election.secretKey, total, 100), 28);
})();

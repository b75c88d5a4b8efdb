'use strict';

// The main job, as each consumer runs it: a key's table goes to JSON and back, and multiplies; a message is signed.
module.exports = function job(p28224, p256, utils) {
  var key = p28224.Point.BASE.multiply(p28224.Scalar.from('0x1234'));
  var table = p28224.loadTable(JSON.stringify(p28224.precompute(key)), key);
  var keys = p256.keygen();
  var message = utils.fromUtf8('sample');
  var verified = p256.verify(p256.sign(message, keys.secretKey), message, keys.publicKey);
  return utils.toHex(table.multiply(p28224.Scalar.from(250)).toBytes()) + ' ' + verified;
};

'use strict';

// JSON Web Keys: RFC 7518 section 6.2 (EC), RFC 8037 (OKP) and RFC 8812 (secp256k1).

var base64 = require('../support/base64');
var support = require('../support/bytes');
var error = require('../support/errors').error;
var catalog = require('./curves');
var json = require('./json');
var checkKey = require('./key').check;
var refusal = require('./refusals').refusal;

/** @typedef {import('./curves').Curve} Curve */
/** @typedef {import('./key').Key} Key */
/** @typedef {{kty: 'EC' | 'OKP', crv: string, x: string, y?: string, d?: string}} Jwk */

/**
 * @param {Record<string, any>} object A JWK, or a set of one.
 * @returns {Record<string, any>}
 */
function onlyKey(object) {
  var set = object.keys;
  if (object.kty !== undefined || !Array.isArray(set)) return object;
  if (set.length === 1 && json.isObject(set[0])) return set[0];
  throw error('ERR_FORMAT', 'input is a JWK set of ' + set.length + ' entries: give one key from its "keys"');
}

/**
 * @param {Curve[]} curves
 * @param {Record<string, any>} object Members that do not hold the key itself are ignored.
 * @returns {Key}
 */
exports.read = function (curves, object) {
  var jwk = onlyKey(object);
  if (jwk.kty === 'RSA') throw refusal('rsa');
  if (jwk.kty === 'oct') throw refusal('symmetric');
  if (jwk.kty !== 'EC' && jwk.kty !== 'OKP') throw error('ERR_FORMAT', 'a JWK\'s "kty" must be "EC" or "OKP"');
  if (jwk.crv === 'Ed448') throw refusal('ed448');
  if (jwk.crv === 'X448') throw refusal('x448');
  // Key vaults still use the name from before RFC 8812.
  var curve = catalog.find(curves, 'crv', jwk.crv === 'P-256K' ? 'secp256k1' : jwk.crv);
  if (!curve) throw error('ERR_FORMAT', 'a JWK\'s "crv" must be one of ' + catalog.choices('crv'));
  if (curve.weierstrass !== (jwk.kty === 'EC')) {
    throw error('ERR_FORMAT', 'a JWK\'s "kty" cannot be "' + jwk.kty + '" on ' + curve.crv);
  }
  var size = curve.size;

  /**
   * @param {string} member
   * @returns {import('../support/bytes').Bytes}
   */
  function decode(member) {
    var name = 'the JWK\'s "' + member + '"';
    if (typeof jwk[member] !== 'string') throw error('ERR_FORMAT', name + ' is missing or is not a string');
    return support.check(base64.decode(jwk[member], name), name, size);
  }
  var publicKey = curve.weierstrass ? support.join([[4], decode('x'), decode('y')]) : decode('x');
  return checkKey(curve, json.isAbsent(jwk.d) ? undefined : decode('d'), [publicKey]);
};

/**
 * @param {Curve} curve
 * @param {Key} key
 * @returns {Jwk}
 */
exports.write = function (curve, key) {
  var size = curve.size, start = curve.weierstrass ? 1 : 0;
  /** @type {Jwk} */
  var jwk = {
    kty: curve.weierstrass ? 'EC' : 'OKP',
    crv: curve.crv,
    x: base64.encodeUrl(support.slice(key.publicKey, start, start + size))
  };
  if (curve.weierstrass) jwk.y = base64.encodeUrl(support.slice(key.publicKey, 1 + size, 1 + 2 * size));
  if (key.secretKey) jwk.d = base64.encodeUrl(key.secretKey);
  return jwk;
};

'use strict';

// The drop-in for tweetnacl. Keys, plaintexts, what is hashed or compared, and every operand of the field and point
// helpers are secrets. Whether a tag holds is public.

const { traced } = require('./common');

const NONCE = new Uint8Array(24).fill(9);
const PEER = new Uint8Array(32).fill(9);
const MESSAGE = Buffer.from('a public message');
const SIGMA = Buffer.from('expand 32-byte k');
/** More than a block of Salsa20, and no whole number of Poly1305's. */
const LENGTH = 70;

/** `argumentsOf` takes the secret, the package and `accepts`. The result includes the arguments, as outputs. */
function add(name, argumentsOf, options) {
  const prepare = ({ ecc, secret, accepts }) => {
    const nacl = ecc.tweetnacl;
    const args = argumentsOf(secret, nacl, accepts);
    const fn = name
      .split(' ')[0]
      .split('.')
      .reduce((owner, member) => owner[member], nacl);
    ecc.utils.setRandomSource((length) => secret.bytes(length));
    return () => [fn(...args), args];
  };
  return traced(`tweetnacl.${name}`, prepare, options);
}

const low = (name, argumentsOf, options) => add(`lowlevel.${name}`, argumentsOf, options);

const zeros = (length) => new Uint8Array(length);
const padded = (length, bytes) => Buffer.concat([zeros(length), bytes]);
const key = (secret) => secret.bytes(32);
const text = (secret) => secret.bytes(LENGTH);
const signingKey = (secret, nacl) => nacl.sign.keyPair.fromSeed(key(secret)).secretKey;

/** A copy with a wrong byte among the first 16, in another place for each secret. */
function spoilt(secret, bytes) {
  const at = secret.pick([0, 15, 1, 8, 4]);
  return bytes.with(at, bytes[at] ^ 0x10);
}

/** Two arrays that are equal for some secrets, and differ in various places for the others. */
function compared(secret, length) {
  const bytes = secret.bytes(length);
  return [bytes, secret.pick([spoilt(secret, bytes), bytes, spoilt(secret, bytes).reverse()])];
}

/** A sealed text, its nonce, and the keys that open it. */
function sealed(secret, seal, ...keys) {
  return [seal(text(secret), NONCE, ...keys), NONCE, ...keys];
}

const inSecretbox = (secret, nacl) => sealed(secret, nacl.secretbox, key(secret));
const inBox = (secret, nacl) => sealed(secret, nacl.box, PEER, key(secret));

function withWrongTag(secret, nacl) {
  const [box, ...rest] = inSecretbox(secret, nacl);
  return [spoilt(secret, box), ...rest];
}

const highLevel = [
  add('randomBytes', () => [32]),
  add('hash', (secret) => [text(secret)]),
  add('verify', (secret) => compared(secret, 40)),
  ...['secretbox', 'box.after'].map((name) => add(name, (secret) => [text(secret), NONCE, key(secret)])),
  ...['secretbox.open', 'box.open.after', 'box.after.open'].map((name) => add(name, inSecretbox)),
  add('secretbox.open with a wrong byte in the tag', withWrongTag),
  add('scalarMult', (secret) => [key(secret), PEER]),
  add('scalarMult of a point of small order', (secret) => [key(secret), zeros(32)], { wide: true }),
  add('scalarMult.base', (secret) => [key(secret)]),
  add('box', (secret) => [text(secret), NONCE, PEER, key(secret)]),
  add('box.open', inBox),
  add('box.before', (secret) => [PEER, key(secret)]),
  add('box.keyPair', () => []),
  add('box.keyPair.fromSecretKey', (secret) => [key(secret)]),
  ...['sign', 'sign.detached'].map((name) => add(name, (secret, nacl) => [MESSAGE, signingKey(secret, nacl)])),
  add('sign.keyPair', () => []),
  add('sign.keyPair.fromSeed', (secret) => [key(secret)]),
  add('sign.keyPair.fromSecretKey', (secret) => [secret.bytes(64)])
];

// NaCl's C interface has 32 zeros before a plaintext, and 16 before a sealed one.
const sealing = (secret, ...keys) => [zeros(32 + LENGTH), padded(32, text(secret)), 32 + LENGTH, NONCE, ...keys];
const opening = ([box, ...rest]) => [zeros(32 + LENGTH), padded(16, box), 32 + LENGTH, ...rest];

const symmetric = [
  low('crypto_core_hsalsa20', (secret) => [zeros(32), secret.bytes(16), key(secret), SIGMA]),
  ...['crypto_stream', 'crypto_stream_salsa20'].flatMap((name) => [
    low(name, (secret) => [zeros(LENGTH), 0, LENGTH, NONCE, key(secret)]),
    low(`${name}_xor`, (secret) => [zeros(LENGTH), 0, text(secret), 0, LENGTH, NONCE, key(secret)])
  ]),
  low('crypto_onetimeauth', (secret) => [zeros(16), 0, text(secret), 0, LENGTH, key(secret)]),
  low('crypto_onetimeauth_verify', (secret, { lowlevel }) => {
    const [tag, rest] = [zeros(16), [0, text(secret), 0, LENGTH, key(secret)]];
    lowlevel.crypto_onetimeauth(tag, ...rest);
    return [secret.pick([tag, spoilt(secret, tag)]), ...rest];
  }),
  ...[16, 32].map((length) =>
    low(`crypto_verify_${length}`, (secret) => compared(secret, length).flatMap((bytes) => [bytes, 0]))
  ),
  ...['crypto_secretbox', 'crypto_box_afternm'].map((name) => low(name, (secret) => sealing(secret, key(secret)))),
  low('crypto_secretbox_open', (secret, nacl) => opening(inSecretbox(secret, nacl))),
  low('crypto_secretbox_open with a wrong byte in the tag', (secret, nacl) => opening(withWrongTag(secret, nacl))),
  low('crypto_hash', (secret) => [zeros(64), text(secret), LENGTH])
];

const publicKey = [
  low('crypto_scalarmult', (secret) => [zeros(32), key(secret), PEER]),
  low('crypto_scalarmult_base', (secret) => [zeros(32), key(secret)]),
  low('crypto_box_beforenm', (secret) => [zeros(32), PEER, key(secret)]),
  low('crypto_box', (secret) => sealing(secret, PEER, key(secret))),
  low('crypto_box_open', (secret, nacl) => opening(inBox(secret, nacl))),
  low('crypto_box_keypair', () => [zeros(32), zeros(32)]),
  low('crypto_sign', (secret, nacl) => [zeros(64 + MESSAGE.length), MESSAGE, MESSAGE.length, signingKey(secret, nacl)]),
  low('crypto_sign_keypair', () => [zeros(32), zeros(64)]),
  low('crypto_sign_keypair from a seed', (secret) => [zeros(32), secret.bytes(64), true], { wide: true })
];

const gf = () => new Float64Array(16);
const blankPoint = () => [gf(), gf(), gf(), gf()];

/** Limbs of either sign, and of a size that uncarried sums reach. */
function limbs(secret, count = 16) {
  const [bytes, factor] = [Buffer.from(secret.bytes(2 * count)), secret.pick([1, -1, 1, 3, -4])];
  return Float64Array.from({ length: count }, (_, i) => factor * bytes.readUInt16LE(2 * i));
}

/** A secret multiple of the generator, which may be the identity unless it is to be odd. */
function point(secret, { lowlevel }, isOdd = false) {
  const scalar = key(secret);
  scalar[0] |= isOdd;
  const made = blankPoint();
  lowlevel.scalarbase(made, scalar);
  return made;
}

const helpers = [
  low('gf', (secret) => [limbs(secret)]),
  low('pack25519', (secret) => [zeros(32), limbs(secret)]),
  low('unpack25519', (secret) => [gf(), key(secret)]),
  ...['A', 'Z', 'M'].map((name) => low(name, (secret) => [gf(), limbs(secret), limbs(secret)])),
  ...['S', 'pow2523', 'set25519'].map((name) => low(name, (secret) => [gf(), limbs(secret)])),
  low('modL', (secret) => [zeros(32), limbs(secret, 64)]),
  low('add', (secret, nacl) => [point(secret, nacl), point(secret, nacl)]),
  low('scalarbase', (secret) => [blankPoint(), key(secret)]),
  low('scalarmult', (secret, nacl, accepts) => [blankPoint(), point(secret, nacl, accepts('identity')), key(secret)])
];

exports.CASES = [...highLevel, ...symmetric, ...publicKey, ...helpers];

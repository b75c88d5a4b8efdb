'use strict';

// The public functions that no case traces, by their paths in surface.js. A new function goes here only if no secret
// can reach it. Otherwise it gets a case in cases/, and a planted leak in mutants.js.

const { GROUPS, HASHES, WEIERSTRASS } = require('./cases/common');

const under = (owners, names) => owners.flatMap((owner) => names.split(' ').map((name) => owner + name));

/** bn28 is variable-time throughout, and is documented as being for public values. */
exports.isBn28 = (path) => /^bn28\b/.test(path);

exports.PATHS = [
  // Settings, and makers of objects that hold nothing yet.
  'hash.use',
  'utils.setRandomSource',
  'defineCurve',
  // What it returns is the code of keys, jws, jwt and jwe, which have their cases.
  'forCurves',
  // What it returns is the code of a curve from defineCurve, which has its cases.
  'dropIn.withoutKernels',
  'tweetnacl.setPRNG',
  'hpke.suite',
  ...under(
    HASHES.map((name) => `hash.${name}`),
    '.create'
  ),
  ...under(['oprf.p256', 'oprf.ristretto255'], '.poprf'),

  // The classes serve instanceof, and throw when they are called.
  ...under(GROUPS, '.Point .Scalar'),

  // A point that is decoded is public, and so is the base of a table.
  ...under(GROUPS, '.Point.fromBytes .Point#toString .precompute .loadTable .useBaseTable'),
  ...under(GROUPS, '.precompute().toJSON .precompute().serialize .precompute().toString'),
  ...under(['ed25519'], '.Point#isTorsionFree .toX25519PublicKey'),

  // For public scalars. The trace of each must show a difference.
  ...under(GROUPS, '.Point#multiplyVartime .Point.multiScalarVartime .precompute().multiplyVartime'),

  // Signatures and public keys.
  ...under(WEIERSTRASS, '.verify .recoverPublicKey .convertSignature'),
  ...under(['ed25519', 'secp256k1.schnorr'], '.verify .verifyBatch'),
  'jwt.verifier().verify',
  'dropIn.verify',
  ...under(['tweetnacl'], '.sign.open .sign.detached.verify .lowlevel.crypto_sign_open'),
  ...under(['tinySecp256k1'], '.verify .verifySchnorr .recover'),
  ...under(
    ['tinySecp256k1'],
    '.isPoint .isPointCompressed .isXOnlyPoint .pointAdd .pointCompress .xOnlyPointFromPoint'
  ),

  // An election's public record.
  ...under(['vote'], '.concludeCeremony .describeTrustees .createElection .loadElection'),
  ...under(['vote.loadElection()'], '.createTable .createBox .tally .combine .verifyBallot .verifyAudit .verifyRecord'),
  ...under(['vote.loadElection()'], '.verifySlice .mergeSlices .standings'),
  ...under(['vote'], '.exportArchive .verifyArchive'),
  ...under(['vote.loadElection().createBox()'], '.cast .spoil .check .status .trackers'),

  // An audit publishes the choices and the randomness. The other two only let go of theirs.
  'vote.loadElection().prepareBallot().audit',
  'vote.loadElection().prepareBallot().discard',
  'vote.loadElection().prepareBallotAsync().cancel'
];

'use strict';

// Planted leaks. Each leaves every result right, and mutants.slow.js requires the trace to catch it. New code that
// handles secrets adds its own.
//
//   snippet   An expression or whole statements. It must occur once in the traced code, or once in functions named
//             `inside`.
//   becomes   What takes its place. `$&` stands for the snippet.
//   caughtBy  The name of a case that `npm test` runs.
//   kind      The first difference must be in the planted code, and be this: a branch, a case, an index, a
//             comparison of strings or a call of a built-in.
//   seenIn    In place of `kind`, for planted code that only calls a leaking function: the name of that function.

module.exports = [
  // Hashing.
  {
    leak: 'SHA-256 skips the schedule for a word that is zero',
    snippet: 'x = w[i - 15];',
    becomes: 'x = w[i - 15] ? w[i - 15] : 0;',
    caughtBy: 'hash.sha256',
    kind: 'branch'
  },
  {
    leak: 'SHA-512 takes a carry by a branch',
    snippet: '(p & q | (p | q) & ~low) >>> 31',
    becomes: '(low >>> 0) < (p >>> 0) ? 1 : 0',
    caughtBy: 'hash.sha512.create().update',
    kind: 'branch'
  },
  {
    leak: 'HMAC pads a zero byte of the key apart',
    snippet: 'shortKey[i] ^ mask',
    becomes: 'shortKey[i] ? $& : mask',
    caughtBy: 'hash.hmac with sha256',
    kind: 'branch'
  },
  {
    leak: 'the DRBG copies its output through a table',
    snippet: 'blocks.writeBytes(output, at, Math.min(at + size, length), v);',
    becomes: 'v[0] = [v[0] & ~1, v[0] | 1][v[0] & 1]; $&',
    caughtBy: 'utils.seededRandom()',
    kind: 'index'
  },

  // HKDF and the ciphers.
  {
    leak: 'HKDF copies its output through a table',
    snippet: 'block[i % size]',
    becomes: '[block[i % size] & 254, block[i % size] | 1][block[i % size] & 1]',
    caughtBy: 'hash.hkdf with sha256',
    kind: 'index'
  },
  {
    leak: 'AES looks up a bit in the S-box of a round',
    snippet: 'substitute(batch, i);',
    becomes: 'batch[i] = [batch[i] & ~1, batch[i] | 1][batch[i] & 1]; $&',
    caughtBy: 'aead.aesGcm().seal of aes-256-gcm',
    kind: 'index'
  },
  {
    leak: 'MixColumns reduces by a branch',
    snippet: 'ab ^= topAB;',
    becomes: 'if (topAB & 1) ab ^= 1; ab ^= topAB & ~1;',
    caughtBy: 'aead.aesGcm().seal of aes-256-gcm',
    kind: 'branch'
  },
  {
    leak: 'the key schedule of AES knows the S-box of zero',
    snippet: 'subWord(rotateRight(word, 8))',
    becomes: 'word ? $& : 0x63636363',
    caughtBy: 'aead.aesGcm of aes-128-gcm',
    kind: 'branch'
  },
  {
    leak: 'the key schedule of AES-256 looks up a bit',
    snippet: 'word = subWord(word);',
    becomes: 'word = subWord(word & ~1 | [0, 1][word & 1]);',
    caughtBy: 'aead.aesGcm of aes-256-gcm',
    kind: 'index'
  },
  {
    leak: 'GHASH reduces from a table',
    snippet: 'z6 << 31',
    becomes: '[0, 1 << 31][z6 & 1]',
    caughtBy: 'aead.aesGcm().seal of aes-256-gcm',
    kind: 'index'
  },
  {
    leak: 'GHASH skips a product with zero',
    snippet: 'a2 * b2',
    becomes: 'b2 ? $& : 0',
    caughtBy: 'aead.aesGcm().open of aes-256-gcm',
    kind: 'branch'
  },
  {
    leak: 'ChaCha20 skips a word of the key that is zero',
    snippet: 'x4 + k0',
    becomes: 'k0 ? $& : x4',
    caughtBy: 'aead.chacha20Poly1305().seal of chacha20-poly1305',
    kind: 'branch'
  },
  {
    leak: 'Poly1305 makes a word unsigned by a branch',
    snippet: 'words[at + 1] >>> 0',
    becomes: 'words[at + 1] < 0 ? words[at + 1] + TWO_32 : words[at + 1]',
    caughtBy: 'aead.chacha20Poly1305().seal of chacha20-poly1305',
    kind: 'branch'
  },
  {
    leak: 'Poly1305 takes p away by a branch',
    snippet: '5 * quotient',
    becomes: 'quotient === 4 ? 20 : $&',
    caughtBy: 'aead.chacha20Poly1305().open of chacha20-poly1305',
    kind: 'branch'
  },
  {
    leak: 'the comparison of tags stops at a wrong first byte',
    snippet: '!support.equal(givenTag, rightTag)',
    becomes: 'givenTag[0] !== rightTag[0] || $&',
    caughtBy: 'aead.aesGcm().open of aes-256-gcm with a wrong byte in the tag',
    kind: 'branch'
  },

  // HPKE.
  {
    leak: 'HPKE counts its nonce up by a branch on the base nonce',
    snippet: 'nonce[2] ^= wordsOf.swap(sequence | 0);',
    becomes: 'if (nonce[2] & 1) { $& } else { $& }',
    caughtBy: 'hpke.suite().sender().seal on x25519',
    kind: 'branch'
  },
  {
    leak: 'HPKE tells its mode by searching the psk',
    snippet: 'terms.psk.length ? 1 : 0',
    becomes: 'terms.psk.indexOf(0) >= 0 || terms.psk.length ? 1 : 0',
    caughtBy: 'hpke.suite().open on x25519',
    kind: 'call'
  },
  {
    leak: 'HPKE masks a candidate key only if it must',
    snippet: 'candidate[0] &= 255 >> (8 * width - bits);',
    becomes: 'if (candidate[0] > 127) { $& }',
    caughtBy: 'hpke.suite().deriveKeyPair on p256',
    kind: 'branch'
  },
  {
    leak: 'HPKE multiplies by its ephemeral key in variable time',
    snippet: 'base.multiply',
    becomes: 'base.multiplyVartime',
    caughtBy: 'hpke.suite().seal to a table on p256',
    seenIn: 'multiplyVartime'
  },

  // Bytes and text.
  {
    leak: 'hex is written from an alphabet',
    snippet: 'low + 48 + (9 - low >> 4 & 39)',
    becomes: "'0123456789abcdef'.charCodeAt(low)",
    caughtBy: 'utils.toHex',
    kind: 'call'
  },
  {
    leak: 'hex is written from an alphabet, by a callback',
    snippet: 'low + 48 + (((9 - low) >> 4) & 39)',
    becomes: "[low].map(''.charCodeAt, '0123456789abcdef')[0]",
    caughtBy: 'utils.toHex',
    kind: 'call'
  },
  {
    leak: 'the range check orders strings',
    snippet: 'return digits.isLess(bytes, modulus);',
    becomes: 'return +(String.fromCharCode.apply(null, bytes) < String.fromCharCode.apply(null, modulus));',
    caughtBy: 'p256.Scalar.fromBytes',
    kind: 'comparison'
  },
  {
    leak: 'hex is read by searching an alphabet',
    snippet: '(pair << 4) + (code & 15) + (notDigit & 9)',
    becomes: "(pair << 4) + '0123456789abcdef'.indexOf(String.fromCharCode(letter))",
    caughtBy: 'utils.fromHex',
    kind: 'call'
  },
  {
    leak: 'base64 finds the lower-case letters by a branch',
    snippet: '25 - digit >> 8 & 6',
    becomes: 'digit > 25 ? 6 : 0',
    caughtBy: 'utils.toBase64',
    kind: 'branch'
  },
  {
    leak: 'equal stops at the first difference',
    snippet: 'difference |= a[i] ^ b[i];',
    becomes: 'if (a[i] !== b[i]) return false;',
    caughtBy: 'utils.equal',
    kind: 'branch'
  },
  {
    leak: 'equal compares strings',
    snippet: 'difference === 0',
    inside: 'equal',
    becomes: 'String.fromCharCode.apply(null, a) === String.fromCharCode.apply(null, b)',
    caughtBy: 'utils.equal',
    kind: 'comparison'
  },
  {
    leak: 'the range check stops at the first byte that differs',
    snippet: 'return digits.isLess(bytes, modulus);',
    becomes:
      'for (var i = 0; i < bytes.length; i++) if (bytes[i] !== modulus[i]) return +(bytes[i] < modulus[i]); return 0;',
    caughtBy: 'p256.Scalar.fromBytes',
    kind: 'branch'
  },
  {
    leak: 'toBytes adds the modulus only to a negative value',
    snippet: 'modulus[i] & negative',
    becomes: 'negative ? modulus[i] : 0',
    caughtBy: 'p256.Scalar#toBytes',
    kind: 'branch'
  },
  {
    leak: 'decimal text loses its leading zeros',
    snippet: 'decimal.toBytes(text)',
    becomes: "decimal.toBytes(text.replace(/^0+(?=.)/, ''))",
    caughtBy: 'p256.Scalar.from decimal text',
    kind: 'call'
  },

  // Field arithmetic.
  {
    leak: 'the generic product skips limbs that are zero',
    snippet: 'low += al[i] * bj + pl[j] * qi;',
    becomes: 'if (bj || qi) $&',
    caughtBy: 'p384.Scalar#multiply',
    kind: 'branch'
  },
  {
    leak: 'inversion looks for the low limbs that have become zero',
    snippet: 'zeta = findMatrix(zeta, f[0] | 0, g[0] | 0);',
    becomes: 'for (var j = 0; j < count && g[j] === 0; ) j++; $&',
    caughtBy: 'p28224.Scalar#invert',
    kind: 'branch'
  },
  {
    leak: 'a division step chooses its swap from a table',
    snippet: 'isPositive & odd',
    becomes: '[0, odd][+(zeta < 0)]',
    caughtBy: 'ed25519.Scalar#invert',
    kind: 'index'
  },
  {
    leak: 'select copies one of its operands',
    snippet: 'combine(r, a, 1 - flag, b, flag);',
    inside: 'select',
    becomes: 'scale(r, flag ? b : a, 1);',
    caughtBy: 'p256.Point#add',
    kind: 'branch'
  },
  {
    leak: 'the generic scan reads only the entry that it wants',
    snippet: 'x += isWanted * table[k][i];',
    becomes: 'x = table[index][i];',
    caughtBy: 'defineCurve().getPublicKey',
    kind: 'index'
  },

  // Multiplication.
  {
    leak: 'recoding corrects only an even scalar',
    snippet: 'group.assignIf(less, r, 1 - isEven);',
    becomes: 'if (!isEven) return r;',
    caughtBy: 'ed25519.precompute().multiply with 3 tables of 4 teeth',
    kind: 'branch'
  },
  {
    leak: 'recoding counts the bits of the scalar',
    snippet: 'bits[count - 1] = 1;',
    becomes: 'bits.lastIndexOf(1); $&',
    caughtBy: 'p192.keygen',
    kind: 'call'
  },
  {
    leak: 'the comb indexes its table in place of the scan',
    snippet: 'group.field.scan(entry, packed[t], readings.indexes[step]);',
    becomes: 'entry = tables[t][readings.indexes[step]];',
    caughtBy: 'p256.Point#multiply of the generator',
    kind: 'index'
  },
  {
    leak: 'the comb scans only as far as its entry',
    snippet: 'group.field.scan(entry, packed[t], readings.indexes[step]);',
    becomes: 'group.field.scan(entry, packed[t].slice(0, readings.indexes[step] + 1), readings.indexes[step]);',
    caughtBy: 'ed25519.precompute().multiply with 3 tables of 4 teeth',
    kind: 'call'
  },
  {
    leak: 'multiplyMany uses the Vartime comb',
    snippet: 'scalars.map(multiply)',
    becomes: 'scalars.map(multiplyVartime)',
    caughtBy: 'p28224.precompute().multiplyMany',
    seenIn: 'multiplyVartime'
  },
  {
    leak: 'only an even scalar is taken from the order',
    snippet: '(order[i] - 2 * bytes[i]) & mask',
    becomes: 'mask ? order[i] - 2 * bytes[i] : 0',
    caughtBy: 'p256.Point#multiply of the generator',
    kind: 'branch'
  },
  {
    leak: 'a lane scans only as far as its entry',
    snippet: 'field.scan(lanes[i].term, packed[t], readings[i].indexes[step]);',
    becomes: 'field.scan(lanes[i].term, packed[t].slice(0, readings[i].indexes[step] + 1), readings[i].indexes[step]);',
    caughtBy: 'p28224.precompute().multiplyMany in lock step',
    kind: 'call'
  },
  {
    leak: 'a lane takes the tangent only where it needs it',
    snippet: 'useTangentIf(lane, a, isVertical);',
    becomes: 'if (isVertical) useTangentIf(lane, a, 1);',
    caughtBy: 'p28224.precompute().multiplyMany in lock step',
    kind: 'branch'
  },
  {
    leak: "only an even scalar's lane is negated",
    snippet: 'field.scale(lane.y, lane.y, 1 - 2 * readings[i].isEven);',
    becomes: 'if (readings[i].isEven) field.scale(lane.y, lane.y, -1);',
    caughtBy: 'p28224.precompute().multiplyMany in lock step',
    kind: 'branch'
  },
  {
    leak: 'a window indexes its table in place of the scan',
    snippet: 'group.field.scan(entry, packed[k], index);',
    becomes: 'entry = tables[k][index];',
    caughtBy: 'secp256k1.ecdh',
    kind: 'index'
  },
  {
    leak: 'Edwards addition takes the sign by a branch',
    snippet: 'butterfly(g, f, z, c, sign);',
    becomes: 'if (sign > 0) butterfly(g, f, z, c, 1); else butterfly(f, g, z, c, 1);',
    caughtBy: 'ed25519.sign with a seed',
    kind: 'branch'
  },
  {
    leak: 'the ladder swaps with an if and a plain copy',
    snippet: 'combine(a, a, 1 - swap, c, swap); combine(b, b, 1 - swap, d, swap);',
    becomes: 'if (swap) for (var j = 0; j < a.length; j++) { a[j] = c[j]; b[j] = d[j]; }',
    caughtBy: 'x25519.ecdh',
    kind: 'branch'
  },
  {
    leak: 'the ladder swaps by indexing a pair',
    snippet: 'combine(b, b, 1 - swap, d, swap);',
    becomes: 'field.scale(b, [b, d][swap], 1);',
    caughtBy: 'x25519.ecdh',
    kind: 'index'
  },

  // Schemes.
  {
    leak: 'ECDSA negates only a high s',
    snippet: 'curve.scalars.negateIf(signature.s, flip)',
    becomes: 'flip ? curve.scalars.negate(signature.s) : signature.s',
    caughtBy: 'secp256k1.sign recovered, with a low s',
    kind: 'branch'
  },
  {
    leak: 'Schnorr negates only for an odd y',
    snippet: 'curve.scalars.negateIf(k, encoded[0] & 1)',
    becomes: 'encoded[0] & 1 ? curve.scalars.negate(k) : k',
    caughtBy: 'secp256k1.schnorr.sign',
    kind: 'branch'
  },
  {
    leak: 'Schnorr masks its key in a switch',
    snippet: 't[i] ^= keyBytes[i];',
    becomes: 'switch (true) { case keyBytes[i] > 127: t[i] ^= keyBytes[i]; break; default: t[i] ^= keyBytes[i]; }',
    caughtBy: 'secp256k1.schnorr.sign',
    kind: 'case'
  },
  {
    leak: "ECDSA's signer tests a bit of its key while it is made",
    snippet: 'curve.points.encode(curve.baseTable().multiply(d))',
    becomes: 'd[1] & 1 ? $& : $&',
    caughtBy: 'p256.signer',
    kind: 'branch'
  },
  {
    leak: "ECDSA's signer tests a bit of its key",
    snippet: 'signDigest(d, readMessage(message, settings), settings)',
    becomes: 'd[1] & 1 ? $& : $&',
    caughtBy: 'p256.signer().sign with a low s',
    kind: 'branch'
  },
  {
    leak: "Schnorr's signer tests a bit of its key",
    snippet: "schnorr.sign(curve(), key, bytesOf.snapshot(message, 'message'), readAuxRand(auxRand))",
    becomes: 'key.scalar[1] & 1 ? $& : $&',
    caughtBy: 'secp256k1.schnorr.signer().sign',
    kind: 'branch'
  },
  {
    leak: "Ed25519's signer indexes by its nonce's prefix",
    snippet: "eddsa.sign(curve(), key, bytesOf.snapshot(message, 'message'))",
    becomes: '[$&, $&][key.prefix[0] & 1]',
    caughtBy: 'ed25519.signer().sign with a seed',
    kind: 'index'
  },
  {
    leak: "the drop-in's signing tests the sign of a limb of its nonce",
    snippet: "handles.open(k, 'k')",
    becomes: '$&[1] > 0 ? $& : $&',
    caughtBy: 'dropIn.beginSigning().signWithNonce on ed25519',
    kind: 'branch'
  },
  {
    leak: 'clamping clears the low bits only if they are set',
    snippet: 'scalar[0] &= 248;',
    becomes: 'if (scalar[0] & 7) $&',
    caughtBy: 'ed25519.toX25519SecretKey of a seed',
    kind: 'branch'
  },
  {
    leak: 'the SWU map branches on being a square',
    snippet: 'choose(product(zuu, numerator), numerator, isSquare)',
    becomes: 'isSquare ? numerator : product(zuu, numerator)',
    caughtBy: 'hashToCurve on p256',
    kind: 'branch'
  },
  {
    leak: "ristretto255's encoding rotates by indexing a pair",
    snippet: 'choose(den2, product(den1, invsqrtAMinusD), rotate)',
    becomes: '[den2, product(den1, invsqrtAMinusD)][rotate]',
    caughtBy: 'oprf.ristretto255.oprf.evaluate',
    kind: 'index'
  },
  {
    leak: 'the OPRF blinds in variable time',
    snippet: 'context.curve().points.multiply(context.hashToGroup(input), k)',
    becomes: 'context.curve().points.sumVartime([context.hashToGroup(input)], [k])',
    caughtBy: 'oprf.p256.oprf.blind',
    seenIn: 'toPart'
  },
  {
    leak: "the OPRF's proof gives its nonce to the sum that is excepted for the weights",
    snippet: 'points.multiply(m, r)',
    becomes: 'points.sumVartime([m], [r])',
    caughtBy: 'oprf.p256.voprf.blindEvaluate',
    seenIn: 'toPart'
  },
  {
    leak: 'ElGamal skips the multiplication for zero',
    snippet: 'curve.baseTable().multiply(curve.scalars.fromNumber(value))',
    becomes: 'value ? $& : curve.points.zero',
    caughtBy: 'elgamal.encrypt to a table on ristretto255',
    kind: 'branch'
  },
  {
    leak: 'a JWK is written after a pattern has read its secret',
    snippet: 'base64.encodeUrl(key.secretKey)',
    becomes: "$&.replace(/=/g, '')",
    caughtBy: 'keys.format as JWK on p256',
    kind: 'call'
  },
  {
    leak: 'a key file strips the zeros of its secret with the writer that is excepted for r and s',
    snippet: 'der.writeUnsigned([1])',
    inside: 'writeEcPrivateKey',
    becomes: 'der.writeUnsigned(secretKey), $&',
    caughtBy: 'keys.format as SEC 1 DER on p256',
    seenIn: 'writeUnsigned'
  },
  {
    leak: 'reading a key skips its leading zeros',
    snippet: 'for (var i = 0; i < surplus; i++) high |= bytes[i];',
    becomes: 'for (var i = 0; bytes[i] === 0; ) i++; high = +(i < surplus);',
    caughtBy: 'keys.parse of the text of SEC 1 on p256',
    kind: 'branch'
  },

  // Voting.
  {
    leak: 'a credential is written from an alphabet',
    snippet: 'characterCode(drawn[i] & 63)',
    becomes: "'123456789ABCDEFGHJKLMNPQRSTUVWXYZabcdefghijkmnopqrstuvwxyz'.charCodeAt(drawn[i] & 63)",
    caughtBy: 'vote.loadElection().createCredentials on p28224',
    kind: 'call'
  },
  {
    leak: "a trustee's key passes through decimal, which is excepted for proofs",
    snippet: 'hex.encode(group.scalars.encode(secret))',
    becomes: 'hex.encode(group.scalars.encode(group.parseScalar(group.scalarText(secret))))',
    caughtBy: 'vote.createTrustee on Ed25519',
    seenIn: 'fromBytesVartime'
  },
  {
    leak: "a trustee's share is made in variable time",
    snippet: 'group.points.multiply(alpha, secret)',
    becomes: 'group.points.sumVartime([alpha], [secret])',
    caughtBy: 'vote.loadElection().decrypt on p28224',
    seenIn: 'toPart'
  },
  {
    leak: "a ballot's randomness is multiplied in variable time",
    snippet: 'tables.keyTable().multiplyMany(forKey)',
    becomes: 'forKey.map(tables.keyTable().multiplyVartime)',
    caughtBy: 'vote.loadElection().prepareBallot on Ed25519',
    seenIn: 'multiplyVartime'
  },
  {
    leak: "a ballot's masks are added after a branch on the term",
    snippet: 'lane.term = law.toEntry(terms[i]);',
    becomes: 'if (law.field.isOdd(terms[i].y)) lane.sign = 1; $&',
    caughtBy: 'vote.loadElection().prepareBallot on p28224',
    kind: 'branch'
  },
  {
    leak: 'a worker is sent scalars after a search for zeros',
    snippet: 'job.scalars.map(group.scalars.encode).map(plain)',
    becomes: '$&[0].indexOf(0), $&',
    caughtBy: 'vote.loadElection().prepareBallotAsync in a worker on p28224',
    kind: 'call'
  },
  {
    leak: 'a ciphertext is picked by indexing with the vote',
    snippet: 'choose.bytes(beta, job.points[1 + m - job.min], choose.equal(value, m))',
    becomes: 'job.points[1 + value - job.min]',
    caughtBy: 'vote.loadElection().prepareBallot().finish of a homomorphic ballot on p28224',
    kind: 'index'
  },
  {
    leak: 'a commitment is picked by a branch on the vote',
    snippet: 'choose.bytes(points[branch.at + 2], points[branch.at + 1], claims[j].holds)',
    becomes: 'claims[j].holds ? points[branch.at + 1] : points[branch.at + 2]',
    caughtBy: 'vote.loadElection().prepareBallot().finish of a homomorphic ballot on p28224',
    kind: 'branch'
  },
  {
    leak: 'the check of the choices skips a blank vote',
    snippet: '(blank ^ 1) & ((chosen - question.min | question.max - chosen) >>> 31)',
    becomes: '!blank && (chosen - question.min | question.max - chosen) >>> 31',
    caughtBy: 'vote.loadElection().prepareBallot().finish of a homomorphic ballot on p28224',
    kind: 'branch'
  },

  // Tokens.
  {
    leak: "a JWE's key derivation looks for leading zeros in the shared secret",
    snippet: 'var parts = [word(1), shared];',
    becomes: 'for (var zeros = 0; shared[zeros] < 128; ) zeros++; $&',
    caughtBy: 'jwe.decrypt by A256GCM on p256',
    kind: 'branch'
  },
  {
    leak: "a JWE's ephemeral secret indexes a table",
    snippet: 'ephemeral.secretKey',
    becomes: '[$&, $&][ephemeral.secretKey[31] & 1]',
    caughtBy: 'jwe.encrypt by A128GCM on x25519',
    kind: 'index'
  },
  {
    leak: "a JWE's payload is tested by its last byte",
    snippet: '!payload',
    inside: 'decrypt',
    becomes: '$& || (payload[payload.length - 1] & 1 ? false : false)',
    caughtBy: 'jwe.decrypt by A128GCM on x25519',
    kind: 'branch'
  },
  {
    leak: "a token's signer makes a special case of an odd key",
    snippet: 'curve.load().signer(secretKey)',
    becomes: 'secretKey[31] & 1 ? $& : $&',
    caughtBy: 'jwt.signer with its secret half on p256',
    kind: 'branch'
  },
  {
    leak: "a token's signer looks at its key for each token",
    snippet: 'signer.sign',
    inside: 'sign',
    becomes: '[signer, signer][secretKey[31] & 1].sign',
    caughtBy: 'jwt.signer().sign on ed25519',
    kind: 'index'
  },

  // The drop-in for tiny-secp256k1.
  {
    leak: "a key's bytes are compared with the order's by a branch",
    snippet: 'borrow = (bytes[start + i] - limit[i] - borrow) >>> 31',
    becomes: 'borrow = bytes[start + i] === limit[i] ? borrow : +(bytes[start + i] < limit[i])',
    caughtBy: 'tinySecp256k1.isPrivate',
    kind: 'branch'
  },
  {
    leak: 'the test for a key of zero stops at the first byte that is set',
    snippet: 'bits |= bytes[start + i]',
    inside: 'isNonZero',
    becomes: 'bits = bits || bytes[start + i]',
    caughtBy: 'tinySecp256k1.privateNegate',
    kind: 'branch'
  },
  {
    leak: 'privateSub takes a shortcut for a tweak of zero',
    snippet: 'Scalar.fromBytes(key).subtract(Scalar.fromBytes(tweak))',
    becomes: 'Scalar.fromBytes(tweak).isZero() ? Scalar.fromBytes(key) : $&',
    caughtBy: 'tinySecp256k1.privateSub',
    kind: 'branch'
  },
  {
    leak: 'privateAdd chooses by a bit of the tweak',
    snippet: 'Scalar.fromBytes(key).add(Scalar.fromBytes(tweak))',
    becomes: '[$&, $&][tweak[31] & 1]',
    caughtBy: 'tinySecp256k1.privateAdd',
    kind: 'index'
  },
  {
    leak: 'pointMultiply treats its tweak as public',
    snippet: 'encoding.read(point).multiply(Scalar.fromBytes(tweak))',
    becomes: 'encoding.read(point).multiplyVartime(Scalar.fromBytes(tweak))',
    caughtBy: 'tinySecp256k1.pointMultiply',
    seenIn: 'toPart'
  },
  {
    leak: 'a Taproot tweak is treated as public',
    snippet: 'Point.BASE.multiply(Scalar.fromBytes(tweak))',
    becomes: 'Point.BASE.multiplyVartime(Scalar.fromBytes(tweak))',
    caughtBy: 'tinySecp256k1.xOnlyPointAddTweak',
    seenIn: 'multiplyVartime'
  },
  {
    leak: 'signing looks at its extra data',
    snippet: 'check.extraData(extraData);',
    inside: 'signAs',
    becomes: '$& if (extraData[31] & 1) check.hash(hash);',
    caughtBy: 'tinySecp256k1.sign with extra data',
    kind: 'branch'
  },

  // XSalsa20 and the drop-in for tweetnacl.
  {
    leak: 'Salsa20 adds a negative word apart',
    snippet: 'words[at + 15] ^= x15 + s15;',
    inside: 'addKeyStream',
    becomes: 'words[at + 15] ^= x15 < 0 ? x15 + s15 : s15 + x15;',
    caughtBy: 'aead.xsalsa20Poly1305().seal',
    kind: 'branch'
  },
  {
    leak: "a secretbox's tag is compared up to its first wrong word",
    snippet: 'difference |= words[(TAG_AT >> 2) + i] ^ tag[i]',
    becomes: 'difference = difference || words[(TAG_AT >> 2) + i] ^ tag[i]',
    caughtBy: 'tweetnacl.secretbox.open with a wrong byte in the tag',
    kind: 'branch'
  },
  {
    leak: "a box's shared key goes through a table",
    snippet: 'block[5 * i] - constant[i]',
    becomes: '[block[5 * i] & ~1, block[5 * i] | 1][block[5 * i] & 1] - constant[i]',
    caughtBy: 'tweetnacl.box.before',
    kind: 'index'
  },
  {
    leak: "tweetnacl's verify tries the first byte first",
    snippet: 'ecc28.equal(a, b)',
    becomes: 'a[0] === b[0] && $&',
    caughtBy: 'tweetnacl.verify',
    kind: 'branch'
  },
  {
    leak: "tweetnacl's scalarMult looks at a bit of its scalar",
    snippet: 'ecc28.x25519(n, p)',
    becomes: 'n[31] & 1 ? $& : $&',
    caughtBy: 'tweetnacl.scalarMult',
    kind: 'branch'
  },
  {
    leak: "tweetnacl's sign looks at a bit of its seed",
    snippet: "checks.size(secretKey, 64, 'secret key');",
    inside: 'sign',
    becomes: '$& secretKey = [secretKey, secretKey][secretKey[31] & 1];',
    caughtBy: 'tweetnacl.sign.detached',
    kind: 'index'
  },
  {
    leak: 'lowlevel reads its inputs with a default',
    snippet: 'bytes[i] = list[at + i]',
    inside: 'read',
    becomes: 'bytes[i] = list[at + i] || 0',
    caughtBy: 'tweetnacl.lowlevel.crypto_stream_xor',
    kind: 'branch'
  },
  {
    leak: "lowlevel's product skips a limb of zero",
    snippet: 'sum += a[i++] * weight',
    becomes: 'sum += a[i++] ? a[i - 1] * weight : 0',
    caughtBy: 'tweetnacl.lowlevel.M',
    kind: 'branch'
  },
  {
    leak: 'modL negates by a branch',
    snippet: 'scalars.negateIf(size, isNegative)',
    becomes: 'isNegative ? scalars.negate(size) : size',
    caughtBy: 'tweetnacl.lowlevel.modL',
    kind: 'branch'
  },
  {
    leak: "lowlevel's scalarbase treats its scalar as public",
    snippet: 'table.multiply(toScalar(scalar, 0, 32))',
    becomes: 'table.multiplyVartime(toScalar(scalar, 0, 32))',
    caughtBy: 'tweetnacl.lowlevel.scalarbase',
    seenIn: 'multiplyVartime'
  },

  // The drop-in for elliptic.
  {
    leak: "elliptic's rule for a nonce whose first byte is zero is followed by a branch",
    snippet: '(drawn[i] & mask) | (shifted[i] & ~mask)',
    becomes: 'mask ? drawn[i] : shifted[i]',
    caughtBy: "dropIn.createDrbg().generate for elliptic's own nonces",
    kind: 'branch'
  },

  // The key ceremony.
  {
    leak: "a member's keys are derived apart for a seed that starts with an odd byte",
    snippet: "derive.scalar(context.group, seed, [context.size, context.threshold, context.index, label].join('|'))",
    becomes: 'seed[0] & 1 ? $& : $&',
    caughtBy: 'vote.joinCeremony on p28224',
    kind: 'branch'
  },
  {
    leak: 'a polynomial adds an odd coefficient apart',
    snippet: 'scalars.add(scalars.multiply(value, x), coefficients[k])',
    becomes: 'scalars.encode(coefficients[k])[9] & 1 ? $& : $&',
    caughtBy: 'vote.dealShares on p28224',
    kind: 'branch'
  },
  {
    leak: "a signature's nonce is written in decimal",
    snippet: 'exports.textOf(group, nonce)',
    becomes: '(group.scalarText(nonce), $&)',
    caughtBy: 'vote.dealShares on p28224',
    seenIn: 'fromBytesVartime'
  },
  {
    leak: 'the channel branches on a bit of the decryption key',
    snippet: 'points.multiply(point, secret)',
    inside: 'cipherOf',
    becomes: 'ceremony.group.scalars.encode(secret)[9] & 1 ? $& : $&',
    caughtBy: 'vote.acceptShares on p28224',
    kind: 'branch'
  },
  {
    leak: 'a received share goes through a table',
    snippet: 'group.multiplyBase(share)',
    inside: 'takeShare',
    becomes: 'group.multiplyBase([share, share][group.scalars.encode(share)[9] & 1])',
    caughtBy: 'vote.acceptShares on p28224',
    kind: 'index'
  },

  // The mixnet.
  {
    leak: 'the sorting network swaps two keys only when it must',
    snippet: 'swapIf(keys, size, i, j, flag);',
    becomes: 'if (flag) $&',
    caughtBy: 'vote.loadElection().shuffle on p192',
    kind: 'branch'
  },
  {
    leak: 'a permutation is applied by indexing with its swaps',
    snippet: 'swapIf(words, size, i, j, (layer.swaps[i >> 3] >> (i & 7)) & 1);',
    becomes: 'swapIf(words, size, i, [i, j][(layer.swaps[i >> 3] >> (i & 7)) & 1], 1);',
    caughtBy: 'vote.loadElection().shuffle on p192',
    kind: 'index'
  },
  {
    leak: "a shuffle's sum reads only the entry that it needs",
    snippet: 'law.field.scan(entry, tables[k], index);',
    becomes: 'law.field.scan(entry, [tables[k][index]], 0);',
    caughtBy: 'vote.loadElection().shuffle on p192',
    kind: 'index'
  },
  {
    leak: "a shuffle's chain orders two secret factors by their signs",
    snippet: 'group.scalars.multiply(nonce, products[i])',
    becomes: '(products[i][0] * nonce[0] > 0 ? $& : group.scalars.multiply(products[i], nonce))',
    caughtBy: 'vote.loadElection().shuffle on p192',
    kind: 'branch'
  }
];

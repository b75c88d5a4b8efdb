'use strict';

// Everything that a trace is allowed to depend on, and why. An exception holds only in the cases whose names match
// `cases`, and one that none of them needs fails a test. There are four kinds:
//
//   call    The calls of this name in `snippet` are not traced. Their arguments still are, and so is the same function
//           when it is called from anywhere else.
//   index   The keys given to the object of this name in `snippet` are not recorded.
//   text    The characters that the engine's own string code reads are not recorded. Lengths, positions found and the
//           answers of patterns still are.
//   (none)  The trace hides nothing. The cases hold this one fact equal for all secrets, when `accepts(id)` says so.
//
// A snippet is an expression or whole statements. It must occur once in the traced code, or once in functions named
// `inside`.

module.exports = [
  // Facts that the cases hold equal.
  {
    id: 'range',
    reason: 'Whether a key or a scalar is in range: the error, or the null, shows it anyway.',
    cases: /Scalar\.fromBytes|^tinySecp256k1\.private(Add|Sub)/
  },
  {
    id: 'identity',
    reason: 'Whether a point that is encoded or multiplied is the identity: the encoding shows it anyway.',
    cases: /Point#(toBytes|toJSON|multiply of a secret point)|\.(point(Add|Mul)|xOnlyPointAdd|scalarmult)/
  },
  {
    id: 'length of a message',
    reason: 'Hashing takes longer for more bytes. Every case keeps the lengths of its inputs fixed.',
    cases: /^hashToCurve/
  },
  {
    id: 'length of a number',
    reason: 'A number, a BigInt or text shows its sign and how many digits it has. Scalar.fromBytes does not.',
    cases: /Scalar\.from /
  },
  {
    id: 'UTF-8 widths',
    reason: 'How many bytes each character takes decides the length of the result. All ASCII has one trace.',
    cases: /^utils\.(from|to)Utf8/
  },
  {
    id: 'rejected nonces',
    reason: 'How many candidates RFC 6979 rejects: a rejected one says nothing about the next.',
    cases: /\.sign /
  },
  {
    id: 'discarded draws',
    reason: 'Which random bytes are thrown away to make a Base58 digit uniform: they are no part of the credential.',
    cases: /createCredentials/
  },
  {
    id: 'total',
    reason: 'Decrypting searches for the total, which is its result. The key is traced.',
    cases: /^elgamal\.decrypt/
  },
  {
    id: 'which trustee',
    reason: "The trustee's place on the list: the published shares or shuffle name the trustee.",
    cases: /\(\)\.(decrypt on|shuffle by)/
  },

  // Text that the engine reads.
  {
    id: 'text of a secret',
    reason: "The engine's string, pattern and JSON code checks and parses a number or a key file that is text.",
    text: true,
    cases: /Scalar\.from (?!of)|^(keys\.parse of|(jws\.sign|jwt\.signer) with) the text|for elliptic's own nonces/
  },
  {
    id: 'text of new credentials and of trustee keys',
    reason: 'The same code puts the dashes into a credential, and writes and reads the JSON of a trustee key or seed.',
    text: true,
    cases: /(create|confirm)Trustee|joinCeremony|(deal|accept)Shares|\(\)\.(decrypt on|shuffle by|createCredentials) /
  },
  {
    id: 'text of an encrypted token',
    reason: 'The same code writes and splits a JWE, which is public. Its key and its payload are never text.',
    text: true,
    cases: /^jwe\.(?!decrypt with the wrong key)/
  },
  {
    id: 'form of a credential',
    reason: "The engine's pattern code checks its alphabet and its dashes.",
    snippet: 'FORM.test(typed)',
    call: 'test',
    cases: /\(\)\.(publicCredential|prepareBallot(Async)?) /
  },
  {
    id: 'digits of a number',
    reason: 'The engine writes the digits of a number that is given to Scalar.from.',
    snippet: 'String(value)',
    inside: 'toText',
    call: 'String',
    cases: /Scalar\.from a number/
  },
  {
    id: 'sign of a number',
    reason: 'The engine takes the size of such a number, to check that it is a safe integer.',
    snippet: 'Math.abs(value) <= 9007199254740991',
    inside: 'toText',
    call: 'abs',
    cases: /Scalar\.from a number/
  },

  // State that no secret reaches.
  {
    id: 'pool of blinding bytes',
    reason: 'Where the pool stands, and when it is refilled, depends on how many multiplications came before.',
    snippet: 'random.hostBytes(Math.min(16, (group.field.bits - 1) >> 3))',
    call: 'hostBytes',
    cases: /^(?!hash|utils)/
  },

  // Public values that are computed from secrets.
  {
    id: 'DER integers',
    reason: 'DER drops the leading zeros of r and s, which are the signature.',
    snippet: 'der.write(0x30, [der.writeUnsigned(r), der.writeUnsigned(s)])',
    call: 'writeUnsigned',
    cases: /\.sign in DER/
  },
  {
    id: 'DER sequence',
    reason: 'It joins those two integers, whose lengths vary.',
    snippet: 'der.write(0x30, [der.writeUnsigned(r), der.writeUnsigned(s)])',
    call: 'write',
    cases: /\.sign in DER/
  },
  {
    id: 'public half of a key file',
    reason: 'It is decoded as any public point is.',
    snippet: 'checkPublic(curve, given)',
    call: 'checkPublic',
    cases: /^keys\.parse .* on ed25519/
  },
  {
    id: 'ephemeral public key',
    reason: "It goes into a JWE's header, and is decompressed as any public point is.",
    snippet: 'checkKey(curve, undefined, [ephemeral.publicKey])',
    call: 'checkKey',
    cases: /^jwe\.encrypt .* on p/
  },
  {
    id: "OPRF server's public key",
    reason: 'It is decoded as any public point is.',
    snippet: "read.element(context, publicKey, 'publicKey')",
    inside: 'blindEvaluateBatch',
    call: 'element',
    cases: /\.voprf\.blindEvaluate/
  },
  {
    id: 'OPRF composite',
    reason: 'The weights hash the public key and the exchanged elements, and the client computes the same sum.',
    snippet: 'points.sumVartime(statement.c, weights(context, framedB, statement))',
    call: 'sumVartime',
    cases: /\.(voprf|poprf\(\))\.blindEvaluate/
  },
  {
    id: "trustees' messages",
    reason: 'They are public, and are verified before the secret is read. The cases reorder them.',
    snippet: 'trustees.readFor(election, parts.trustees)',
    inside: 'readStated',
    call: 'readFor',
    cases: /\(\)\.(decrypt on|shuffle by)/
  },
  {
    id: 'decimal proofs',
    reason: 'A challenge and a response are published, in decimal without leading zeros.',
    snippet: `return {
      challenge: group.scalarText(challenge),
      response: group.scalarText(group.scalars.subtract(nonce, group.scalars.multiply(secret, challenge)))
    };`,
    call: 'scalarText',
    cases: /createTrustee|joinCeremony|(deal|accept)Shares|\(\)\.(decrypt|finish|shuffle)/
  },
  {
    id: "trustee's message",
    reason: 'It is published, and its length follows that of its proof.',
    snippet: "messages.write('trustee', { group: group.name, key: keyText, proof: proof }, 2)",
    call: 'write',
    cases: /createTrustee/
  },
  {
    id: "ceremony's messages",
    reason: 'Each is published, and its length follows that of its proofs.',
    snippet: 'messages.write(PREFIX + noun, extend(contexts.write(sender, sender.index), fields))',
    call: 'write',
    cases: /joinCeremony|(deal|accept)Shares/
  },
  {
    id: 'certificates',
    reason: "They are public, and are verified with no secret. The member's own differs with the seed.",
    snippet:
      "readCertificates(findGroup, owner, texts, inbox.readNames(checkOptions(options, ['names']).names, texts))",
    call: 'readCertificates',
    cases: /dealShares/
  },
  {
    id: 'signed certificates, for the nonce',
    reason: "The statement is public. A polynomial's holds the certificates, whose proofs vary in length.",
    snippet: "'nonce|' + digest.fingerprint(statement)",
    call: 'fingerprint',
    cases: /dealShares/
  },
  {
    id: 'signed certificates, for the challenge',
    reason: 'The same statement is hashed with the commitment, as every verifier does.',
    snippet: 'schnorr.respond(group, group.challenge(statement + commitment), secret, nonce)',
    call: 'challenge',
    cases: /dealShares/
  },
  {
    id: 'texts of the polynomials',
    reason: 'They are public, and hold the shares only sealed.',
    snippet: "inbox.open(findGroup, texts, ['polynomial'], options.names)",
    call: 'open',
    cases: /acceptShares/
  },
  {
    id: 'signatures of the polynomials',
    reason: 'They are verified with no secret, as "conclude" does. The shares are opened after that, and are traced.',
    snippet: 'readPolynomials(owner, fingerprint.trim(), letters, options)',
    call: 'readPolynomials',
    cases: /acceptShares/
  },
  {
    id: 'board to confirm',
    reason: "The trustees' messages are public, and are verified before the secret is read.",
    snippet: 'trustees.readAll(findGroup, texts)',
    call: 'readAll',
    cases: /confirmTrustee/
  },
  {
    id: "trustee's shares",
    reason: 'They are published, and their length follows that of their proofs.',
    snippet: "messages.write('shares', fields, 2)",
    call: 'write',
    cases: /\(\)\.decrypt/
  },
  {
    id: "a shuffle's responses",
    reason: 'They are published, in decimal without leading zeros.',
    snippet: 'group.scalarText(response)',
    inside: 'responseTexts',
    call: 'scalarText',
    cases: /\(\)\.shuffle /
  },
  {
    id: "lists of a shuffle's responses",
    reason: 'Those texts, whose lengths vary, are gathered from the tasks.',
    snippet: `var ofLinks = runs.join(runs.pluck(results, 'ofLinks')),
      ofPermuted = runs.join(runs.pluck(results, 'ofPermuted'));`,
    call: 'join',
    cases: /\(\)\.shuffle /
  },
  {
    id: 'hash of a shuffle',
    reason: 'The trustee signs the hash of the published shuffle, whose length follows that of its responses.',
    snippet: 'var statement = statementOf(election, trustee, input, shuffle);',
    call: 'statementOf',
    cases: /\(\)\.shuffle /
  },
  {
    id: "trustee's shuffle",
    reason: 'It is published, and its length follows that of its responses.',
    snippet: `messages.write('shuffle', {
      election: election.fingerprint,
      trustee: trustee.keyText,
      input: input,
      signature: schnorr.respond(group, challenge, secret, nonce),
      shuffle: shuffle
    })`,
    call: 'write',
    cases: /\(\)\.shuffle /
  },
  {
    id: 'repeated points',
    reason: 'Each α and each commitment is looked up among the others. The ballot shows them all to a verifier.',
    snippet: `
      if (seen[text]) throw error('ERR_NO_RANDOM', 'the random source repeats: give setRandomSource a secure one');
      seen[text] = true;`,
    index: 'seen',
    cases: /prepareBallot(Async)? /
  },
  {
    id: 'unsigned ballot',
    reason: 'It writes the published ciphertexts and proofs as JSON.',
    snippet: `wire.writeUnsigned(election, credential, prepared.answers.map(function (answer, i) {
      return answer.finish(voter, choices[i]);
    }))`,
    call: 'writeUnsigned',
    cases: /\.finish/
  },
  {
    id: 'hash of the ballot',
    reason: 'It hashes that public text, whose length follows that of its proofs.',
    snippet: 'var hash = digest.fingerprint(unsigned);',
    call: 'fingerprint',
    cases: /\.finish/
  },
  {
    id: 'signed ballot',
    reason: 'It adds the published signature to that text.',
    snippet: 'wire.writeSigned(unsigned, { hash: hash, proof: proof })',
    call: 'writeSigned',
    cases: /\.finish/
  },
  {
    id: 'tracker',
    reason: 'It hashes the whole published ballot.',
    snippet: 'digest.fingerprint(text)',
    inside: 'finish',
    call: 'fingerprint',
    cases: /\.finish/
  },

  // The one leak of a secret that a format forces.
  {
    id: 'embedding',
    reason: "Belenios's format turns a non-homomorphic answer into a point by trial, as docs/vote-api.md warns.",
    snippet: 'group.points.add(mask, embedding.toPointVartime(group, values))',
    call: 'toPointVartime',
    cases: /\.finish of a ranked/
  }
];

'use strict';

// The subcommands of the key ceremony, with which a group of trustees makes a key that enough of them can use.

const fs = require('node:fs');
const vote = require('../../lib/vote');
const { label, readText } = require('../../node/files/files');
const { Job } = require('../../node/files/job');
const LIMITS = require('../../node/files/limits');
const { wholeNumber } = require('../../node/terminal/arguments');
const { progress } = require('../../node/terminal/progress');
const { describeParty, tell, typed, written } = require('./guidance');
const { readFingerprint } = require('./pass');
const { checkPrivate } = require('./secrets');
const { openStore, subcommand } = require('./subcommand');

/** @typedef {{names: string[], onProgress: (done: number, total: number) => void}} Options */

const SEED = '  --seed FILE          Your seed, from "join".';
const ANY_ORDER = 'The files may have any names, and come in any order.';

/** @type {(file: string) => string} */
const read = (file) => readText(file, LIMITS.trustee);

/** @type {(text: string) => string} */
const readCompared = (text) => readFingerprint(text, 'fingerprint', 'you ran "ecc28 vote deal"');

/**
 * Runs a step that checks every polynomial.
 * @template T
 * @param {string[]} files
 * @param {(texts: string[], options: Options) => T} step
 * @returns {T}
 */
function checking(files, step) {
  /** @type {ReturnType<typeof progress> | undefined} */
  let meter;
  try {
    return step(files.map(read), {
      names: files.map(label),
      onProgress: (done, total) => (meter ??= progress('Verifying polynomials', total)).update(done)
    });
  } finally {
    meter?.end();
  }
}

/**
 * After "join", a step's files follow from its inputs alone. So its public message stands for the whole request.
 * @param {{message: string, secret?: string}} made
 * @param {{out: string, secret?: string}} files
 * @param {string[]} lines The report.
 */
function publish(made, { out, secret }, lines) {
  const outputs = secret === undefined ? [{ file: out }] : [{ file: secret, isSecret: true }, { file: out }];
  const job = new Job(['ceremony', made.message, out], outputs);
  job.checkFree();
  job.write(() => [made.secret, made.message].filter(Boolean).map((text) => `${text}\n`));
  tell(out, lines);
  job.end();
}

exports.join = subcommand({
  summary: "Key ceremony, step 1 of 4: make a member's seed and certificate",
  usage: '--group GROUP --threshold T --size N --index I --seed FILE --out FILE',
  details: `  --group GROUP  Ed25519, p28224 or another curve's name. It becomes the election's group.
  --threshold T  How many members it takes to decrypt, from 1 to N.
  --size N       How many members there are, from 2 to 100.
  --index I      Your own number among them, from 1 to N.
  --seed FILE    Where to keep your secret for this ceremony.
  --out FILE     Where to write your certificate, which is public.

N trustees make one key, with which any T of them can decrypt and fewer cannot. Nobody ever holds the whole key, unless
T is 1. First agree on GROUP, T, N and each member's number. Then every member runs "join", "deal" and "accept" on their
own machine, and anyone runs "conclude".`,
  options: { group: 'string', threshold: 'string', size: 'string', index: 'string', seed: 'string', out: 'string' },
  required: ['group', 'threshold', 'size', 'index', 'seed', 'out'],
  run(values) {
    const { group, seed, out } = values;
    const threshold = wholeNumber(values.threshold, 'threshold');
    const size = wholeNumber(values.size, 'size');
    const index = wholeNumber(values.index, 'index');
    checkPrivate(seed, 'seed');
    const job = new Job(['join', group, threshold, size, index, out], [{ file: seed, isSecret: true }, { file: out }]);
    job.checkFree();
    job.write(() => {
      const made = vote.joinCeremony({ group, threshold, size, index });
      return [`${made.seed}\n`, `${made.message}\n`];
    });
    tell(out, [
      `You are member ${index} of ${size} on ${group}, and it takes ${threshold} to decrypt. Keep ${seed} secret.`,
      ...(threshold === 1 ? ['With a threshold of 1, every member will hold the whole key.'] : []),
      ...(threshold === size ? ['Every member is needed, so one lost secret will lose the election.'] : []),
      `Send ${written(out)} to every member. Next, each member, with all ${size} certificates:`,
      `  ecc28 vote deal CERTIFICATE... --seed ${typed(seed)} --out polynomial-${index}.json`
    ]);
    job.end();
  }
});

exports.deal = subcommand({
  summary: 'Key ceremony, step 2: check the certificates, and deal a share to every member',
  usage: 'CERTIFICATE... --seed FILE --out FILE',
  details: `  CERTIFICATE...       Every member's, yours too. ${ANY_ORDER}
${SEED}
  --out FILE           Where to write your polynomial. It is public: each share in it is signed and encrypted.

Prints the fingerprint of the certificates. Compare it with every other member over another channel than the one that
carries the files, such as a call. Otherwise whoever carries them could stand in for the others and learn the key.
The same seed and certificates always give the same file.`,
  options: { seed: 'string', out: 'string' },
  required: ['seed', 'out'],
  positionals: ['certificate...'],
  run({ certificate, seed, out }) {
    const made = vote.dealShares(read(seed), certificate.map(read), { names: certificate.map(label) });
    const { index, size, fingerprint } = made;
    publish(made, { out }, [
      `Member ${index} checked ${size} certificates, and dealt a share to each member.`,
      `Fingerprint of the certificates: ${fingerprint}`,
      'Compare it with every other member over another channel, such as a call. If one differs, stop.',
      `Send ${written(out)} to every member and the organiser. Next, each member, with all ${size} polynomials:`,
      `  ecc28 vote accept POLYNOMIAL... --seed ${typed(seed)} --fingerprint ${fingerprint} ` +
        `--secret member-${index}.secret --out key-${index}.json`
    ]);
  }
});

exports.accept = subcommand({
  summary: "Key ceremony, step 3: check one's shares, and make one's secret key",
  usage: 'POLYNOMIAL... --seed FILE --fingerprint PRINT --secret FILE --out FILE',
  details: `  POLYNOMIAL...        Every member's, yours too. ${ANY_ORDER}
${SEED}
  --fingerprint PRINT  The one that "deal" printed, and that you compared with the other members.
  --secret FILE        Where to keep your secret key, which "shuffle" and "decrypt" take. Back it up.
  --out FILE           Where to write your verification key, which is public.

A bad share names its sender. The same seed and polynomials always give the same two files.`,
  options: { seed: 'string', fingerprint: 'string', secret: 'string', out: 'string' },
  required: ['seed', 'fingerprint', 'secret', 'out'],
  positionals: ['polynomial...'],
  run({ polynomial, seed, fingerprint, secret, out }) {
    const compared = readCompared(fingerprint);
    checkPrivate(secret, 'secret');
    const own = read(seed);
    const made = checking(polynomial, (texts, options) => vote.acceptShares(own, texts, compared, options));
    publish(made, { out, secret }, [
      `Member ${made.index} checked ${made.size} shares. ${secret} is the secret that decrypts: back it up.`,
      `Send ${written(out)} to the organiser. Next, the organiser, with all ${made.size} polynomials and keys:`,
      '  ecc28 vote conclude POLYNOMIAL... KEY... --out threshold.json',
      'Then you, once the election is set up and before anyone votes:',
      `  ecc28 vote confirm FOLDER --secret ${typed(secret)} --fingerprint ${made.fingerprint}`,
      `When that passes, destroy ${seed}: with the public files, it gives the same secret.`
    ]);
  }
});

exports.conclude = subcommand({
  summary: "Key ceremony, step 4: check everyone's files, and write the group's public outcome",
  usage: 'FILE... --out FILE',
  details: `  FILE...     Every member's polynomial and verification key. ${ANY_ORDER}
  --out FILE  Where to write the outcome, which "setup" takes as one --trustee.

It needs no secret, so the organiser or anyone else can run it.`,
  options: { out: 'string' },
  required: ['out'],
  positionals: ['file...'],
  run({ file, out }) {
    const made = checking(file, vote.concludeCeremony);
    publish(made, { out }, [
      `The ceremony is complete: it takes ${made.threshold} of its ${made.size} members to decrypt, on ${made.group}.`,
      `Fingerprint of the certificates: ${made.fingerprint}`,
      'Next, the organiser, with one more --trustee for each mandatory trustee or other group:',
      `  ecc28 vote setup FOLDER --questions FILE --trustee ${out === '-' ? 'FILE' : typed(out)}`
    ]);
  }
});

exports.confirm = subcommand({
  summary: "As a trustee: check that an election, or a ceremony's outcome, holds one's key",
  usage: 'FOLDER|FILE --secret FILE [--fingerprint PRINT]',
  details: `  FOLDER|FILE          An election's folder, or the outcome from "conclude".
  --secret FILE        Your secret key, from "accept" or "trustee".
  --fingerprint PRINT  For a member of a group: refuse unless your key stands in the ceremony that you compared.

Checks every trustee's proofs, and that their keys make the election's. For a member it also checks that the outcome has
the very certificates and polynomials that "accept" checked your shares against. It writes nothing.`,
  options: { secret: 'string', fingerprint: 'string' },
  required: ['secret'],
  positionals: ['folder'],
  run({ folder, secret, fingerprint }) {
    const compared = fingerprint === undefined ? undefined : readCompared(fingerprint);
    const store = fs.statSync(folder, { throwIfNoEntry: false })?.isDirectory() ? openStore(folder) : undefined;
    const messages = store ? store.trusteeMessages() : [read(folder)];
    const role = vote.confirmTrustee(read(secret), messages, { election: store?.text, fingerprint: compared });
    const { threshold, numbers } = role.party;
    const isShared = threshold === 1 && numbers.length > 1;
    const whose = isShared ? `that trustees ${numbers[0]} to ${numbers.at(-1)} all have` : `of trustee ${role.number}`;
    const holder = store ? `Election ${store.election.uuid}` : label(folder);
    const lines = [
      `${holder} holds your key, which is the one ${whose}.`,
      ...role.parties.map((party) => `  ${describeParty(party)}`)
    ];
    if (store) {
      const isRanked = store.election.questions.some(({ type }) => type === 'NonHomomorphic');
      lines.push(
        `Election fingerprint: ${store.election.fingerprint}`,
        'Check that it is the announced one. Next, you, once the organiser has run "tally":',
        `  ecc28 vote ${isRanked ? 'shuffle' : 'decrypt'} ${typed(folder)} --secret ${typed(secret)}`
      );
    } else {
      lines.push("Next, you, once the election is set up: run this again on the election's folder.");
    }
    console.log(lines.join('\n'));
  }
});

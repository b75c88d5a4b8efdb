'use strict';

// The subcommands that set an election up.

const vote = require('../../lib/vote');
const { about, isStream, label, readText } = require('../../node/files/files');
const { Job } = require('../../node/files/job');
const LIMITS = require('../../node/files/limits');
const { FILES, MAX_RANKED, MAX_VOTERS, MAX_WEIGHT, Store, readTemplate } = require('../../node/store');
const { UsageError, wholeNumber } = require('../../node/terminal/arguments');
const { describeParty, tell, typed, written } = require('./guidance');
const { count, describeList } = require('./print');
const { checkPrivate } = require('./secrets');
const { openStore, subcommand } = require('./subcommand');
const { readWeights } = require('./weights');

exports.trustee = subcommand({
  summary: "Make a mandatory trustee's secret key and public message",
  usage: '--group GROUP --secret FILE [--out FILE]',
  details: `  --group GROUP   Ed25519, p28224 or another curve's name. It becomes the election's group.
  --secret FILE   Where to keep the secret. The election cannot be decrypted without it: back it up.
  --out FILE      Where to write the message for the organiser. Default: standard output.

For a group of trustees of whom only some are needed, see "ecc28 vote join --help". An election may have both kinds.`,
  options: { group: 'string', secret: 'string', out: 'string' },
  required: ['group', 'secret'],
  run({ group, secret, out = '-' }) {
    checkPrivate(secret, 'secret');
    const job = new Job(['trustee', group, out], [{ file: secret, isSecret: true }, { file: out }]);
    job.checkFree();
    job.write(() => {
      const trustee = vote.createTrustee(group);
      return [`${trustee.secret}\n`, `${trustee.message}\n`];
    });
    tell(out, [
      `You are a mandatory trustee on ${group}. Keep ${secret} secret, and back it up: nobody can decrypt without it.`,
      `Send ${written(out)} to the organiser. Next, the organiser, with a --trustee for each trustee or group:`,
      `  ecc28 vote setup FOLDER --template FILE --trustee ${isStream(out) ? 'FILE' : typed(out)}`
    ]);
    job.end();
  }
});

exports.setup = subcommand({
  summary: "Start an election's folder from a template and the trustees' messages",
  usage: 'FOLDER --template FILE --trustee FILE [--trustee FILE ...]',
  details: `  --template FILE  JSON such as
                   {"name":"Board","questions":[{"question":"Who?","answers":["A","B"],"min":0,"max":1}]}
  --trustee FILE   A mandatory trustee's message from "ecc28 vote trustee", or a group's outcome from
                   "ecc28 vote conclude". Its proofs are checked. Trustees are numbered in this order, up to 100.

Writes ${FILES.election}, ${FILES.table}, ${FILES.trustees}/ and the empty ${FILES.ballots} and ${FILES.spoiled}.
FOLDER must be new or empty, because everything in it is public.`,
  options: { template: 'string', trustee: 'strings' },
  required: ['template', 'trustee'],
  positionals: ['folder'],
  run({ folder, template, trustee }) {
    const templateText = readText(template, LIMITS.template);
    const fields = about(template, () => readTemplate(templateText));
    const trustees = trustee.map((file) => readText(file, LIMITS.trustee));
    const names = trustee.map(label);
    const parties = vote.describeTrustees(trustees, { names });
    const { election, end } = Store.create(folder, fields, trustees);
    const size = parties.flatMap(({ numbers }) => numbers).length;
    const hasGroup = parties.some(({ fingerprint }) => fingerprint !== null);
    console.log(
      [
        `Election ${election.uuid} on ${election.group}, with ${count(size, 'trustee')}.`,
        ...parties.map((party, i) => `  ${describeParty(party)} (${names[i]})`),
        `Fingerprint: ${election.fingerprint}`,
        'Next, each trustee checks that it holds their key, and the organiser makes the credentials:',
        `  ecc28 vote confirm ${typed(folder)} --secret FILE${hasGroup ? ' [--fingerprint PRINT]' : ''}`,
        `  ecc28 vote credentials ${typed(folder)} --count N --secret FILE`
      ].join('\n')
    );
    end();
  }
});

exports.credentials = subcommand({
  summary: "Make the voters' secret credentials and their public list",
  usage: 'FOLDER (--count N | --weights FILE) --secret FILE',
  details: `  --count N       The number of voters, at most ${MAX_VOTERS}.
  --weights FILE  One whole number a line: how many times each voter's ballot counts. They add up to at most
                  ${MAX_WEIGHT}, and the election must have no ranked question. With --count, the two must agree.
  --secret FILE   Where to write the secret credentials, outside FOLDER, in the order of the weights. Send one to each
                  voter, then destroy it.

Writes ${FILES.credentials}, and prints its size and fingerprint. Announce both before the vote.
The weights are public, so a total can show how a voter with a rare weight voted.`,
  options: { count: 'string', weights: 'string', secret: 'string' },
  required: ['secret'],
  positionals: ['folder'],
  run(values) {
    const stated = wholeNumber(values.count, 'count');
    const weights = values.weights === undefined ? undefined : readWeights(values.weights);
    const voters = weights?.length ?? stated;
    if (voters === undefined) throw new UsageError('--count is missing: give it or --weights, and see --help');
    if (stated !== undefined && stated !== voters) {
      throw new Error(`--count is ${stated}, but the file given to --weights has ${count(voters, 'weight')}`);
    }
    const store = openStore(values.folder);
    checkPrivate(values.secret, 'secret', values.folder);
    const { credentials, end } = store.createCredentials(voters, values.secret, weights);
    console.log(`Made ${count(voters, 'credential')}.\n${describeList(credentials)}`);
    console.log('Announce that list, and send each voter one secret.');
    console.log(`Next, the organiser, when voting ends: ecc28 vote tally ${typed(values.folder)}`);
    const ranked = store.election.questions.filter(({ type }) => type === 'NonHomomorphic').length;
    if (ranked * voters > MAX_RANKED) {
      console.error(
        `ecc28: if more than ${Math.floor(MAX_RANKED / ranked)} of them vote, the ranked ballots can never be ` +
          'counted: split the election before anyone votes'
      );
    }
    end();
  }
});

'use strict';

// The subcommands that set an election up.

const vote = require('../../lib/vote');
const { isStream, label, readText } = require('../../node/files/files');
const { Job } = require('../../node/files/job');
const LIMITS = require('../../node/files/limits');
const { FILES, MAX_RANKED, MAX_VOTERS, MAX_WEIGHT, Store } = require('../../node/store');
const { UsageError } = require('../../node/terminal/arguments');
const { describeParty, tell, typed, written } = require('./guidance');
const { count, describeList } = require('./print');
const { readQuestions } = require('./questions');
const { checkPrivate } = require('./secrets');
const { openStore, subcommand } = require('./subcommand');
const { readNewcomers, readVoters } = require('./voters');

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
      `  ecc28 vote setup FOLDER --questions FILE --trustee ${isStream(out) ? 'FILE' : typed(out)}`
    ]);
    job.end();
  }
});

exports.setup = subcommand({
  summary: "Start an election's folder from its questions and the trustees' messages",
  usage: 'FOLDER (--questions FILE | --template FILE) --trustee FILE [--trustee FILE ...] [OPTIONS]',
  details: `  --questions FILE    A spreadsheet's CSV, with one candidate a row under Question and Candidate.
                      Optional columns: Type (choose or rank), Min and Max (1 unless given), Blank (yes or no).
  --template FILE     In its place, JSON such as
                      {"name":"Board","questions":[{"question":"Who?","answers":["A","B"],"min":0,"max":1}]}
  --trustee FILE      A mandatory trustee's message from "ecc28 vote trustee", or a group's outcome from
                      "ecc28 vote conclude". Its proofs are checked. Trustees are numbered in this order, up to 100.
  --name TEXT         The election's name. Default: the template's, or the first row above the sheet's header.
  --description TEXT  Default: the template's, or the other rows above the header.

Writes ${FILES.election}, ${FILES.table}, ${FILES.trustees}/ and the empty ${FILES.ballots} and ${FILES.spoiled}.
FOLDER must be new or empty, because everything in it is public.`,
  options: { questions: 'string', template: 'string', trustee: 'strings', name: 'string', description: 'string' },
  required: ['trustee'],
  positionals: ['folder'],
  run({ folder, trustee, ...values }) {
    const source = readQuestions(values);
    const trustees = trustee.map((file) => readText(file, LIMITS.trustee));
    const names = trustee.map(label);
    const parties = vote.describeTrustees(trustees, { names });
    const { election, end } = source.use((fields) => Store.create(folder, fields, trustees));
    const size = parties.flatMap(({ numbers }) => numbers).length;
    const hasGroup = parties.some(({ fingerprint }) => fingerprint !== null);
    console.log(
      [
        ...source.describe(election),
        `Election ${election.uuid} on ${election.group}, with ${count(size, 'trustee')}.`,
        ...parties.map((party, i) => `  ${describeParty(party)} (${names[i]})`),
        `Fingerprint: ${election.fingerprint}`,
        'Next, each trustee checks that it holds their key, and the organiser makes the credentials:',
        `  ecc28 vote confirm ${typed(folder)} --secret FILE${hasGroup ? ' [--fingerprint PRINT]' : ''}`,
        `  ecc28 vote credentials ${typed(folder)} --voters FILE --secret FILE`
      ].join('\n')
    );
    end();
  }
});

/**
 * @param {string} folder
 * @param {Store} store
 * @param {number} voters The size of the list.
 */
function tellNext(folder, { election }, voters) {
  console.log(`Next, the organiser opens the booth: ecc28 vote booth ${typed(folder)}`);
  console.log(`To see where the election stands: ecc28 vote status ${typed(folder)}`);
  const ranked = election.questions.filter(({ type }) => type === 'NonHomomorphic').length;
  if (ranked * voters <= MAX_RANKED) return;
  console.error(
    `ecc28: if more than ${Math.floor(MAX_RANKED / ranked)} of them vote, the ranked ballots can never be ` +
      'counted: split the election before anyone votes'
  );
}

exports.credentials = subcommand({
  summary: "Make the voters' secret credentials and their public list",
  usage: 'FOLDER (--voters FILE | --count N | --weights FILE) --secret FILE',
  details: `  --voters FILE   CSV from a spreadsheet, with one voter a row under the headings Name, Email or ID, and an
                  optional Weight. The secret file is then CSV for a mail merge: those rows, each with a credential.
  --count N       The number of voters, at most ${MAX_VOTERS}.
  --weights FILE  One whole number a line: how many times each voter's ballot counts. They add up to at most
                  ${MAX_WEIGHT}, and the election must have no ranked question. With --count, the two must agree.
  --secret FILE   Where to write the secret credentials, outside FOLDER, in the order of the voters. Send one to each
                  voter, then destroy it.

Writes ${FILES.credentials}, which holds no name, and prints its size and fingerprint. Announce both before the vote.
The weights are public, so a total can show how a voter with a rare weight voted.
For a voter who was left out, see "ecc28 vote add-voters --help".`,
  options: { voters: 'string', count: 'string', weights: 'string', secret: 'string' },
  required: ['secret'],
  positionals: ['folder'],
  run(values) {
    const { order, size, lines } = readVoters(values);
    const store = openStore(values.folder);
    checkPrivate(values.secret, 'secret', values.folder);
    const { credentials, end } = store.createCredentials(order);
    console.log([`Made ${count(size, 'credential')}.`, ...lines, describeList(credentials)].join('\n'));
    console.log('Announce that list, and send each voter one secret.');
    tellNext(values.folder, store, size);
    end();
  }
});

exports['add-voters'] = subcommand({
  summary: 'Make credentials for more voters, until the first ballot is cast',
  usage: 'FOLDER (--voters FILE --sent FILE [--sent FILE ...] | --count N | --weights FILE) --secret FILE',
  details: `  --voters FILE   CSV as for "ecc28 vote credentials": the new voters, or the whole sheet with them in it.
  --sent FILE     Who has a credential already, since FOLDER holds no name: each file of letters so far or, if it is
                  destroyed, the sheet that it was made from. Those voters are passed over.
  --count N       Without names: the number of new voters.
  --weights FILE  Without names: the weight of each new voter, one a line.
  --secret FILE   A new file for the new credentials, outside FOLDER.

Adds to ${FILES.credentials}, and prints its new size and fingerprint. Announce both. Earlier credentials stay valid.`,
  options: { voters: 'string', sent: 'strings', count: 'string', weights: 'string', secret: 'string' },
  required: ['secret'],
  positionals: ['folder'],
  async run({ sent, ...values }) {
    if (sent && values.voters === undefined) throw new UsageError('--sent goes with --voters: see --help');
    if (!sent && values.voters !== undefined) {
      throw new UsageError('--sent is missing: name the letters made so far, so that nobody gets a second credential');
    }
    const store = openStore(values.folder);
    checkPrivate(values.secret, 'secret', values.folder);
    const { order, size, lines, checkList } = sent ? readNewcomers(values, sent, store.election) : readVoters(values);
    const { credentials, end } = await store.addCredentials(order, checkList);
    console.log([`Added ${count(size, 'voter')}.`, ...lines, describeList(credentials)].join('\n'));
    console.log('Announce that list in place of the old one, and send each new voter one secret.');
    tellNext(values.folder, store, credentials.size);
    end();
  }
});

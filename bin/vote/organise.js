'use strict';

// The subcommands that set an election up.

const fs = require('node:fs');
const path = require('node:path');
const vote = require('../../lib/vote');
const credentials = require('../../lib/vote/credentials');
const messages = require('../../lib/vote/messages');
const shape = require('../../lib/vote/shape');
const { wholeNumber } = require('../support/arguments');
const { about, checkAbsent, fileError, readText, writeNew } = require('../support/files');
const { FILES, LOGS, Folder } = require('./folder');
const { count, describeList } = require('./print');
const { progress } = require('./progress');
const { checkPrivate, writePair } = require('./secrets');

/** Whatever lay in the folder before, such as a trustee's secret, would be published with it. */
function checkEmpty(folder) {
  let names;
  try {
    names = fs.readdirSync(folder);
  } catch (error) {
    if (error.code === 'ENOENT') return;
    throw fileError('create', folder, error);
  }
  if (names.length > 0) throw new Error(`${folder} is not empty, and all of it would be public: name a new folder`);
}

exports.trustee = {
  summary: "Make a trustee's secret key and public message",
  usage: '--group GROUP --secret FILE [--out FILE]',
  details: `  --group GROUP   Ed25519, p28224 or another curve's name. It becomes the election's group.
  --secret FILE   Where to keep the secret. Every trustee's is needed to decrypt: back it up.
  --out FILE      Where to write the message for the organiser. Default: standard output.`,
  options: { group: 'string', secret: 'string', out: 'string' },
  required: ['group', 'secret'],
  run({ group, secret, out }) {
    checkPrivate(secret, 'secret');
    checkAbsent(secret, out);
    const trustee = vote.createTrustee(group);
    writePair(secret, trustee.secret, out, trustee.message);
  }
};

exports.setup = {
  summary: "Start an election's folder from a template and the trustees' messages",
  usage: 'FOLDER --template FILE --trustee FILE [--trustee FILE ...]',
  details: `  --template FILE  JSON such as
                   {"name":"Board","questions":[{"question":"Who?","answers":["A","B"],"min":0,"max":1}]}
  --trustee FILE   A message from "ecc28 vote trustee". Its proof is checked.

Writes ${FILES.election}, ${FILES.table}, ${FILES.trustees}/ and the empty ${FILES.ballots} and ${FILES.spoiled}.
FOLDER must be new or empty, because everything in it is public.`,
  options: { template: 'string', trustee: 'strings' },
  required: ['template', 'trustee'],
  positionals: ['folder'],
  run({ folder, template, trustee }) {
    const templateText = readText(template);
    const fields = about(template, () => shape.object(shape.parse(templateText, 'the template'), 'the template',
      ['name', 'description', 'questions', 'uuid', 'administrator', 'credential_authority']));
    const trustees = trustee.map((file) => readText(file));
    const text = vote.createElection({ ...fields, trustees });
    const election = vote.loadElection(text);
    const at = (part) => path.join(folder, FILES[part]);
    checkEmpty(folder);
    try {
      fs.mkdirSync(at('trustees'), { recursive: true });
    } catch (error) {
      throw fileError('create', folder, error);
    }
    trustees.forEach((message, i) => writeNew(path.join(at('trustees'), `${i + 1}.json`), `${message.trim()}\n`));
    for (const part of LOGS) writeNew(at(part), '');
    writeNew(at('table'), `${election.createTable()}\n`);
    writeNew(at('election'), `${text}\n`);
    console.log(`Election ${election.uuid} on ${election.group}, with ${count(trustees.length, 'trustee')}.`);
    console.log(`Fingerprint: ${election.fingerprint}`);
  }
};

exports.credentials = {
  summary: "Make the voters' secret credentials and their public list",
  usage: 'FOLDER --count N --secret FILE',
  details: `  --count N      The number of voters, at most ${credentials.MAX_VOTERS}.
  --secret FILE  Where to write the secret credentials, outside FOLDER. Send one to each voter, then destroy it.

Writes ${FILES.credentials}, and prints its size and fingerprint. Announce both before the vote.`,
  options: { count: 'string', secret: 'string' },
  required: ['count', 'secret'],
  positionals: ['folder'],
  run(values) {
    const voters = wholeNumber(values.count, 'count');
    const folder = new Folder(values.folder);
    checkPrivate(values.secret, 'secret', values.folder);
    folder.checkNotDone('credentials');
    checkAbsent(values.secret);
    const used = LOGS.find((part) => folder.has(part) && folder.holdsBallots(part));
    if (used) {
      throw new Error(`${folder.path(used)} holds ballots, which a new list would void: restore ${FILES.credentials}`);
    }
    const meter = progress('Making credentials', voters);
    const made = credentials.create(folder.definition(), voters, meter.update);
    meter.end();
    const secrets = messages.write('secret-credentials',
      { election: folder.election.fingerprint, credentials: made.secrets });
    writePair(values.secret, secrets, folder.path('credentials'), made.list);
    console.log(`Made ${count(voters, 'credential')}.`);
    console.log(describeList(credentials.readList(folder.definition(), made.list)));
  }
};

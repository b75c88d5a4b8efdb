'use strict';

// Threshold groups against the real Belenios 3, run as an outside program.

const { spawnSync } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');
const { assert } = require('chai');
const { boundaryOf } = require('../../../lib/api/boundary-of');
const vote = require('../../../lib/vote');
const { finder } = require('../../../lib/vote/format/group');
const definitions = require('../../../lib/vote/setup/definition');
const trustees = require('../../../lib/vote/setup/trustees');
const { scratchFolder } = require('../../helpers/scratch');
const { tool } = require('../../helpers/vectors');
const { pick } = require('../fixtures');
const { hold } = require('./hold');

const findGroup = finder({ Ed25519: () => boundaryOf(require('../../../lib/ed25519'), 'group').curve() });
const TEMPLATE = { name: 'Test', description: '', questions: [pick(2, 0, 1)] };

function workspace() {
  const cwd = scratchFolder('pedersen');
  const attempt = (line, input) => spawnSync(tool('belenios-tool'), line.split(' '), { cwd, input, encoding: 'utf8' });
  const named = (ending) => fs.readdirSync(cwd).find((name) => name.endsWith(ending));
  return {
    attempt,
    named,
    run(line, input) {
      const { status, stdout, stderr } = attempt(line, input);
      assert.strictEqual(status, 0, stderr);
      return stdout;
    },
    read: (name) => fs.readFileSync(path.join(cwd, name), 'utf8'),
    write: (name, text) => fs.writeFileSync(path.join(cwd, name), text),
    remove: (name) => fs.rmSync(path.join(cwd, name))
  };
}

/** Gives the tool's own election, with a mandatory trustee and one group. */
function theirs(threshold, size) {
  const { run, read, write, named } = workspace();
  const step = (number, more, input) =>
    run(`setup generate-trustee-key-threshold --group Ed25519 --step ${number} ${more}`, input);
  const ids = Array.from({ length: size }, (_, i) =>
    step(1, `--threshold-context ${i + 1}/${threshold}/${size}`).trim()
  );
  write('certs', ids.map((id) => read(`${id}.cert`)).join(''));
  write('polynomials', ids.map((id) => step(3, `--certs certs --key ${id}.key`)).join(''));
  step(4, '--certs certs --polynomials polynomials');
  const outputs = ids.map((id) => step(5, `--certs certs --key ${id}.key`, read(`${id}.vinput`)));
  write('threshold.json', step(6, '--certs certs --polynomials polynomials', outputs.join('')));
  run('setup generate-trustee-key --group Ed25519');
  write('public_keys.jsons', read(named('.pubkey')));
  write('template.json', JSON.stringify(TEMPLATE));
  run('setup make-trustees');
  run(`setup make-election --uuid ${'A'.repeat(14)} --group Ed25519 --template template.json`);
  return { election: definitions.read(findGroup, read('election.json')), text: read('trustees.json').trim() };
}

/** Whether the tool verifies an archive that starts with our election and these trustees. */
function toolVerifies(messages, change = (text) => text) {
  const { attempt, run, read, write, named, remove } = workspace();
  const election = vote.createElection({ ...TEMPLATE, trustees: messages });
  const items = trustees.readAll(findGroup, messages).parties.map(({ belenios }) => belenios);
  run(`setup generate-credentials --uuid ${JSON.parse(election).uuid} --group Ed25519 --count 1`);
  const files = {
    'election.json': election,
    'trustees.json': change(`[${items}]`),
    'public_creds.json': read(named('.pubcreds'))
  };
  for (const [name, text] of Object.entries(files)) write(name, `${text.trim()}\n`);
  run('archive init');
  Object.keys(files).forEach(remove);
  return attempt('election verify').status === 0;
}

describe('vote: threshold groups and Belenios', () => {
  for (const [threshold, size] of [
    [1, 2],
    [3, 4]
  ]) {
    it(`reads the tool's ${threshold} of ${size}, and spells it as the tool does`, () => {
      const { election, text } = theirs(threshold, size);
      const { parties } = trustees.readBelenios(election, JSON.parse(text));
      assert.deepEqual(
        parties.map((party) => [party.threshold, party.members.length]),
        [
          [1, 1],
          [threshold, size]
        ]
      );
      assert.strictEqual(`[${parties.map(({ belenios }) => belenios)}]`, text);
    });
  }

  it('has the tool verify our groups, with thresholds of 1 and of all, beside a mandatory trustee', () => {
    const groups = [
      [1, 2],
      [2, 3],
      [2, 2]
    ].map(([threshold, size]) => hold('Ed25519', threshold, size).message);
    assert.isTrue(toolVerifies([groups[0], vote.createTrustee('Ed25519').message, groups[1], groups[2]]));
  });

  it("shows that the tool checks what we publish, and wants each verification key's signature", () => {
    const { message } = hold('Ed25519', 2, 3);
    const changed = (change) => (text) => {
      const [[kind, parameters]] = JSON.parse(text);
      change(parameters);
      return JSON.stringify([[kind, parameters]]);
    };
    assert.isTrue(
      toolVerifies(
        [message],
        changed(() => {})
      )
    );
    for (const change of [
      (parameters) => delete parameters.verification_keys[1].signature,
      (parameters) => (parameters.verification_keys[1].pok.response = '1'),
      (parameters) => (parameters.signatures[1].response = '1')
    ]) {
      assert.isFalse(toolVerifies([message], changed(change)));
    }
  });
});

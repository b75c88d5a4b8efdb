'use strict';

// Elections made by the real commands, and the real server as a process of its own.

const { spawn } = require('node:child_process');
const { once } = require('node:events');
const fs = require('node:fs');
const path = require('node:path');
const { Folder } = require('../../node/store/folder');
const { workspace } = require('../bin/run');
const { scratchFolder } = require('../helpers/scratch');

const SERVER = path.join(__dirname, '../../examples/booth/server.js');

const running = new Set();

/** Resolves once the server listens. If it ends first, rejects with its status and its standard error. */
function startServer(args, { fault, env } = {}) {
  const preload = fault ? ['--require', path.join(__dirname, 'faults.js')] : [];
  const port = args.includes('--port') ? [] : ['--port', '0'];
  const child = spawn(process.execPath, [...preload, SERVER, ...port, ...args], {
    env: { ...process.env, ...env, BOOTH_FAULT: fault }
  });
  const server = { output: '', errors: '', ended: once(child, 'close') };
  server.stop = (signal) => {
    child.kill(signal);
    return server.ended;
  };
  server.request = async (address, options) => {
    // After a long synchronous command, fetch must first learn that the server has closed its idle connection.
    for (let turn = 0; turn < 2; turn++) await new Promise(setImmediate);
    const response = await fetch(server.url + address, options);
    return { code: response.status, ...(await response.json()) };
  };
  server.post = (address, body) => server.request(address, { method: 'POST', body, duplex: 'half' });
  server.status = async (tracker) => (await server.request(`ballot?tracker=${encodeURIComponent(tracker)}`)).status;
  running.add(server);
  child.stderr.on('data', (text) => {
    server.errors += text;
  });
  return new Promise((resolve, reject) => {
    child.stdout.on('data', (text) => {
      server.output += text;
      server.url = /^Booth: +(\S+)\n/m.exec(server.output)?.[1];
      if (server.url) resolve(server);
    });
    server.ended.then(([status]) => {
      running.delete(server);
      reject(new Error(`status ${status}: ${server.errors}`));
    });
  });
}

const stopServers = () => Promise.all([...running].map((server) => server.stop()));

/** `home` holds election/, trustee.secret and voters.secret, as a demonstration's does. */
function openElection(home) {
  const folder = new Folder(path.join(home, 'election'));
  const { election } = folder;
  const secret = path.join(home, 'trustee.secret');
  const { credentials } = JSON.parse(fs.readFileSync(path.join(home, 'voters.secret'), 'utf8'));
  const space = workspace('booth');
  fs.symlinkSync(home, space.path('home'));
  const command = (name, rest = '') => space.ecc28(`vote ${name} home/election ${rest}`);
  return {
    folder,
    election,
    credentials,
    command,
    ballot: (voter, choices) => election.prepareBallot(credentials[voter]).finish(choices),
    stored: (part = 'ballots') => (folder.has(part) ? fs.readFileSync(folder.path(part), 'utf8') : ''),
    serve: (options) => startServer(['--election', folder.location], options),
    copy() {
      const other = scratchFolder('booth');
      fs.cpSync(home, other, { recursive: true });
      return openElection(other);
    },
    /** Writes the result of an election that has been tallied. */
    announce() {
      command('decrypt', '--secret home/trustee.secret');
      command('result');
    },
    /** Closes the election with "ecc28 vote tally", and decrypts what that wrote. */
    count() {
      command('tally');
      const record = folder.record('trustees', 'credentials', 'spoiled', 'ballots', 'tally');
      const shares = [election.decrypt(fs.readFileSync(secret, 'utf8'), record)];
      return election.combine({ ...record, shares }).totals;
    }
  };
}

function makeElection(group, template) {
  const space = workspace('booth');
  space.write('template.json', JSON.stringify(template));
  space.ecc28(`vote trustee --group ${group} --secret trustee.secret --out trustee.json`);
  space.ecc28('vote setup election --template template.json --trustee trustee.json');
  space.ecc28('vote credentials election --count 4 --secret voters.secret');
  return openElection(space.path('.'));
}

/** The server as `npm run booth` starts it, and the election that it made. */
async function startDemonstration() {
  const temporary = scratchFolder('booth');
  const server = await startServer([], { env: { TMPDIR: temporary } });
  return { server, poll: openElection(path.dirname(/^Folder: +(.*)$/m.exec(server.output)[1])) };
}

module.exports = { makeElection, startDemonstration, startServer, stopServers };

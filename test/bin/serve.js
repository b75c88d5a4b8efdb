'use strict';

const { spawn } = require('node:child_process');
const { once } = require('node:events');
const path = require('node:path');

const PROGRAM = path.join(__dirname, '../../bin/ecc28.js');

/** Starts "ecc28 vote booth" in a workspace, on a free port, and resolves once it listens. */
exports.startBooth = (space, folder) => {
  const child = spawn(process.execPath, [PROGRAM, 'vote', 'booth', folder, '--port', '0'], { cwd: space.path('.') });
  const ended = once(child, 'close');
  const stop = (signal) => {
    child.kill(signal);
    return ended;
  };
  let [output, errors] = ['', ''];
  child.stderr.on('data', (text) => {
    errors += text;
  });
  return new Promise((resolve, reject) => {
    child.stdout.on('data', (text) => {
      output += text;
      const url = /^Booth: +(\S+)\n/m.exec(output)?.[1];
      if (url) resolve({ url, output, stop });
    });
    ended.then(([status]) => reject(new Error(`status ${status}: ${errors}`)));
  });
};

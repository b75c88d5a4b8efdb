'use strict';

// Loaded into the server before it starts. BOOTH_FAULT names what goes wrong as it writes its second ballot.

const fs = require('node:fs');

const { writeFileSync, fsyncSync } = fs;
const fault = process.env.BOOTH_FAULT;
const die = () => process.kill(process.pid, 'SIGKILL');
let ballots = 0;

fs.writeFileSync = (file, data, options) => {
  if (!String(data).startsWith('{"election_uuid"') || ++ballots !== 2 || fault === 'killed at the flush') {
    return writeFileSync(file, data, options);
  }
  writeFileSync(file, data.slice(0, data.length >> 1));
  if (fault === 'killed halfway') die();
  throw Object.assign(new Error('no space left on device'), { code: 'ENOSPC', syscall: 'write' });
};

fs.fsyncSync = (descriptor) => {
  if (ballots === 2 && fault === 'killed at the flush') die();
  fsyncSync(descriptor);
};

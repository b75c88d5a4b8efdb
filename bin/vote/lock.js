'use strict';

// One writer at a time for an election's folder, among the processes of one machine. Each writer first
// leaves a file named for its process and then looks for others, so two can both back off but never
// both go on. The file of a process that has died is ignored.

const fs = require('node:fs');
const path = require('node:path');
const { setTimeout: sleep } = require('node:timers/promises');
const { fileError } = require('../support/files');

const PATIENCE_MS = 10000;

function isRunning(pid) {
  try {
    process.kill(pid, 0); // Signal 0 only asks.
    return true;
  } catch (error) {
    return error.code === 'EPERM';
  }
}

const pidOf = (name) => Number(/^\.lock-([1-9]\d{0,8})$/.exec(name)?.[1]);

/** For a reader, which leaves no file. */
const isLocked = (folder) => fs.readdirSync(folder).map(pidOf).some((pid) => pid && isRunning(pid));

function findRival(folder) {
  for (const name of fs.readdirSync(folder)) {
    const pid = pidOf(name);
    if (!pid || pid === process.pid) continue;
    if (isRunning(pid)) return path.join(folder, name);
    fs.rmSync(path.join(folder, name), { force: true });
  }
  return undefined;
}

/** Waits for the folder, and resolves to the function that lets it go. */
async function lock(folder, patience = PATIENCE_MS) {
  const own = path.join(folder, `.lock-${process.pid}`);
  const release = () => fs.rmSync(own, { force: true });
  for (const deadline = Date.now() + patience; ;) {
    try {
      fs.writeFileSync(own, '');
    } catch (error) {
      throw fileError('write in', folder, error);
    }
    const rival = findRival(folder);
    if (!rival) return release;
    release();
    if (Date.now() >= deadline) {
      throw new Error(`another process is writing to ${folder}: wait for it, or remove ${rival} if it has ended`);
    }
    await sleep(20 + Math.random() * 80);
  }
}

/** Runs action while holding the folder. */
async function whileLocked(folder, action) {
  const release = await lock(folder);
  try {
    return await action();
  } finally {
    release();
  }
}

module.exports = { PATIENCE_MS, isLocked, lock, whileLocked };

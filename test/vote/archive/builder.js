'use strict';

// Takes an archive apart, and builds it again with every hash consistent. It uses nothing from lib/vote.

const { createHash } = require('node:crypto');
const fs = require('node:fs');
const path = require('node:path');

const hashOf = (content) => createHash('sha256').update(content).digest('hex');
const sample = (name) => fs.readFileSync(path.join(__dirname, 'samples', `${name}.bel`));

function untar(bytes) {
  const files = [];
  for (let at = 0; at < bytes.length;) {
    const size = parseInt(bytes.toString('latin1', at + 124, at + 135), 8);
    const name = bytes.toString('latin1', at, at + 100).replace(/\0+$/, '');
    files.push({ name, content: bytes.subarray(at + 512, at + 512 + size) });
    at += 512 + 512 * Math.ceil(size / 512);
  }
  return files;
}

/** A file's `header` has texts to put in its tar header, by their offset. */
function tar(files) {
  const blocks = files.flatMap(({ name, content: given, header: changes }) => {
    const [header, content] = [Buffer.alloc(512), Buffer.from(given)];
    const size = content.length.toString(8).padStart(11, '0');
    const zeros = { 108: '0000000', 116: '0000000', 136: '00000000000' };
    const fields = { 0: name, 100: '0000644', 124: size, 148: ' '.repeat(8), 156: '0', ...zeros, ...changes };
    for (const [at, text] of Object.entries(fields)) header.write(text, Number(at), 'latin1');
    const sum = header.reduce((total, byte) => total + byte);
    header.write(`${sum.toString(8).padStart(6, '0')}\0`, 148);
    return [header, content, Buffer.alloc(-content.length & 511)];
  });
  return Buffer.concat(blocks);
}

/** Gives an archive's contents with the data in place of each hash. The election and the ballots stay text. */
function takeApart(bytes) {
  const [header, ...files] = untar(bytes);
  const texts = new Map(files.map(({ name, content }) => [name.slice(0, 64), String(content)]));
  const value = (hash) => JSON.parse(texts.get(hash));
  const events = files.filter(({ name }) => name.includes('.event.')).map(({ content }) => JSON.parse(content));
  const payloads = (wanted) => events.filter(({ type }) => type === wanted).map(({ payload }) => payload);
  const owned = (type) => payloads(type).map((hash) => ({ ...value(hash), payload: value(value(hash).payload) }));
  const [setup] = payloads('Setup').map(value);
  const [tally] = payloads('EncryptedTally').map(value);
  return {
    header: JSON.parse(header.content),
    election: texts.get(setup.election),
    trustees: value(setup.trustees),
    credentials: value(setup.credentials),
    ballots: payloads('Ballot').map((hash) => texts.get(hash)),
    tally: tally && { ...tally, encrypted_tally: value(tally.encrypted_tally) },
    shuffles: owned('Shuffle'),
    decryptions: owned('PartialDecryption'),
    result: payloads('Result').map(value)[0]
  };
}

/** Each event's type and payload, and the payload's fields that are data of their own. */
function stepsOf({ election, trustees, credentials, ballots, tally, shuffles, decryptions, result }) {
  const step = (type, payload, ...linked) => ({ type, payload, linked });
  return [
    step('Setup', { election, trustees, credentials }, 'election', 'trustees', 'credentials'),
    ...ballots.map((text) => step('Ballot', text)),
    ...(tally ? [step('EndBallots'), step('EncryptedTally', tally, 'encrypted_tally')] : []),
    ...shuffles.map((owned) => step('Shuffle', owned, 'payload')),
    ...(shuffles.length > 0 ? [step('EndShuffles')] : []),
    ...decryptions.map((owned) => step('PartialDecryption', owned, 'payload')),
    ...(result ? [step('Result', result)] : [])
  ];
}

/**
 * The hooks change things in place: `steps` the list of events before it is hashed, `event` each event, and `files`
 * the tar's files.
 */
function build(parts, hooks = {}) {
  const files = [{ name: 'BELENIOS', content: JSON.stringify(parts.header) }];
  function add(kind, value) {
    const content = typeof value === 'string' || Buffer.isBuffer(value) ? value : JSON.stringify(value);
    files.push({ name: `${hashOf(content)}.${kind}.json`, content });
    return hashOf(content);
  }
  const steps = stepsOf(parts);
  hooks.steps?.(steps);
  let parent;
  steps.forEach(({ type, payload, linked = [] }, height) => {
    const links = Object.fromEntries(linked.map((field) => [field, add('data', payload[field])]));
    const event = {
      parent,
      height,
      type,
      payload: payload && add('data', linked[0] ? { ...payload, ...links } : payload)
    };
    hooks.event?.(event);
    parent = add('event', event);
  });
  hooks.files?.(files);
  return tar(files);
}

module.exports = { build, hashOf, sample, takeApart, tar, untar };

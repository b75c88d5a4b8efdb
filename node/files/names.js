'use strict';

// What an error may repeat of the command line. People put a secret where its file's name belongs, and errors get
// logged and pasted.

const fs = require('node:fs');
const path = require('node:path');

const HIDDEN = '(hidden, since it looks like a secret)';

// This matches the text of a PEM or JSON key.
const KEY_TEXT = /-----\s*BEGIN|\{\s*\\?"/;

// These match several lines of text, a long number or list of bytes, and a voter's credential.
const LIKELY_SECRETS = [/[\r\n]/, /(?:[\da-f][\s:,]*){32}/i, /\w{5}-\w{6}-\w{5}-\w{6}/];

/** @type {(text: string) => boolean} */
const isKeyText = (text) => KEY_TEXT.test(text);

/** @type {(text: string) => boolean} Two characters in five of base64 are capitals, and few of a path's are. */
function hasBase64(text) {
  const runs = text.match(/[\w+/-]{32,}/g) ?? [];
  return runs.some((run) => 8 * run.replace(/[^A-Z]/g, '').length >= run.length);
}

/**
 * The end of a path that is not on disk. The rest is a real name, however random it looks.
 * @type {(name: string) => string}
 */
function missingPart(name) {
  let known = name;
  while (!fs.existsSync(known) && path.dirname(known) !== known) known = path.dirname(known);
  return name.startsWith(known) ? name.slice(known.length) : name;
}

/** @type {(name: string) => boolean} */
function looksSecret(name) {
  if (isKeyText(name)) return true;
  const missing = missingPart(name);
  return hasBase64(missing) || LIKELY_SECRETS.some((pattern) => pattern.test(missing));
}

/** @type {(name: string) => string} A file's name as an error may show it. */
const shown = (name) => (looksSecret(name) ? HIDDEN : name);

/**
 * Takes out of a message each argument that looks like a secret, whether it is quoted whole or in part.
 * @type {(message: string, args: string[]) => string}
 */
function conceal(message, args) {
  const secrets = args.map((arg) => arg.replace(/^--[a-z-]+=/, '')).filter(looksSecret);
  return secrets.reduce(
    (text, secret) =>
      text.replaceAll(secret, HIDDEN).replace(/[\w+/-]{12,}/g, (run) => (secret.includes(run) ? HIDDEN : run)),
    message
  );
}

// The options that name a secret's file. No pattern knows every secret, so if such a file cannot be opened, the error
// names the option and not its value.
const SECRET_OPTIONS = ['key', 'credential', 'secret', 'seed', 'choices'];
/** @type {Map<unknown, string>} */
const optionsByValue = new Map();

/** @param {Record<string, unknown>} values */
function noteSecretOptions(values) {
  for (const option of SECRET_OPTIONS) {
    for (const value of [values[option] ?? []].flat()) if (value !== '-') optionsByValue.set(value, option);
  }
}

/** @type {(name: string) => string | undefined} Gives the secret option that had this value, if one did. */
const secretOptionOf = (name) => optionsByValue.get(name);

module.exports = { conceal, isKeyText, looksSecret, noteSecretOptions, secretOptionOf, shown };

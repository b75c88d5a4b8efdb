'use strict';

const utils = require('../../lib/utils');
const { parse } = require('../support/arguments');
const { about, decodeText, readBytes } = require('../support/files');
const { HASH_HELP, readMessage, readSigner } = require('../support/signing');

const help = `Usage: ecc28 verify FILE --key KEY --signature FILE [OPTIONS]

Checks a signature on FILE ("-" is standard input). The exit status is 0 only if it is valid.

  --key KEY         a public key, a secret key or a certificate, which is not validated: PEM, DER or JWK
  --signature FILE  DER or compact; binary, hex or base64
  ${HASH_HELP}`;

// A binary signature passes for hex or base64 only by a negligible chance.
function readSignature(file) {
  const bytes = readBytes(file, 4096);
  const text = (decodeText(bytes) ?? '').replace(/\s/g, '');
  if (/^(0x)?[\da-f]+$/i.test(text)) return about(file, () => utils.fromHex(text));
  return /^[\w+/-]+=*$/.test(text) ? about(file, () => utils.fromBase64(text)) : bytes;
}

exports.summary = 'check the signature on a file';

exports.run = (args) => {
  const values = parse(args, {
    help,
    options: { key: 'string', signature: 'string', hash: 'string' },
    required: ['key', 'signature'],
    positionals: ['file']
  });
  if (!values) return;
  const { key, curve, hash } = readSigner(values);
  const signature = readSignature(values.signature);
  const formats = [];
  if (hash && signature[0] === 0x30) formats.push('der');
  if (signature.length === (hash ? key.publicKey.length - 1 : 64)) formats.push('compact');
  if (formats.length === 0) throw new Error(`${values.signature} is not a signature for a key on ${key.curve}`);

  const message = readMessage(values.file, hash);
  // OpenSSL does not normalise s, on secp256k1 either.
  const isValid = (format) =>
    curve.verify(signature, message, key.publicKey, hash && { prehash: false, hash, format, lowS: false });
  if (!formats.some(isValid)) {
    throw new Error(`the signature is not valid for this file and key${hash ? `, with --hash ${hash}` : ''}`);
  }
  console.log('The signature is valid.');
};

'use strict';

// Says what a file is, when it is handed over as an archive and is no tar.

var error = require('../../support/errors').error;
var tar = require('./tar');

var UNPACK = ': unpack it first';
var CONVERTED = 'it was saved or sent as text, which changed its bytes: copy the original again, as a binary file';

// MuJS reads \x28 as an opening bracket, so a printable character is written as itself.
/* eslint-disable no-control-regex */
/** @type {[RegExp, string][]} */
var STRANGERS = [
  [/^$/, 'it is empty'],
  [/^\x1f\x8b/, 'it is compressed with gzip' + UNPACK],
  [/^PK\x03\x04/, 'it is a zip file' + UNPACK],
  [/^BZh/, 'it is compressed with bzip2' + UNPACK],
  [/^\xfd7zXZ/, 'it is compressed with xz' + UNPACK],
  [/^\(\xb5\/\xfd/, 'it is compressed with zstd' + UNPACK],
  [/^7z\xbc\xaf/, 'it is a 7-Zip file' + UNPACK],
  [/^(\xef\xbb\xbf)?\s*</, 'it is a web page, such as an error or a login: download the archive again'],
  [/^(\xef\xbb\xbf)?\s*[[{]/, "it is JSON: give a .bel file, or an election's whole folder"],
  [/^(\xff\xfe|\xfe\xff|\xef\xbb\xbf|BELENIOS)/, CONVERTED]
];
/* eslint-enable no-control-regex */

/**
 * Refuses unless the input starts like a tar, or like an archive whose first header is damaged.
 * @param {import('./input').Input} input
 * @returns {void}
 */
exports.refuse = function (input) {
  var block = input.read(0, Math.min(tar.BLOCK, input.length));
  if (tar.isHeader(block)) return;
  for (var i = 0, start = ''; i < block.length; i++) start += String.fromCharCode(block[i]);
  if (start.indexOf('BELENIOS\0') === 0) return;
  var known = STRANGERS.filter(function (stranger) {
    return stranger[0].test(start);
  });
  throw error('ERR_FORMAT', 'this is not a Belenios archive: ' + (known.length ? known[0][1] : 'it is not a tar file'));
};

'use strict';

// The public files that one step is given, in any order: whose each is, and whether there is one from everybody.

var about = require('../format/verdict').about;
var contexts = require('./context');
var error = require('../../support/errors').error;
var extend = require('../../support/objects').extend;
var kinds = require('./kinds');
var messages = require('../format/messages');
var shape = require('../format/shape');

/** @typedef {import('./context').Context} Context */
/** @typedef {'certificate' | 'polynomial' | 'key'} Noun */

/**
 * @typedef {object} Letter
 * @property {Noun} noun
 * @property {Context} context What it says of its sender, which nothing has proved yet.
 * @property {Record<string, unknown>} fields
 * @property {string} source The caller's name for it.
 * @property {string} name That name, and whose it is.
 */

var FIELDS = {
  certificate: ['certificate'],
  polynomial: ['certs', 'coefexps', 'signature', 'ephemeral', 'shares', 'shares_signature'],
  key: ['ceremony', 'commitments', 'verification_key', 'endorsement']
};
var PREFIX = 'ceremony-';

/**
 * @param {Noun} noun
 * @param {Context} sender
 * @param {object} fields
 * @returns {string}
 */
exports.write = function (noun, sender, fields) {
  return messages.write(PREFIX + noun, extend(contexts.write(sender, sender.index), fields));
};

/**
 * @param {unknown} names The option that tells errors what to call each text, such as its file's name.
 * @param {unknown} texts
 * @returns {string[] | undefined}
 */
exports.readNames = function (names, texts) {
  if (names === undefined || !Array.isArray(texts)) return undefined;
  return shape.list(names, 'names', texts.length, shape.string);
};

/**
 * @param {import('../format/group').FindGroup} findGroup
 * @param {unknown} texts
 * @param {Noun[]} nouns The kinds that are wanted.
 * @param {readonly string[] | undefined} names
 * @returns {Letter[]}
 */
exports.open = function (findGroup, texts, nouns, names) {
  var wanted = nouns.map(function (noun) {
    return PREFIX + noun;
  });
  // There is room for one too many, so that the error can say whose is repeated.
  return shape.list(texts, 'the messages', [1, nouns.length * contexts.MAX_TRUSTEES + 1], function (text, entry, i) {
    var source = names ? names[i] : 'message ' + (i + 1);
    var kind = kinds.choose(text, source, wanted);
    var noun = nouns[wanted.indexOf(kind)];
    var fields = messages.read(kind, text, source, contexts.FIELDS.concat(FIELDS[noun]));
    var context = about(source, function () {
      return contexts.read(findGroup, fields);
    });
    var name = source + ': ' + contexts.nameOf(context.index, noun);
    return { noun: noun, context: context, fields: fields, source: source, name: name };
  });
};

/**
 * @param {import('./context').Terms} terms
 * @param {Letter[]} letters
 */
exports.checkTerms = function (terms, letters) {
  letters.forEach(function (letter) {
    about(letter.name, function () {
      contexts.checkTerms(terms, letter.fields);
    });
  });
};

/**
 * @param {import('./context').Terms} terms
 * @param {Letter[]} letters They have passed checkTerms.
 * @param {Noun} noun
 * @returns {Letter[]} Each member's letter of this kind, in the members' order.
 */
exports.arrange = function (terms, letters, noun) {
  /** @type {Letter[]} */
  var places = [];
  letters.forEach(function (letter) {
    if (letter.noun !== noun) return;
    var index = letter.context.index;
    var earlier = places[index - 1];
    if (earlier) {
      var both = earlier.source + ' and ' + letter.source;
      throw error('ERR_VERIFY', contexts.nameOf(index, noun) + ' is given twice, in ' + both);
    }
    places[index - 1] = letter;
  });
  var missing = [];
  for (var i = 0; i < terms.size; i++) if (!places[i]) missing.push(i + 1);
  if (missing.length > 0) {
    var last = missing.pop();
    var whose =
      missing.length > 0
        ? 'the ' + noun + 's of members ' + missing.join(', ') + ' and ' + last + ' are'
        : contexts.nameOf(Number(last), noun) + ' is';
    throw error('ERR_VERIFY', whose + ' missing: this step needs all ' + terms.size + ', whatever the threshold');
  }
  return places;
};

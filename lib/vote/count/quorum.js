'use strict';

// Which trustees are enough: every mandatory one, and the threshold of each group.

/** @typedef {import('../setup/trustees').Board} Board */
/** @typedef {import('../setup/trustees').Trustee} Trustee */
/** @typedef {import('../format/group').Scalar} Scalar */

/**
 * @param {number[]} numbers
 * @returns {string} Such as "trustees 2, 3 and 5".
 */
function nameAll(numbers) {
  if (numbers.length === 1) return 'trustee ' + numbers[0];
  return 'trustees ' + numbers.slice(0, -1).join(', ') + ' and ' + numbers[numbers.length - 1];
}

/**
 * @param {Board} board
 * @param {number[]} present The numbers of the trustees who have acted.
 * @returns {string} Who else is needed, such as "trustee 1, and 1 of trustees 3 and 4". It is empty if nobody is.
 */
exports.describeMissing = function (board, present) {
  /** @type {number[]} */
  var needed = [];
  /** @type {string[]} */
  var choices = [];
  board.parties.forEach(function (party) {
    /** @type {number[]} */
    var absent = [];
    party.members.forEach(function (member) {
      if (present.indexOf(member.number) < 0) absent.push(member.number);
    });
    var lacking = party.threshold - (party.members.length - absent.length);
    if (lacking === absent.length) needed = needed.concat(absent);
    else if (lacking > 0) choices.push(lacking + ' of ' + nameAll(absent));
  });
  return (needed.length > 0 ? [nameAll(needed)] : []).concat(choices).join(', and ');
};

/**
 * Lagrange's coefficient at 0: the product of k / (k - j), where j is the member's index and k each of the others'.
 * @param {Trustee} member
 * @param {Trustee[]} chosen The members that take part, this one included.
 * @returns {Scalar}
 */
function coefficientOf(member, chosen) {
  var scalars = member.group.scalars;
  var numerator = scalars.one,
    denominator = scalars.one;
  chosen.forEach(function (other) {
    if (other === member) return;
    var k = scalars.fromNumber(other.index);
    numerator = scalars.multiply(numerator, k);
    denominator = scalars.multiply(denominator, scalars.subtract(k, scalars.fromNumber(member.index)));
  });
  return scalars.multiply(numerator, scalars.invert(denominator));
}

/**
 * @param {Board} board
 * @param {number[]} present The numbers of enough trustees.
 * @returns {{number: number, coefficient: Scalar}[]} Trustees whose secrets, times these, add up to the election's.
 */
exports.choose = function (board, present) {
  /** @type {ReturnType<typeof exports.choose>} */
  var terms = [];
  board.parties.forEach(function (party) {
    var chosen = party.members
      .filter(function (member) {
        return present.indexOf(member.number) >= 0;
      })
      .slice(0, party.threshold);
    chosen.forEach(function (member) {
      terms.push({ number: member.number, coefficient: coefficientOf(member, chosen) });
    });
  });
  return terms;
};

exports.nameAll = nameAll;

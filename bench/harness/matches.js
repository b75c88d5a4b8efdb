'use strict';

/**
 * A word does not count from the middle of a run of letters, so "p256" does not find "secp256k1".
 * @type {(title: string, word: string) => boolean}
 */
function holds(title, word) {
  var escaped = word.replace(/\W/g, '\\$&');
  return new RegExp(/^[a-z]/i.test(word) ? '(^|[^a-z])' + escaped : escaped, 'i').test(title);
}

/**
 * Whether a case's title holds every word of one of the filters. With no filter, every title does.
 * @type {(title: string, filters: string[]) => boolean}
 */
module.exports = function matches(title, filters) {
  return (
    filters.length === 0 ||
    filters.some(function (filter) {
      return filter.split(/\s+/).every(function (word) {
        return holds(title, word);
      });
    })
  );
};

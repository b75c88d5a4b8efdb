// Finds names whatever their case, accents and order of words.

booth.search = (function () {
  'use strict';

  // For browsers without String#normalize, and for letters that it does not take apart.
  /** @type {Record<string, string>} */
  var ACCENTED = {
    a: 'àáâãäåāăą',
    c: 'çćĉċč',
    d: 'ďđð',
    e: 'èéêëēĕėęě',
    g: 'ĝğġģ',
    h: 'ĥħ',
    i: 'ìíîïĩīĭįı',
    j: 'ĵ',
    k: 'ķ',
    l: 'ĺļľŀł',
    n: 'ñńņň',
    o: 'òóôõöøōŏő',
    r: 'ŕŗř',
    s: 'śŝşšș',
    t: 'ţťŧț',
    u: 'ùúûüũūŭůűų',
    w: 'ŵ',
    y: 'ýÿŷ',
    z: 'źżž',
    ae: 'æ',
    oe: 'œ',
    ss: 'ß',
    th: 'þ',
    σ: 'ς'
  };
  /** @type {Record<string, string>} */
  var plain = {};
  Object.keys(ACCENTED).forEach(function (letter) {
    ACCENTED[letter].split('').forEach(function (accented) {
      plain[accented] = letter;
    });
  });

  /** @param {string & { normalize?: (form: string) => string }} text */
  function fold(text) {
    return (text.normalize ? text.normalize('NFKD') : text)
      .toLowerCase()
      .replace(/[\u0300-\u036f'\u2019]/g, '')
      .replace(/[\u00c0-\u03ff]/g, function (letter) {
        return plain[letter] || letter;
      });
  }

  /**
   * @param {readonly string[]} names
   * @param {boolean} isNumbered Whether a word may also be a name's number.
   * @returns {(query: string) => number[]} Indices of the names that have each word.
   */
  return function (names, isNumbered) {
    var folded = names.map(fold);
    return function (query) {
      /** @type {string[]} */
      var words = fold(query).match(/[^\s,-]+/g) || [];
      return folded
        .map(function (name, i) {
          return i;
        })
        .filter(function (i) {
          return words.every(function (word) {
            return folded[i].indexOf(word) >= 0 || (isNumbered && word === String(i + 1));
          });
        });
    };
  };
})();

/* global print */

// Stands between a bundle and a file of known answers. It prints one line for each answer.
// It is not strict, since MuJS gives strict code no global `this`.
this.check = function (label, actual, expected) {
  print(actual === expected ? 'ok ' + label : 'wrong ' + label + ': got ' + actual + ', expected ' + expected);
};

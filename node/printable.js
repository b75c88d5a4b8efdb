'use strict';

/**
 * Users' text must not send commands to a terminal, start a line of its own, or reverse the text around it.
 * @type {(text: string) => string}
 */
const printable = (text) => text.replace(/[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu, ' ');

module.exports = { printable };

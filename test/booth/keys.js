'use strict';

const { execFile } = require('node:child_process');
const path = require('node:path');
const { promisify } = require('node:util');
const { locate, PHANTOMJS_ENV } = require('../../tools/engines');

/** Works the booth in PhantomJS by the steps that keyboard.js takes, and gives the audit if the page then shows one. */
async function pressKeys(url, steps) {
  const args = ['--proxy-type=none', path.join(__dirname, 'keyboard.js'), url, JSON.stringify(steps)];
  const options = { env: { ...process.env, ...PHANTOMJS_ENV }, timeout: 110000 };
  return (await promisify(execFile)(locate('phantomjs'), args, options)).stdout;
}

module.exports = { pressKeys };

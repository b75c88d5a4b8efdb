'use strict';

// An election to try the booth on, made by the commands that an organiser would run.

const { execFileSync } = require('node:child_process');
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');

const PROGRAM = path.join(__dirname, '../../bin/ecc28.js');
const VOTERS = 5;

const COLOURS = (
  'Amber Azure Beige Bronze Cobalt Copper Crimson Cyan Emerald Golden Indigo Ivory Khaki Lilac ' +
  'Magenta Maroon Mauve Ochre Purple Saffron Sepia Silver Teal Turquoise Vermilion'
).split(' ');
const SHAPES = 'Circle Cone Cube Ellipse Helix Hexagon Prism Rhombus Torus Triangle'.split(' ');

const TEMPLATE = {
  name: 'Council of Shapes',
  description: 'A demonstration election. Every candidate is a coloured shape.',
  questions: [
    {
      question: 'Who should sit on the council?',
      answers: COLOURS.flatMap((colour) => SHAPES.map((shape) => `${colour} ${shape}`)),
      min: 0,
      max: 10
    },
    {
      question: 'How often should the council meet?',
      answers: ['Every week', 'Every month', 'Every year'],
      min: 1,
      max: 1,
      blank: true
    }
  ]
};

/** The public folder and the secrets lie side by side in `home`, which only this user can read. */
function makeDemonstration() {
  const home = fs.mkdtempSync(path.join(os.tmpdir(), 'ecc28-booth-'));
  const vote = (/** @type {string} */ line) =>
    execFileSync(process.execPath, [PROGRAM, 'vote', ...line.split(' ')], { cwd: home });
  fs.writeFileSync(path.join(home, 'template.json'), JSON.stringify(TEMPLATE));
  vote('trustee --group p28224 --secret trustee.secret --out trustee.json');
  vote('setup election --template template.json --trustee trustee.json');
  vote(`credentials election --count ${VOTERS} --secret voters.secret`);
  const { credentials } = JSON.parse(fs.readFileSync(path.join(home, 'voters.secret'), 'utf8'));
  return { home, folder: path.join(home, 'election'), credentials };
}

/** @type {(file: string) => string} */
const quote = (file) => (/\s/.test(file) ? `"${file}"` : file);

/** @param {{home: string, folder: string, credentials: string[]}} demonstration */
function describeDemonstration({ home, folder, credentials }) {
  const election = quote(folder);
  return `Open the booth and vote with one of these credentials:

${credentials.map((credential) => `  ${credential}`).join('\n')}

To close the election and count it:

  node bin/ecc28.js vote count ${election} --secret ${quote(path.join(home, 'trustee.secret'))}

Ctrl+C stops the server. To serve this election again:

  npm run booth -- --election ${election}`;
}

module.exports = { describeDemonstration, makeDemonstration };

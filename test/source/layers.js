'use strict';

// Which file may import which. A file's name is its path from the root. docs/architecture.md shows the same order.

const { entries } = require('../../tools/entries');

const ENTRY_POINTS = ['index', ...entries].map((name) => `lib/${name}.js`);
const ARITHMETIC = [
  'lib/support/',
  'lib/hash/',
  'lib/cipher/',
  'lib/field/',
  'lib/curve/',
  'precomp/',
  'lib/comb/',
  'lib/scheme/'
];
const PLUMBING = ['node/errors.js', 'node/printable.js', 'node/curves.js', 'node/files/'];
const PROGRAMS = [...ENTRY_POINTS, ...PLUMBING, 'node/terminal/', 'node/store/index.js'];

/** Lets each of these places import the ones before it. */
const inOrder = (places) => Object.fromEntries(places.map((place, i) => [place, places.slice(0, i)]));

// What each place may import besides its own files. bn28 is variable-time, so no layer that holds secrets has it.
const LAYERS = {
  ...inOrder(ARITHMETIC),
  'lib/bn28/': ['lib/support/'],
  'lib/vote/': ARITHMETIC,
  'lib/keys/': ARITHMETIC,
  'lib/tokens/': [...ARITHMETIC, 'lib/keys/'],
  'lib/api/': [...ARITHMETIC, 'lib/vote/'],
  'lib/bn28.js': ['lib/support/', 'lib/bn28/'],
  'lib/index.js': [...ENTRY_POINTS, 'lib/support/'],
  'lib/wiring/': [...ENTRY_POINTS.filter((file) => file !== 'lib/bn28.js'), 'lib/curve/', 'lib/keys/'],
  'lib/': [...ARITHMETIC, 'lib/vote/', 'lib/keys/', 'lib/tokens/', 'lib/api/', 'lib/wiring/'],
  'node/errors.js': [],
  'node/printable.js': [],
  'node/curves.js': ENTRY_POINTS,
  'node/files/': ['node/errors.js'],
  'node/terminal/': PLUMBING,
  'node/switch/': PLUMBING,
  'node/store/': [...ENTRY_POINTS, ...PLUMBING, 'lib/api/store.js', 'lib/api/archive.js'],
  'node/sheets/': PLUMBING,
  'node/pages/': [],
  'node/booth/': [...PLUMBING, 'node/pages/', 'node/store/index.js'],
  'node/publish/': [...PLUMBING, 'node/pages/', 'node/store/index.js', 'node/sheets/'],
  'bin/': [...PROGRAMS, 'node/booth/', 'node/publish/', 'node/sheets/', 'node/switch/', 'package.json'],
  // The booth builds the bundle that it serves.
  'examples/booth/': [...PROGRAMS, 'node/booth/', 'node/pages/', 'tools/build.js'],
  'examples/': ENTRY_POINTS,
  'compat/elliptic/': [...ENTRY_POINTS, 'lib/api/drop-in.js'],
  'compat/tweetnacl/': ['lib/api/nacl.js'],
  'compat/tiny-secp256k1/': ENTRY_POINTS
};

// The same for the parts of three folders. A folder's own name stands for the files that lie directly in it.
const PARTS = {
  ...inOrder(['lib/curve/multiply/', 'lib/curve/']),
  'lib/curve/weierstrass/': ['lib/curve/multiply/', 'lib/curve/'],
  'lib/curve/25519/': ['lib/curve/multiply/', 'lib/curve/'],
  ...inOrder(
    ['format/', 'proof/', 'threshold/', 'setup/', 'ballot/', 'background/', 'mix/', 'count/', 'archive/', ''].map(
      (part) => `lib/vote/${part}`
    )
  ),
  ...inOrder(['node/store/lock/', 'node/store/'])
};

// These files are lent to one place each.
const LENT = {
  'lib/api/archive.js': 'node/store/archive/',
  'lib/api/drop-in.js': 'compat/elliptic/',
  'lib/api/nacl.js': 'compat/tweetnacl/',
  'lib/api/store.js': 'node/store/'
};

/** Gives the narrowest of the table's places that holds the file. */
function placeOf(file, table) {
  return Object.keys(table)
    .filter((place) => file.startsWith(place))
    .sort((a, b) => b.length - a.length)[0];
}

function isAllowed(from, to) {
  if (to in LENT) return from.startsWith(LENT[to]);
  const layer = placeOf(from, LAYERS);
  // A new folder must be given its place here before it can import or be imported.
  const isUnplaced = (file) => placeOf(file, LAYERS) === 'lib/' && !ENTRY_POINTS.includes(file);
  if (!layer || isUnplaced(from) || isUnplaced(to)) return false;
  if (layer !== placeOf(to, LAYERS)) return LAYERS[layer].some((place) => to.startsWith(place));
  const [source, target] = [placeOf(from, PARTS), placeOf(to, PARTS)];
  return source === target || PARTS[source].includes(target);
}

module.exports = { ENTRY_POINTS, LENT, isAllowed };

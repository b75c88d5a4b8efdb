'use strict';

// The changes to package.json. An override names its tarball in full, as npm 9 and 10 can fail on the short "$name".

const { DROP_INS, vendoredName } = require('./drop-ins');
const { isObject, parseObject, withMember } = require('./json');
const { admits } = require('./ranges');
const { SECTIONS, entriesOf } = require('./tree');

/** @typedef {{keys: string[], value: string}} Entry A text in package.json, and the way to it. */
/** @typedef {{keys: string[], before: string | undefined, after: string | undefined}} Edit */

// A peer dependency speaks to the project's own users, and installs nothing that another section lists.
const INSTALLING = SECTIONS.filter((section) => section !== 'peerDependencies');

/** @type {(value: unknown, keys: string[]) => Entry[]} */
const textsIn = (value, keys) =>
  typeof value === 'string' ? [{ keys, value }] : entriesOf(value).flatMap(([key, v]) => textsIn(v, [...keys, key]));

/** @type {(manifest: Record<string, unknown>) => Entry[]} Its dependencies, and its overrides at any depth. */
const entriesIn = (manifest) => [...INSTALLING, 'overrides'].flatMap((name) => textsIn(manifest[name], [name]));

/** @type {(entry: Entry) => string} An override's key may end in a range, and "." stands for the key above it. */
const subjectOf = ({ keys }) => (keys.findLast((key) => key !== '.') ?? '').replace(/(.)@.*/, '$1');

/** @type {(manifest: Record<string, unknown>) => string[]} The drop-ins that the project already has. */
function switchedIn(manifest) {
  const found = entriesIn(manifest).map(({ value }) => vendoredName(value));
  return Object.keys(DROP_INS).filter((name) => found.includes(name));
}

/** @type {(manifest: Record<string, unknown>) => string[]} The names on our tarballs that its users would install. */
function publishedIn(manifest) {
  const entries = manifest.private ? [] : [manifest.dependencies, manifest.optionalDependencies].flatMap(entriesOf);
  return entries.filter(([, spec]) => vendoredName(spec)).map(([name]) => name);
}

class Editor {
  /** @type {Map<string, Edit>} */
  #edits = new Map();

  /** @param {string} text */
  constructor(text) {
    this.text = text;
  }

  get entries() {
    return entriesIn(parseObject(this.text));
  }

  get edits() {
    return [...this.#edits.values()].filter(({ before, after }) => before !== after);
  }

  /** @type {(keys: string[], after: string | undefined) => void} */
  set(keys, after) {
    const id = JSON.stringify(keys);
    const now = this.entries.find((entry) => JSON.stringify(entry.keys) === id)?.value;
    if (now === after) return;
    this.#edits.set(id, { keys, before: now, ...this.#edits.get(id), after });
    this.text = withMember(this.text, keys, after);
  }

  /**
   * A name that the project lists stays in its section. Another goes in devDependencies: npm still installs it for
   * production if anything there needs it, and a published package does not come to depend on a local file.
   * @type {(name: string, spec: string) => void}
   */
  depend(name, spec) {
    const listed = this.entries.filter(({ keys }) => keys[0] !== 'overrides' && keys[1] === name);
    for (const { keys } of listed.length > 0 ? listed : [{ keys: ['devDependencies', name] }]) this.set(keys, spec);
  }

  /** @type {(key: string) => unknown} A text, or an object of overrides for that package's own dependencies. */
  overrideAt(key) {
    const { overrides } = parseObject(this.text);
    return isObject(overrides) ? overrides[key] : undefined;
  }

  /** @type {(key: string, spec: string) => void} An override that is an object keeps its members. */
  override(key, spec) {
    this.set(['overrides', key, ...(isObject(this.overrideAt(key)) ? ['.'] : [])], spec);
  }

  /** @type {(name: string) => Entry[]} */
  overridesOf(name) {
    return this.entries.filter((entry) => entry.keys[0] === 'overrides' && subjectOf(entry) === name);
  }
}

/**
 * @param {Editor} editor
 * @param {import('./choice').Choice} choice
 * @param {string} spec
 * @param {import('./check').OtherMajors} otherMajors
 */
function switchOne(editor, { name, uses, keys }, spec, otherMajors) {
  const { major } = DROP_INS[name];
  for (const key of keys) {
    editor.depend(key, spec);
    // An earlier override, such as one that pins a fixed release, would win over ours.
    const earlier = editor
      .overridesOf(key)
      .filter(({ value }) => otherMajors !== 'keep' || admits(value, major) !== false);
    for (const entry of earlier) editor.set(entry.keys, spec);

    // The narrow override leaves alone a dependant, today's or a later one, that asks for another major version.
    const narrow = `${key}@${major}`;
    const wasWide = editor.overrideAt(key) !== undefined;
    const isWide = otherMajors === 'replace' || (!otherMajors && (wasWide || uses.some(({ fits }) => !fits)));
    const unwanted = earlier.find((entry) => entry.keys[1] === (isWide ? narrow : key));
    editor.override(isWide ? key : narrow, spec);
    if (unwanted) editor.set(unwanted.keys, undefined);
  }
}

/**
 * @param {string} text The project's package.json.
 * @param {import('./choice').Choice[]} choices
 * @param {(name: string) => string} specOf Gives the dependency on the new tarball of ecc28 or a drop-in.
 * @param {import('./check').OtherMajors} otherMajors
 * @returns {{text: string, edits: Edit[]}}
 */
function editManifest(text, choices, specOf, otherMajors) {
  const editor = new Editor(text);
  // Each drop-in needs its own release of ecc28, so all move together.
  for (const { keys, value } of editor.entries) {
    const name = vendoredName(value);
    if (name) editor.set(keys, specOf(name));
  }
  // The override keeps npm from ever asking a registry for ecc28.
  editor.depend('ecc28', specOf('ecc28'));
  for (const { keys } of editor.overridesOf('ecc28')) editor.set(keys, specOf('ecc28'));
  editor.override('ecc28', specOf('ecc28'));
  for (const choice of choices) switchOne(editor, choice, specOf(choice.name), otherMajors);
  return { text: editor.text, edits: editor.edits };
}

module.exports = { editManifest, publishedIn, switchedIn };

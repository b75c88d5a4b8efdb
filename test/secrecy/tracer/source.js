'use strict';

// The library's source as syntax trees, and a search for snippets in them. Trees are compared, so white space,
// comments, redundant parentheses and the spelling of literals make no difference, and neither does a file's name.

const fs = require('node:fs');
const path = require('node:path');
const acorn = require('acorn');
const { filesIn } = require('../../../tools/files');

const ROOT = path.join(__dirname, '../../..');
/** The drop-ins whose every function is traced, by their names in a copy of the library. */
const DROP_INS = { tweetnacl: 'compat/tweetnacl', tinySecp256k1: 'compat/tiny-secp256k1' };
const LAYOUT = new Set(['start', 'end', 'raw']);

function childrenOf(node) {
  const children = [];
  for (const key in node) {
    const value = node[key];
    if (typeof value !== 'object' || value === null) continue;
    if (Array.isArray(value)) children.push(...value.filter(Boolean));
    else if (value.type) children.push(value);
  }
  return children.sort((a, b) => a.start - b.start);
}

/** What a call, a member access or an assignment calls its subject: `c` for `a.b.c`. */
const lastName = (node) => (node.type === 'MemberExpression' && !node.computed ? node.property.name : node.name);

/** A function's own name, or that of the variable or member that holds it. A callback has none. */
function nameOf(node, parent) {
  if (node.id) return node.id.name;
  if (parent.type === 'Property') return parent.key.name;
  if (parent.type === 'VariableDeclarator') return parent.id.name;
  return parent.type === 'AssignmentExpression' ? lastName(parent.left) : undefined;
}

/** One file. `places` gives each node its parent, its children and the names of the functions around it. */
function parse(file, text) {
  const tree = acorn.parse(text, { ecmaVersion: 5 });
  const places = new Map();
  const byType = new Map();
  (function visit(node, parent, outer) {
    const name = node.type.startsWith('Function') && nameOf(node, parent);
    const place = { parent, children: childrenOf(node), functions: name ? [...outer, name] : outer };
    places.set(node, place);
    if (!byType.has(node.type)) byType.set(node.type, []);
    byType.get(node.type).push(node);
    for (const child of place.children) visit(child, node, place.functions);
  })(tree, null, []);
  return { file, text, tree, places, byType };
}

let library;

/** Every file of lib/ and compat/, by its path from the project's root. */
function librarySources() {
  library ??= new Map(
    ['lib', 'compat']
      .flatMap((folder) => filesIn(folder, /\.js$/))
      .map((file) => path.normalize(file))
      .map((file) => [file, parse(file, fs.readFileSync(path.join(ROOT, file), 'utf8'))])
  );
  return library;
}

function isSame(a, b) {
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return a === b;
  if (a.type !== b.type || a.length !== b.length) return false;
  return Object.keys(a).every((key) => LAYOUT.has(key) || isSame(a[key], b[key]));
}

/** A snippet is whole statements if it ends in `;` or `}`, and one expression otherwise. */
const isStatements = (snippet) => /[;}]\s*$/.test(snippet);

const snippets = new Map();

function parseSnippet(snippet) {
  if (snippets.has(snippet)) return snippets.get(snippet);
  const code = isStatements(snippet) ? `for (;;) {${snippet}}` : `(${snippet})`;
  const [statement] = acorn.parse(code, { ecmaVersion: 5, allowReturnOutsideFunction: true }).body;
  snippets.set(snippet, isStatements(snippet) ? statement.body.body : [statement.expression]);
  return snippets.get(snippet);
}

/** Where `snippet` occurs in the sources and, if `inside` is given, within a function of that name. */
function findAll(sources, { snippet, inside }) {
  const wanted = parseSnippet(snippet);
  return [...sources].flatMap((source) =>
    (source.byType.get(wanted[0].type) ?? []).flatMap((node) => {
      if (!isSame(wanted[0], node)) return [];
      const { parent, functions } = source.places.get(node);
      const siblings = source.places.get(parent).children;
      const run = siblings.slice(siblings.indexOf(node)).slice(0, wanted.length);
      if (!isSame(wanted, run) || (inside && !functions.includes(inside))) return [];
      return [{ source, start: node.start, end: run.at(-1).end }];
    })
  );
}

const lineOf = (source, offset) => acorn.getLineInfo(source.text, offset).line;

/** The one place in the traced code that a pattern matches. */
function findOnce(pattern) {
  const found = findAll(librarySources().values(), pattern);
  if (found.length === 1) return found[0];
  const places = found.map(({ source, start }) => ` ${source.file}:${lineOf(source, start)}`);
  const scope = pattern.inside ? `a traced function ${pattern.inside}` : 'the traced code';
  throw new Error(`\`${pattern.snippet}\` must occur once in ${scope}, and occurs ${found.length} times${places}`);
}

/** The file in which a pattern occurs, with `replacement` in its place. `$&` stands for what was there. */
function replaceOnce(pattern, replacement) {
  const { source, start, end } = findOnce(pattern);
  const filled = replacement.replaceAll('$&', () => source.text.slice(start, end));
  const code = isStatements(pattern.snippet) ? `{${filled}}` : `(${filled})`;
  const changed = parse(source.file, source.text.slice(0, start) + code + source.text.slice(end));
  return { source: changed, start, end: start + code.length };
}

module.exports = { ROOT, DROP_INS, parse, librarySources, lastName, lineOf, findAll, findOnce, replaceOnce };

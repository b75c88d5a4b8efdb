'use strict';

// Loads private copies of the library, which share nothing with the one that other tests use. Each copy has a host of
// its own, whose generator, clock, timers and workers are repeatable and run on this thread.

const path = require('node:path');
const vm = require('node:vm');
const seeded = require('../../helpers/seeded');
const { instrument } = require('./instrument');
const { probes } = require('./recorder');
const { ROOT, DROP_INS, librarySources } = require('./source');

const ENTRY = path.relative(ROOT, require.resolve(ROOT));
// The package exports this file too, for compat/elliptic, and it takes secrets. The like file for compat/tweetnacl,
// lib/api/nacl.js, is traced through that drop-in.
const DROP_IN = path.join('lib', 'api', 'drop-in.js');
const HOST_NAMES = ['globalThis', 'self', 'Date', 'setTimeout', 'clearTimeout', 'Worker'];
const PARAMETERS = ['exports', 'require', 'module', ...HOST_NAMES, ...Object.keys(probes)];

function link(compile, globals) {
  const modules = new Map();
  function load(file) {
    if (modules.has(file)) return modules.get(file).exports;
    const module = { exports: {} };
    modules.set(file, module);
    const requireFrom = (request) => {
      // A drop-in asks for ecc28 by its name.
      const target = require.resolve(request.startsWith('.') ? path.join(ROOT, path.dirname(file), request) : request);
      const source = path.relative(ROOT, target);
      return librarySources().has(source) ? load(source) : require(target);
    };
    const values = { exports: module.exports, require: requireFrom, module, ...globals, ...probes };
    compile(file).apply(
      module.exports,
      PARAMETERS.map((name) => values[name])
    );
    return module.exports;
  }
  const dropIns = Object.entries(DROP_INS).map(([name, folder]) => [name, load(path.join(folder, 'index.js'))]);
  return { ecc: { ...load(ENTRY), dropIn: load(DROP_IN), ...Object.fromEntries(dropIns) }, load };
}

function createCopy(compile) {
  const timers = new Set();
  let random = seeded(0);
  let now = 0;
  let workerScope;

  const globals = {
    globalThis: { crypto: { getRandomValues: (array) => array.set(random.bytes(array.length)) } },
    Date: { now: () => (now += 7) },
    setTimeout(run, delay) {
      const timer = { run, delay };
      timers.add(timer);
      return timer;
    },
    clearTimeout: (timer) => timers.delete(timer)
  };

  // One worker at a time, which is a second copy of the library.
  globals.Worker = class {
    constructor(url) {
      if (!workerScope) {
        const addEventListener = (type, listener) => (workerScope.receive = listener);
        workerScope = { importScripts() {}, location: { hash: url.slice(url.indexOf('#')) }, addEventListener };
        link(compile, { ...globals, self: workerScope });
      }
      workerScope.postMessage = (data) => globals.setTimeout(() => this.onmessage({ data }), 0);
    }
    postMessage(data) {
      globals.setTimeout(() => workerScope.receive({ data }), 0);
    }
    terminate() {}
  };

  const { ecc, load } = link(compile, globals);
  const host = {
    /** A private file of this copy, by its path from the project's root. */
    require: (file) => load(path.normalize(file)),
    seed: (seed) => (random = seeded(seed)),
    /** Runs timers until none is left, the shortest first. */
    runTimers() {
      while (timers.size > 0) {
        const [next] = [...timers].sort((a, b) => a.delay - b.delay);
        timers.delete(next);
        next.run();
      }
    }
  };
  return { ecc, host };
}

function compiler(toCode) {
  const compiled = new WeakMap();
  return (source) => {
    if (!compiled.has(source)) {
      compiled.set(source, vm.compileFunction(toCode(source), PARAMETERS, { filename: `(a copy of) ${source.file}` }));
    }
    return compiled.get(source);
  };
}

/** The library as it is written, without probes. */
function loadPlain() {
  const compile = compiler(({ text }) => text);
  return createCopy((file) => compile(librarySources().get(file)));
}

/** Gives a function that loads a copy with probes, in which one changed file may stand in for the original. */
function tracingLoader(exceptions) {
  const compile = compiler((source) => instrument(source, exceptions));
  return (changed) => createCopy((file) => compile(file === changed?.file ? changed : librarySources().get(file)));
}

module.exports = { loadPlain, tracingLoader };

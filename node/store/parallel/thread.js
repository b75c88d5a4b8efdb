'use strict';

// One thread of pool.js. It answers each request in turn.

const { parentPort, workerData } = require('node:worker_threads');
const { loadSteps } = require('../steps');

const serve = loadSteps(workerData.text, workerData.group).createServer();

parentPort?.on('message', (request) => parentPort?.postMessage(serve(request)));

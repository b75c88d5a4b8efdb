'use strict';

// Loaded ahead of a command, to print the most bytes that its process held, all threads together.

if (require('node:worker_threads').isMainThread) {
  process.on('exit', () => require('node:fs').writeSync(1, `peak ${1024 * process.resourceUsage().maxRSS}\n`));
}

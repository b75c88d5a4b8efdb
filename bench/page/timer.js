'use strict';

// The first script of each of the page's jobs. It stands where the command line's jobs have harness.js.
var Stopwatch = require('./stopwatch');
var trial = require('./trial');

window.ecc28Bench = {
  peers: {},
  cases: [],
  main: function (root, job, send, pause) {
    var spec = this.cases.filter(function (each) {
      return each.name === job.names[0];
    })[0];
    var host = { Benchmark: Stopwatch, ecc28: root.ecc28, peers: this.peers, engine: job.engine };
    var step = trial(spec, host, job, Date.now, Stopwatch.tick());

    function resume() {
      var message = step();
      send(message);
      if (message.progress) pause(resume);
    }

    send({ progress: 'Loaded the libraries', part: 0 });
    pause(resume);
  }
};

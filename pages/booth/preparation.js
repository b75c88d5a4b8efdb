// Keeps one draft ready, or on its way, while the voter chooses.

booth.createPreparation = (function (view) {
  'use strict';

  function showProgress(fraction, text) {
    var percent = Math.floor(fraction * 100);
    view.byId('progress').setAttribute('aria-valuenow', percent);
    view.byId('progress-bar').style.width = percent + '%';
    view.fill(view.byId('preparation-text'), [text || 'Preparing the encryption: ' + percent + '%']);
  }

  return function (election, credential) {
    var running = false;
    var ready = null;
    var waiter = null;

    function handOver(error) {
      var callback = waiter;
      var draft = ready;
      if (!callback) return;
      waiter = ready = null;
      callback(error, draft);
    }

    function start() {
      if (running || ready) return;
      running = true;
      showProgress(0);
      election.prepareBallotAsync(
        credential,
        { workerUrl: 'ecc28.min.js', onProgress: showProgress },
        function (error, draft) {
          running = false;
          ready = draft;
          showProgress(error ? 0 : 1, error ? 'The encryption could not be prepared' : 'Ready to encrypt');
          handOver(error);
        }
      );
    }

    return {
      start: start,
      /** Gives the draft to callback(error, draft) once there is one. Each draft is given out once. */
      take: function (callback) {
        waiter = callback;
        if (ready) handOver(null);
        else start();
      },
      stopWaiting: function () {
        waiter = null;
      }
    };
  };
})(booth.view);

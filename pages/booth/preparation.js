// Keeps one draft ready, or on its way, while the voter chooses.

booth.createPreparation = (function (view) {
  'use strict';

  /**
   * @param {number} fraction
   * @param {string} [text]
   */
  function showProgress(fraction, text) {
    var percent = Math.floor(fraction * 100);
    view.byId('progress').setAttribute('aria-valuenow', String(percent));
    view.byId('progress-bar').style.width = percent + '%';
    view.fill(view.byId('preparation-text'), [text || 'Preparing the encryption: ' + percent + '%']);
  }

  /**
   * @param {Election} election
   * @param {string} credential
   */
  return function (election, credential) {
    var running = false;
    /** @type {Draft | null} */
    var ready = null;
    /** @type {DraftCallback | null} */
    var waiter = null;

    /** @param {Error | null} error */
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
          ready = draft || null;
          showProgress(error ? 0 : 1, error ? 'The encryption could not be prepared' : 'Ready to encrypt');
          handOver(error);
        }
      );
    }

    return {
      start: start,
      /** @param {DraftCallback} callback Gets the draft once there is one. Each draft is given out once. */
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

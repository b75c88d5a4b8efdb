// Reads the voter's credential, and asks the server about its public key alone.

booth.offerSignIn = (function (view, client, screens) {
  'use strict';

  var field = /** @type {HTMLInputElement} */ (view.byId('credential'));

  /**
   * @param {string} message
   * @param {string} [detail]
   */
  function refuse(message, detail) {
    view.problem(message, detail);
    field.focus();
  }

  /**
   * @param {Election} election
   * @param {(credential: string, key: string, current: string | null) => void} onSignedIn Gets the credential, its
   *   public key, and the tracker of its ballot that counts.
   */
  return function (election, onSignedIn) {
    view.onSubmit(view.byId('sign-in'), function () {
      if (screens.isBusy()) return;
      // Mail programs and phone keyboards add spaces and use other dashes. A credential has only plain hyphens.
      var credential = field.value.replace(/[\s\u200b]/g, '').replace(/[\u2010-\u2015\u2212]/g, '-');
      var key = '';
      try {
        key = election.publicCredential(credential);
      } catch (ignored) {
        return refuse(
          'That is not a credential. One has the form XXXXX-XXXXXX-XXXXX-XXXXXX, and never ' +
            'holds a zero, a capital O, a capital I or a small L.'
        );
      }
      var release = screens.occupy(view.byId('start'), 'Checking…');
      client.voter(key, function (failure, voter) {
        release();
        if (failure) return refuse('Your credential could not be checked. Try again.', failure.reason);
        if (!voter.listed) {
          return refuse(
            "That credential is not on this election's list. Check each letter, and that it " +
              'was sent to you for this election.'
          );
        }
        field.value = '';
        onSignedIn(credential, key, voter.tracker);
      });
    });
  };
})(booth.view, booth.client, booth.screens);

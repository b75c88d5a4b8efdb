/* global self, importScripts, ecc28 */
'use strict';

// Loads the bundles that the page names, and answers with a P-256 public key.
self.onmessage = function (event) {
  importScripts.apply(self, event.data.bundles);
  self.postMessage(ecc28.utils.toHex(ecc28.p256.getPublicKey(ecc28.utils.fromHex(event.data.secretKey))));
};

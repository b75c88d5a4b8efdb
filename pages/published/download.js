// Fetches the site's files. It tells a file that the site lacks from one that the network did not bring.

booth.download = (function () {
  'use strict';

  // A download fails once nothing has arrived for this long.
  var SILENCE_MS = 60000;
  // Some hosts answer for a missing file with a page of their own, and call that a success.
  var WEB_PAGE = /^\s*<(!doctype|html)/i;

  /** @param {string} text Its size in UTF-8. */
  function sizeOf(text) {
    var wide = (text.match(/[\u0080-\uffff]+/g) || []).join('');
    return text.length - wide.length + ecc28.utils.fromUtf8(wide).length;
  }

  /**
   * @param {XMLHttpRequest} xhr A finished one.
   * @param {number} bytes
   * @returns {Fault | null}
   */
  function judge(xhr, bytes) {
    var status = xhr.status;
    if (status === 404 || status === 410 || (status === 200 && WEB_PAGE.test(xhr.responseText))) {
      return { kind: 'damaged', reason: 'the file is missing' };
    }
    if (status !== 200) {
      return { kind: 'network', reason: status ? 'the server answered with error ' + status : 'the connection failed' };
    }
    var size = sizeOf(xhr.responseText);
    if (size >= bytes) return null;
    return { kind: 'damaged', reason: 'the file is cut off: it has ' + size + ' of its ' + bytes + ' bytes' };
  }

  /**
   * @param {string} file Its address within the site.
   * @param {{bytes?: number, limit: number, onProgress?: (bytes: number) => void}} options `bytes` is its known size.
   * @param {(fault: Fault | null, text: string) => void} callback
   * @returns {() => void} Stops the download, and the callback is then never called.
   */
  function get(file, options, callback) {
    var xhr = new XMLHttpRequest();
    var timer = 0;

    function stop() {
      clearTimeout(timer);
      xhr.onload = xhr.onerror = xhr.onprogress = null;
      xhr.abort();
    }

    /** @param {Fault | null} fault */
    function end(fault) {
      var text = fault ? '' : xhr.responseText;
      stop();
      callback(fault && { kind: fault.kind, reason: fault.reason, file: file }, text);
    }

    function wait() {
      clearTimeout(timer);
      timer = window.setTimeout(function () {
        end({ kind: 'network', reason: 'the server stopped answering' });
      }, SILENCE_MS);
    }

    xhr.open('GET', file, true);
    xhr.overrideMimeType('text/plain; charset=utf-8');
    // A second try must not be given the first one's damaged copy.
    xhr.setRequestHeader('Cache-Control', 'no-cache');
    xhr.onload = function () {
      end(judge(xhr, options.bytes || 0));
    };
    xhr.onerror = function () {
      end({ kind: 'network', reason: 'the connection failed' });
    };
    xhr.onprogress = function (event) {
      wait();
      if (event.loaded > options.limit) end({ kind: 'damaged', reason: 'the file is larger than it can be' });
      else if (options.onProgress) options.onProgress(event.loaded);
    };
    wait();
    xhr.send();
    return stop;
  }

  return { get: get };
})();

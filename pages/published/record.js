// Downloads the whole record, as site.json lists it.

booth.record = (function (download, sites) {
  'use strict';

  /** @param {string} text A log. */
  function linesOf(text) {
    return text.split('\n').filter(function (line) {
      return /\S/.test(line);
    });
  }

  /** @type {(site: Site, texts: Record<string, string>) => Parts} */
  function assemble(site, texts) {
    /** @param {string} prefix */
    function under(prefix) {
      return site.files
        .filter(function (file) {
          return file.name.indexOf(prefix) === 0;
        })
        .map(function (file) {
          return texts[file.name];
        });
    }
    return {
      election: texts['election.json'],
      table: texts['table.json'],
      late: linesOf(under('ballots.jsonl.late-').join('\n')),
      record: {
        trustees: under('trustees/'),
        credentials: texts['credentials.json'],
        spoiled: linesOf(texts['spoiled.jsonl']),
        ballots: linesOf(texts['ballots.jsonl']),
        tally: texts['tally.json'],
        shuffles: under('shuffles/'),
        shares: under('shares/'),
        result: texts['result.json']
      }
    };
  }

  /**
   * @param {Site} site
   * @param {(bytes: number) => void} onProgress
   * @param {(fault: Fault) => void} onFault
   * @param {(parts: Parts) => void} proceed
   * @returns {() => void} Stops it.
   */
  function load(site, onProgress, onFault, proceed) {
    /** @type {Record<string, string>} */
    var texts = {};
    var received = 0;
    /** @type {() => void} */
    var stop;

    /** @param {number} i */
    function getFile(i) {
      var file = site.files[i];
      var options = {
        bytes: file.bytes,
        limit: sites.LIMIT - received,
        /** @param {number} bytes */
        onProgress: function (bytes) {
          onProgress(received + bytes);
        }
      };
      onProgress(received);
      stop = download.get('record/' + file.name, options, function (fault, text) {
        texts[file.name] = text;
        received += text.length;
        if (fault) onFault(fault);
        else if (i + 1 < site.files.length) getFile(i + 1);
        else proceed(assemble(site, texts));
      });
    }

    getFile(0);
    return function () {
      stop();
    };
  }

  return { load: load };
})(booth.download, booth.site);

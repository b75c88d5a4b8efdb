// Reads site.json, which lists the record's files, and does what each of the site's pages starts with.

booth.site = (function (view, download) {
  'use strict';

  var MiB = 1024 * 1024;
  // The most that a page downloads of a record. node/publish/site.js has the same number.
  var LIMIT = 256 * MiB;
  var MAX_TRACKER_PAGES = 100000;

  var REQUIRED = ['election.json', 'credentials.json', 'spoiled.jsonl', 'ballots.jsonl', 'tally.json', 'result.json'];
  var OPTIONAL = /^(table\.json|(trustees|shuffles|shares)\/\d+\.json|ballots\.jsonl\.late-\w+)$/;

  /** @type {(value: unknown, min: number, max: number) => boolean} */
  function isWhole(value, min, max) {
    return typeof value === 'number' && value % 1 === 0 && value >= min && value <= max;
  }

  /** @param {Listed[]} files Each must be a known part, once, and the shuffles are numbered from 1. */
  function isRecord(files) {
    var names = files.map(function (file) {
      return file && typeof file.name === 'string' && isWhole(file.bytes, 0, Infinity) ? file.name : '';
    });
    var shuffles = 0;
    return names.concat(REQUIRED).every(function (name) {
      if (name.indexOf('shuffles/') === 0) return name === 'shuffles/' + ++shuffles + '.json';
      var isKnown = REQUIRED.indexOf(name) >= 0 || OPTIONAL.test(name);
      return isKnown && names.indexOf(name) >= 0 && names.indexOf(name) === names.lastIndexOf(name);
    });
  }

  /**
   * @param {string} text
   * @param {string} format
   * @returns {any} Its fields, unchecked, or null unless it is JSON in version 1 of this format.
   */
  function parse(text, format) {
    try {
      var fields = JSON.parse(text);
      return fields.format === format && fields.version === 1 ? fields : null;
    } catch (error) {
      return null;
    }
  }

  /** @type {(file: string) => Fault} */
  function unreadable(file) {
    return { kind: 'damaged', file: file, reason: 'the file is cut off, or is not what it should be' };
  }

  /**
   * @param {(fault: Fault | null, site: Site) => void} callback
   * @returns {() => void} Stops it.
   */
  function load(callback) {
    return download.get('site.json', { limit: MiB }, function (fault, text) {
      var site = parse(text, 'ecc28-site');
      var isSound =
        site &&
        site.roll &&
        isWhole(site.roll.size, 1, Infinity) &&
        isWhole(site.trackerPages, 1, MAX_TRACKER_PAGES) &&
        Array.isArray(site.files) &&
        isRecord(site.files);
      callback(fault || (isSound ? null : unreadable('site.json')), site);
    });
  }

  /**
   * Fetches a file of the record, and reads it with the library.
   * @template T
   * @param {Site} site
   * @param {string} name One of the required files.
   * @param {(text: string) => T} read
   * @param {(fault: Fault) => void} onFault
   * @param {(value: T) => void} proceed
   */
  function readPart(site, name, read, onFault, proceed) {
    var listed = site.files.filter(function (file) {
      return file.name === name;
    });
    download.get('record/' + name, { bytes: listed[0].bytes, limit: LIMIT }, function (fault, text) {
      if (fault) return onFault(fault);
      var value;
      try {
        value = read(text);
      } catch (error) {
        return onFault({ kind: 'damaged', file: 'record/' + name, reason: /** @type {Error} */ (error).message });
      }
      return proceed(value);
    });
  }

  /** @param {Fault} fault */
  function explain(fault) {
    return fault.kind === 'network'
      ? 'A file of this site could not be downloaded. Check your connection, and try again.'
      : "This site is damaged. Tell the election's organiser.";
  }

  /** @type {(fault: Fault) => string} */
  function detailOf(fault) {
    return (fault.file ? fault.file + ': ' : '') + fault.reason + '.';
  }

  /** @param {Fault} fault */
  function showFault(fault) {
    view.show(view.byId('loading'), false);
    view.problem(explain(fault), detailOf(fault));
  }

  /**
   * Puts the election's name and fingerprint on the page.
   * @param {(fault: Fault) => void} onFault
   * @param {(site: Site, election: Election) => void} proceed
   */
  function open(onFault, proceed) {
    if (window.location.protocol === 'file:') {
      view.show(view.byId('loading'), false);
      view.problem(
        'This page was opened from a disk, and a browser then keeps it from reading the record. Put its folder on a ' +
          'web server. To look at it on this computer, run "python3 -m http.server --bind 127.0.0.1" in the folder, ' +
          'and open http://127.0.0.1:8000/.'
      );
      return;
    }
    load(function (fault, site) {
      if (fault) return onFault(fault);
      /** @param {string} text */
      function readElection(text) {
        var election = ecc28.vote.loadElection(text);
        if (election.fingerprint === site.election) return election;
        throw new Error('its fingerprint is not the one in site.json');
      }
      return readPart(site, 'election.json', readElection, onFault, function (election) {
        view.showElection(election);
        proceed(site, election);
      });
    });
  }

  /** @param {number} bytes */
  function describeSize(bytes) {
    if (bytes < 1024) return bytes + ' bytes';
    return bytes < MiB ? Math.round(bytes / 1024) + ' KiB' : (bytes / MiB).toFixed(1).replace('.0', '') + ' MiB';
  }

  /** @param {Site} site The bytes of its record. */
  function sizeOf(site) {
    return site.files.reduce(function (total, file) {
      return total + file.bytes;
    }, 0);
  }

  return {
    LIMIT: LIMIT,
    parse: parse,
    unreadable: unreadable,
    load: load,
    readPart: readPart,
    explain: explain,
    detailOf: detailOf,
    showFault: showFault,
    open: open,
    describeSize: describeSize,
    sizeOf: sizeOf
  };
})(booth.view, booth.download);

// The index of trackers, which node/publish/trackers.js writes. Each tracker has one page on which it can be.

booth.trackers = (function (download, sites) {
  'use strict';

  // A page has about 56 kB.
  var LIMIT = 1024 * 1024;

  /** @type {(site: Site, tracker: string) => number} Its first 24 bits choose the page, which counts from 1. */
  function pageOf(site, tracker) {
    var bytes = ecc28.utils.fromBase64(tracker.slice(0, 4));
    return (((bytes[0] << 16) | (bytes[1] << 8) | bytes[2]) % site.trackerPages) + 1;
  }

  /** @param {number} page */
  function fileOf(page) {
    return 'trackers/' + page + '.json';
  }

  /**
   * @param {Site} site
   * @param {number} page
   * @param {(fault: Fault | null, statuses: Statuses) => void} callback
   * @returns {() => void} Stops it.
   */
  function load(site, page, callback) {
    return download.get(fileOf(page), { limit: LIMIT }, function (fault, text) {
      var fields = sites.parse(text, 'ecc28-trackers');
      var isOwn =
        fields && fields.election === site.election && fields.page === page && fields.of === site.trackerPages;
      if (!fault && isOwn && fields.trackers instanceof Object) callback(null, fields.trackers);
      else callback(fault || sites.unreadable(fileOf(page)), {});
    });
  }

  /**
   * @param {Site} site
   * @param {Statuses} statuses Those of the whole record.
   * @returns {Statuses[]} What each page must hold, by its number.
   */
  function divide(site, statuses) {
    /** @type {Statuses[]} */
    var pages = [];
    while (pages.length <= site.trackerPages) pages.push(Object.create(null));
    Object.keys(statuses).forEach(function (tracker) {
      pages[pageOf(site, tracker)][tracker] = statuses[tracker];
    });
    return pages;
  }

  /** @type {(page: number, stated: Statuses, wanted: Statuses) => Fault | null} */
  function compare(page, stated, wanted) {
    var wrong = Object.keys(wanted)
      .concat(Object.keys(stated))
      .filter(function (tracker) {
        return stated[tracker] !== wanted[tracker];
      });
    if (wrong.length === 0) return null;
    var truth = wanted[wrong[0]] ? 'its ballot is ' + wanted[wrong[0]] : 'no ballot on this page has it';
    var reason = 'it is wrong about the tracker ' + wrong[0].slice(0, 43) + ': by the record, ' + truth;
    return { kind: 'damaged', file: fileOf(page), reason: reason };
  }

  return { pageOf: pageOf, load: load, divide: divide, compare: compare };
})(booth.download, booth.site);

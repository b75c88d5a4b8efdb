// The page that looks a tracker up.

(function (view, sites, trackers) {
  'use strict';

  var byId = view.byId;
  var make = view.make;
  var field = /** @type {HTMLInputElement} */ (byId('tracker'));

  /** @type {Record<string, [string, string]>} */
  var STATUSES = {
    counted: ['success', 'This ballot is in the record, and it counts.'],
    replaced: ['notice', 'This ballot does not count: a later one with the same credential replaced it.'],
    spoiled: ['notice', 'This ballot does not count: it was spoiled by an audit.'],
    late: ['notice', 'This ballot does not count: it was set aside because it came after the tally.'],
    unknown: [
      'problem',
      "The record has no ballot with this tracker. Check each letter. If it is right, tell the election's organiser."
    ]
  };

  /** @type {Site} */
  var site;
  /** @type {(() => void) | null} Stops the look-up that is under way. */
  var stop = null;

  /** @param {string} text A tracker, or a link that ends in one. */
  function trackerIn(text) {
    return text.replace(/\s/g, '').replace(/^.*#/, '').replace(/%2B/gi, '+').replace(/%2F/gi, '/');
  }

  /** A verdict goes when the field changes, and so does one that is on its way. */
  function forget() {
    if (stop) stop();
    stop = null;
    view.fill(byId('verdict'), []);
  }

  /** @type {(kind: string, text: string, detail?: HTMLElement) => void} */
  function say(kind, text, detail) {
    var box = make('div', { class: kind }, [make('p', {}, [text])]);
    if (detail) box.appendChild(detail);
    view.fill(byId('verdict'), [box]);
  }

  function lookUp() {
    var tracker = trackerIn(field.value);
    forget();
    if (!/^[A-Za-z0-9+/]{43}$/.test(tracker)) {
      say('problem', 'A tracker has 43 letters, digits, + and / signs.');
      return;
    }
    say('hint', 'Looking…');
    stop = trackers.load(site, trackers.pageOf(site, tracker), function (unread, statuses) {
      var status = statuses[tracker] === undefined ? 'unknown' : statuses[tracker];
      var fault = unread || (Object.keys(STATUSES).indexOf(status) < 0 ? sites.unreadable('trackers/') : null);
      if (fault) say('problem', sites.explain(fault), make('p', { class: 'detail' }, [sites.detailOf(fault)]));
      else say(STATUSES[status][0], STATUSES[status][1], make('p', { class: 'detail code' }, [tracker]));
    });
  }

  function followAddress() {
    field.value = trackerIn(window.location.hash);
    if (field.value) lookUp();
    else forget();
  }

  sites.open(sites.showFault, function (opened) {
    site = opened;
    view.show(byId('loading'), false);
    view.show(byId('content'), true);
    view.onSubmit(byId('content'), lookUp);
    field.addEventListener('input', forget, false);
    window.addEventListener('hashchange', followAddress, false);
    followAddress();
  });
})(booth.view, booth.site, booth.trackers);

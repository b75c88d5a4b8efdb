// The page that verifies the whole election.

(function (view, sites) {
  'use strict';

  var byId = view.byId;
  var make = view.make;

  /** @type {[Stage, string][]} */
  var STAGES = [
    ['download', 'Download the record'],
    ['setup', "Check the election, the trustees' keys and the credential list"],
    ['rules', 'Find the ballots that count'],
    ['ballots', "Verify each ballot's signature and proofs"],
    ['count', 'Verify the tally, any shuffles, the decryption and the result'],
    ['site', "Compare this site's turnout, spreadsheet and tracker index with the record"]
  ];

  /** @type {[string, string][]} What people call the part that is in each place. */
  var PARTS = [
    ['record/election', "the election's definition"],
    ['record/table', "the table of the election's key"],
    ['record/trustees', "the trustees' keys"],
    ['record/credentials', 'the credential list'],
    ['record/spoiled', 'the spoiled ballots'],
    ['record/ballots.jsonl.late', 'the late ballots'],
    ['record/ballots', 'the ballots'],
    ['record/tally', 'the encrypted tally'],
    ['record/shuffles', 'the shuffles'],
    ['record/shares', "the trustees' decryption shares"],
    ['record/result', 'the result'],
    ['result.csv', "the result's spreadsheet"],
    ['trackers/', 'the tracker index'],
    ['site.json', "the site's list of contents"],
    ['', 'the record']
  ];

  var rows = STAGES.map(function (stage) {
    var state = make('span', { class: 'state' });
    var filled = make('div', {});
    var label = make('span', { id: 'stage-' + stage[0] }, [stage[1]]);
    var meter = make('div', { class: 'meter', role: 'progressbar', 'aria-labelledby': label.id }, [filled]);
    return {
      stage: stage[0],
      item: make('li', {}, [label, ' ', state, meter]),
      state: state,
      meter: meter,
      filled: filled
    };
  });
  var current = 0;
  /** @type {(() => void) | null} Set while a verification runs. */
  var stop = null;

  /**
   * @param {number} index The rows before it have passed, and those after it have not begun.
   * @param {string} kind
   * @param {string} words
   */
  function markRows(index, kind, words) {
    current = index;
    rows.forEach(function (row, i) {
      row.item.className = i < index ? 'passed' : i === index ? kind : '';
      view.fill(row.state, [i < index ? 'done' : i === index ? words : '']);
      view.show(row.meter, i === index && kind === 'running');
    });
  }

  /** @type {Watcher['onProgress']} */
  function onProgress(stage, fraction, words) {
    for (var i = 0; rows[i].stage !== stage;) i++;
    var percent = Math.floor(100 * Math.min(1, fraction === null ? 1 : fraction));
    // A screen reader hears of each stage, and not of each step.
    if (i !== current) view.fill(byId('announcement'), [STAGES[i][1]]);
    markRows(i, 'running', words || (fraction === null ? 'working…' : percent + '%'));
    rows[i].filled.style.width = percent + '%';
    rows[i].filled.className = fraction === null ? 'unknown' : '';
    if (fraction === null) rows[i].meter.removeAttribute('aria-valuenow');
    else rows[i].meter.setAttribute('aria-valuenow', String(percent));
  }

  /** @type {(kind: string, heading: string, text: string, detail?: string) => void} */
  function conclude(kind, heading, text, detail) {
    stop = null;
    var box = make('div', { class: kind }, [make('p', {}, [make('b', {}, [heading]), ' ' + text])]);
    if (detail) box.appendChild(make('p', { class: 'detail' }, [detail]));
    view.fill(byId('verdict'), [box]);
    view.fill(byId('announcement'), []);
    view.fill(byId('run'), ['Verify again']).className = '';
    if (box.getBoundingClientRect().bottom > window.innerHeight) box.scrollIntoView(false);
  }

  /** @param {Fault} fault */
  function onFault(fault) {
    var detail = sites.detailOf(fault);
    if (fault.kind === 'damaged') {
      var part = PARTS.filter(function (entry) {
        return String(fault.file).indexOf(entry[0]) === 0;
      })[0][1];
      markRows(current, 'failed', 'failed');
      conclude('problem', 'Not valid.', 'The check fails at ' + part + ". Tell the election's organiser.", detail);
      return;
    }
    var cause =
      fault.kind === 'network'
        ? 'A download failed. Check your connection, and verify again.'
        : 'This browser could not finish. Verify by command instead.';
    markRows(current, 'halted', 'not finished');
    conclude('notice', 'No verdict.', cause + ' This says nothing about the election.', detail);
  }

  /** @type {(name: string, fingerprint: string) => HTMLElement[]} */
  function fingerprintEntry(name, fingerprint) {
    return [make('dt', {}, [name]), make('dd', { class: 'code' }, [fingerprint])];
  }

  /** @param {Verified} verified */
  function drawFingerprints(verified) {
    var entries = fingerprintEntry('The election', verified.election.fingerprint).concat(
      fingerprintEntry('The credential list', verified.roll.fingerprint),
      fingerprintEntry('The counted ballots', verified.counted)
    );
    return verified.parties.reduce(function (all, party) {
      if (party.fingerprint === null) return all;
      var members = party.numbers[0] + ' to ' + party.numbers[party.numbers.length - 1];
      var name = 'The key ceremony of trustees ' + members + ', with a threshold of ' + party.threshold;
      return all.concat(fingerprintEntry(name, party.fingerprint));
    }, entries);
  }

  /** @param {Verified} verified */
  function onValid(verified) {
    /** @type {Record<string, number>} */
    var counts = { counted: 0, replaced: 0, spoiled: 0, late: 0 };
    Object.keys(verified.statuses).forEach(function (tracker) {
      counts[verified.statuses[tracker]]++;
    });
    var ballots =
      'Ballots: ' + counts.counted + ' counted, ' + counts.replaced + ' replaced, ' + counts.spoiled + ' spoiled';
    if (counts.late > 0) ballots += ', ' + counts.late + ' set aside as late';
    var where = verified.workers === 1 ? '1 worker' : verified.workers + ' workers';
    markRows(rows.length, '', '');
    // The site may have changed since this page was opened.
    if (byId('fingerprint').textContent !== verified.election.fingerprint) view.showElection(verified.election);
    view.fill(byId('fingerprints'), drawFingerprints(verified));
    view.fill(byId('standings'), booth.result.draw(verified.election, verified.standings, verified.roll));
    view.show(byId('verified'), true);
    conclude(
      'success',
      'Valid.',
      'The result follows from the ballots, and this site agrees with its record. Now compare the fingerprints.',
      ballots + '. Verified ' + (verified.workers ? 'in ' + where : 'without workers') + '.'
    );
  }

  function toggle() {
    if (stop) {
      stop();
      markRows(current, 'halted', 'stopped');
      conclude('notice', 'Stopped.', 'There is no verdict.');
      return;
    }
    view.fill(byId('verdict'), []);
    view.show(byId('verified'), false);
    view.fill(byId('run'), ['Stop']).className = '';
    current = -1;
    stop = booth.verification.start({ onProgress: onProgress, onFault: onFault, onValid: onValid });
  }

  /** A site that is too damaged to show its name can still be verified, which names the damage. */
  function offer() {
    view.show(byId('loading'), false);
    view.show(byId('content'), true);
  }

  view.fill(
    byId('stages'),
    rows.map(function (row) {
      return row.item;
    })
  );
  markRows(0, '', '');
  byId('run').onclick = toggle;
  sites.open(offer, function (site) {
    var size = sites.sizeOf(site);
    var limit = sites.describeSize(sites.LIMIT);
    var words = size > sites.LIMIT ? ', which is over the limit of ' + limit + ': verify it by command.' : '.';
    view.fill(byId('size'), ['The record has ' + sites.describeSize(size) + words]);
    offer();
  });
})(booth.view, booth.site);

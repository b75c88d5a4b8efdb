// The site's first page: the result, drawn from the record's own files, and links to those files.

(function (view, sites) {
  'use strict';

  var byId = view.byId;
  var make = view.make;

  /** @param {Listed} file */
  function link(file) {
    var attributes = { href: 'record/' + file.name, download: file.name.replace('/', '-') };
    return make('li', {}, [
      make('a', attributes, [file.name]),
      ' ',
      make('span', { class: 'hint' }, [sites.describeSize(file.bytes)])
    ]);
  }

  sites.open(sites.showFault, function (site, election) {
    sites.readPart(site, 'result.json', election.standings, sites.showFault, function (standings) {
      view.fill(byId('standings'), booth.result.draw(election, standings, site.roll));
      view.fill(byId('files'), site.files.map(link));
      view.show(byId('loading'), false);
      view.show(byId('content'), true);
    });
  });
})(booth.view, booth.site);

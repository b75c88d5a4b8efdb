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

  /** @param {Site} site Its files' names hold nothing that a shell or curl would read, and the address is escaped. */
  function downloadCommand(site) {
    var folder = window.location.href.replace(/[?#].*/, '').replace(/[^/]*$/, '');
    var names = site.files.map(function (file) {
      return file.name;
    });
    var address = folder.replace(/[^\w:/.%[\]-]/g, escape) + 'record/{' + names.join(',') + '}';
    return 'curl --fail --create-dirs -o "record/#1" "' + address + '"';
  }

  sites.open(sites.showFault, function (site, election) {
    sites.readPart(site, 'result.json', election.standings, sites.showFault, function (standings) {
      view.fill(byId('standings'), booth.result.draw(election, standings, site.roll));
      view.fill(byId('files'), site.files.map(link));
      view.fill(byId('download'), [downloadCommand(site)]);
      view.show(byId('loading'), false);
      view.show(byId('content'), true);
    });
  });
})(booth.view, booth.site);

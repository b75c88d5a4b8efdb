'use strict';

// The originals' own test suites. Their npm packages leave the tests out, and Debian's source packages have them.

const { execFileSync } = require('node:child_process');
const path = require('node:path');
const { scratchFolder } = require('../helpers/scratch');

const RELEASES = {
  elliptic: { version: '6.6.1', sha256: '16ef544eaf9e76cebfe69f734b13030e34c9cc79ebeff60b254fe1d8612d2f79' },
  tweetnacl: { version: '1.0.3', sha256: '51afb89b86674d13d6f6460d760553ebb00f98025ad90974c6b0d6579b8fbc68' }
};

/** The address of the Debian mirror that this machine installs from. */
function mirror() {
  const listed = execFileSync('apt-get', ['indextargets', '--no-release-info', '--format', '$(REPO_URI)']);
  const address = /^.*\/debian\/$/m.exec(listed);
  if (!address) throw new Error("apt knows no mirror of Debian's archive, which has the originals' test suites");
  return address[0];
}

/** Unpacks a package's source release into a new folder, and gives that folder. */
exports.suiteOf = (name) => {
  const { version, sha256 } = RELEASES[name];
  const address = `${mirror()}pool/main/n/node-${name}/node-${name}_${version}+dfsg.orig.tar.xz`;
  const archive = path.join(scratchFolder('archive'), 'source.tar.xz');
  execFileSync('/usr/lib/apt/apt-helper', ['download-file', address, archive, `SHA256:${sha256}`], { stdio: 'pipe' });
  const folder = scratchFolder(name);
  execFileSync('tar', ['-xf', archive, '--strip-components=1', '--no-same-owner'], { cwd: folder });
  return folder;
};

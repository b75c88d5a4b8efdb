'use strict';

// Many dependants are network clients. Once this is loaded, opening a socket throws, and is noted in case it is caught.

const dgram = require('node:dgram');
const dns = require('node:dns');
const net = require('node:net');

const attempts = [];

function forbid(owner, ...names) {
  for (const name of names) {
    owner[name] = () => {
      attempts.push(name);
      throw new Error(`A job may not use the network, but called ${name}`);
    };
  }
}

const queries = Object.keys(dns.promises).filter((name) => /^(lookup|resolve|reverse)/.test(name));

forbid(net.Socket.prototype, 'connect');
forbid(net.Server.prototype, 'listen');
forbid(dgram.Socket.prototype, 'bind', 'connect', 'send');
for (const owner of [dns, dns.promises, dns.Resolver.prototype, dns.promises.Resolver.prototype]) {
  forbid(owner, ...queries);
}
forbid(globalThis, 'fetch');

module.exports = attempts;

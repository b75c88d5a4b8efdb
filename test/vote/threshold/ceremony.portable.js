'use strict';

var assert = require('chai').assert;
var vote = require('../../../lib/vote');
var refuses = require('../../helpers/refuses');
var hold = require('./hold').hold;

describe('vote: a key ceremony', function () {
  it("gives each member a secret that the outcome holds, in the specification's spelling", function () {
    var held = hold('p28224', 2, 2);
    var role = vote.confirmTrustee(held.secrets[1], [held.message], { fingerprint: held.fingerprint });
    assert.deepEqual([role.number, role.party.threshold, role.party.numbers], [2, 2, [1, 2]]);
    assert.include(
      JSON.parse(held.message).parameters.certs[1].message,
      '{"context":{"group":"p28224","size":2,"threshold":2,"index":2},"verification":"'
    );
    var changed = JSON.parse(held.polynomials[1]);
    changed.shares.reverse();
    refuses(
      function () {
        vote.acceptShares(held.seeds[0], [JSON.stringify(changed), held.polynomials[0]], held.fingerprint);
      },
      'ERR_VERIFY',
      /member 2's polynomial: the signature of the shares/
    );
  });
});

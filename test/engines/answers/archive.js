// An election from its key ceremony to its archive: one of two trustees, and one ranked ballot.
var vote = ecc28.vote;
ecc28.utils.setRandomSource(ecc28.utils.seededRandom(ecc28.hash.sha256([6])));

function messages(steps) {
  return steps.map(function (step) {
    return step.message;
  });
}

var joined = [1, 2].map(function (index) {
  return vote.joinCeremony({ group: 'Ed25519', size: 2, threshold: 1, index: index });
});
var dealt = joined.map(function (member) {
  return vote.dealShares(member.seed, messages(joined));
});
var accepted = joined.map(function (member, i) {
  return vote.acceptShares(member.seed, messages(dealt), dealt[i].fingerprint);
});
var record = { trustees: [vote.concludeCeremony(messages(dealt.concat(accepted))).message], shuffles: [], shares: [] };

var text = vote.createElection({
  name: 'n',
  questions: [{ type: 'NonHomomorphic', value: { question: 'r', answers: ['a', 'b'] } }],
  trustees: record.trustees
});
var election = vote.loadElection(text);
var credentials = election.createCredentials(1);
record.credentials = credentials.list;
record.ballots = [election.prepareBallot(credentials.secrets[0]).finish([[2, 1]]).text];
record.tally = election.tally(record);
record.shuffles.push(election.shuffle(accepted[1].secret, record));
record.shares.push(election.decrypt(accepted[1].secret, record));
record.result = election.combine(record).text;

var archive = [];
vote.exportArchive(text, record, function (bytes) {
  for (var i = 0; i < bytes.length; i++) archive.push(bytes[i]);
});
var verdict = vote.verifyArchive(archive);
check('the archive', verdict.valid, true);
check('its ranking', JSON.stringify(verdict.ranked[0].rankings), '[[2,1]]');
check('a compressed file', /zstd/.test(vote.verifyArchive([0x28, 0xb5, 0x2f, 0xfd, 0]).reason), true);
check('a web page', /web page/.test(vote.verifyArchive(ecc28.utils.fromUtf8(' <html>')).reason), true);

// A weighted election, checked in two slices.
var trustee = vote.createTrustee('p28224');
var weighted = { trustees: [trustee.message] };
election = vote.loadElection(
  vote.createElection({
    name: 'n',
    questions: [{ question: 'q', answers: ['a'], min: 0, max: 1 }],
    trustees: weighted.trustees
  })
);
credentials = election.createCredentials([700]);
weighted.credentials = credentials.list;
weighted.ballots = [election.prepareBallot(credentials.secrets[0]).finish([[1]]).text];
weighted.tally = election.tally(weighted);
weighted.shares = [election.decrypt(trustee.secret, weighted)];
weighted.result = election.combine(weighted).text;
var receipts = [1, 2].map(function (slice) {
  return election.verifySlice(weighted, slice, 2).receipt;
});
check('a weighted total', JSON.stringify(election.mergeSlices(weighted, receipts).totals), '[[700]]');

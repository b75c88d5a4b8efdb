'use strict';

const fs = require('node:fs');
const path = require('node:path');
const { assert } = require('chai');
const { parse } = require('csv-parse/sync');
const { readSheet } = require('../../node/sheets/file');
const { findNewcomers, formatLetters, markedHeadings } = require('../../node/sheets/letters');
const { parseVoters } = require('../../node/sheets/voters');
const { scratchFolder } = require('../helpers/scratch');
const seeded = require('../helpers/seeded');

const read = (...lines) => parseVoters(lines.join('\n'), { voters: 50, weight: 1000000 });
const summary = ({ voters }) => voters.map(({ row, label, identity, weight }) => [row, label, identity.email, weight]);
const labels = (voters) => voters.map(({ label }) => label);
const sample = (name) => readSheet(path.join(__dirname, 'samples', name), 100000);

describe('a sheet of voters', () => {
  // LibreOffice 7.4 saved these from one sheet.
  for (const form of ['comma', 'semicolon-quoted', 'tab-utf16']) {
    it(`is read as LibreOffice saves it: ${form}`, () => {
      assert.deepEqual(summary(read(sample(`libreoffice-${form}.csv`))), [
        [4, 'Zoë', 'zoe@example.org', 1200],
        [5, 'Emilio, cox', 'emilio@example.org', 1],
        [7, 'Ann "Nan"; bow', 'ann@example.org', 3]
      ]);
    });
  }

  it('is refused as a workbook or in another encoding, with the way to save it', () => {
    assert.throws(() => sample('libreoffice.xlsx'), /is a workbook.*"CSV UTF-8"/);
    assert.throws(() => sample('libreoffice-windows-1252.csv'), /is not text in UTF-8.*"CSV UTF-8"/);
    const file = path.join(scratchFolder('sheets'), 'unmarked.csv');
    fs.writeFileSync(file, 'Name\nAnn\n', 'utf16le');
    assert.throws(() => readSheet(file, 100), /is not text in UTF-8/);
  });

  it('gives the same voters and rows in every mix of forms', () => {
    const random = seeded(19);
    const names = ['Ann, cox', 'Bo; bow', 'חבר "א"', '会员\t一', 'Two\nLines'];
    const file = path.join(scratchFolder('sheets'), 'voters.csv');
    for (let round = 0; round < 300; round++) {
      const separator = random.pick([',', ';', '\t']);
      const perhaps = (...items) => (random.below(2) ? items : []);
      const heading = (word) => random.pick([word, word.toUpperCase(), ` ${word.toLowerCase()} `]);
      const rows = [...perhaps(['Name']), ...perhaps(['Club; members, 2027'], []), ...perhaps(['Email', 'a@b.org'])];
      rows.push(['Notes', heading('E-mail'), heading('Name'), heading('Weight')]);
      const expected = names.map((name, i) => {
        rows.push(...perhaps([]), [random.pick(['', 'Voter', 'a,b;c']), `V${i}@example.org`, name, `${i + 1}`]);
        return [rows.length, name, `v${i}@example.org`, i + 1];
      });
      const [width, quotesAll, end] = [random.pick([0, 4, 7]), random.below(2), random.pick(['\n', '\r\n', '\r'])];
      const write = (cell = '') =>
        quotesAll || cell.includes(separator) || /["\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell;
      const lines = [...rows, ...perhaps([], [])].map((row) =>
        Array.from({ length: Math.max(width, row.length) }, (_, i) => write(row[i])).join(separator)
      );
      const text = [...perhaps(`sep=${separator}`), ...lines, ...perhaps('')].join(end);
      const [mark, encoding] = random.pick([[''], ['\ufeff'], ['\ufeff', 'utf16le']]);
      fs.writeFileSync(file, mark + text, encoding);
      assert.deepEqual(summary(read(readSheet(file, 100000))), expected, JSON.stringify(text));
    }
  });

  it('may have one column, first and last names, or rows that hold the words of headings', () => {
    assert.deepEqual(labels(read('Name', 'Ann, cox', '"Bo, bow"').voters), ['Ann, cox', 'Bo, bow']);
    assert.deepEqual(labels(read('Name;;', 'Ann;;', 'Bo;;x').voters), ['Ann', 'Bo']);
    assert.deepEqual(labels(read('Surname,First name', 'X,Ann', 'X,Bo').voters), ['Ann X', 'Bo X']);
    assert.deepEqual(labels(read('First,Last,Email', 'Ann,X,a@x.org').voters), ['Ann X']);
    assert.deepEqual(labels(read('Name,Role,Contact', 'Ann,Voter,Email', 'Bo').voters), ['Ann', 'Bo']);
  });

  it('is split at tabs or semicolons, though its header also reads as one heading', () => {
    assert.deepEqual(labels(read('Member\tName', '1\tAnn').voters), ['Ann']);
    assert.deepEqual(labels(read('\tName', '1\tAnn').voters), ['Ann']);
    assert.deepEqual(labels(read('Email;Address', 'a@x.org;The quay').voters), ['a@x.org']);
  });

  it('may have two voters with one name or one address, if their IDs differ', () => {
    const { voters } = read('ID,Name,Email', '1,Ann,a@x.org', '2,Ann,b@x.org', '3,Bo,a@x.org', '4,Ann,');
    assert.lengthOf(voters, 4);
  });

  it('reads a weight that is the same in every country, and no other', () => {
    const weightOf = (cell) => read('Name;Weight', `Ann;${cell}`).voters[0].weight;
    assert.deepEqual(['2', '2.0', '2,00', ' 02 ', '２', ''].map(weightOf), [2, 2, 2, 2, 2, undefined]);
    for (const cell of ['1,000', '1.000', '1 000', '2.5', '0', '-1', '1E+03', '50%', '1000001']) {
      assert.throws(() => weightOf(cell), /^row 2: the weight ".*" must be a whole number from 1 to 1000000/);
    }
  });

  for (const [lines, message] of [
    [['Name', "Zoë's boat", '', ' ZOE\u0308’S  BOAT\u200b'], /^row 4 repeats the voter .* of row 2/],
    [['Name', 'Straße', 'STRASSE'], /^row 3 repeats the voter "STRASSE" of row 2/],
    [['Email', 'a@x.org', '<A@X.org>'], /^row 3 repeats the voter .* of row 2/],
    [['Name,Email', 'Ann,a@x.org', 'Bo,A@x.org'], /^row 3, "Bo", has the same email address as row 2.* column ID/],
    [['Name,Email', 'Ann,a@x.org', 'Ann,b@x.org'], /^row 3, "Ann", has the same name as row 2.* column ID/],
    [['Name,ID', 'Ann,7', 'Bo,7'], /^row 3, "Bo", has the same ID as row 2/],
    [['ID,Name,Email', '1,Bo,a@x', '2,Ann,b@x', '3,Ann,a@x', '4,Ann,a@x'], /^row 5, .* email address as row 4/],
    [['Name,Email', 'Ann,a@x.org; b@x.org'], /^row 2: .* is not one email address/],
    [['Name,Email', 'Ann,+a@x.org'], /^row 2: .* for a formula: put it between < and >/],
    [['Name,Town', 'Ann, cox,Bath'], /^row 2 has a cell in column C, beyond the header/],
    [['Name,Weight', 'Ann,2', ',2'], /^row 3 has no name, email address or ID/],
    [['Name,Weight', 'Ann,2', 'Total:,2'], /^row 3 looks like a total/],
    [['Name,Weight', 'Ann,2', 'Total votes,2'], /^row 3 looks like a total/],
    [['Name', 'Ann', 'Bo', 'Total: 2 members'], /^row 4 looks like a total/],
    [['Name,No. of votes', 'Ann,2'], /^row 1: if "No. of votes" says how many times/],
    [['Name,Shares held', 'Ann,2'], /^row 1: if "Shares held" says how many times/],
    [['Name,', 'Ann,', 'Bo,Cy'], /^row 3 has a cell in column B, which has no heading in row 1/],
    [
      ['Member,,Weight', 'Name,Email,', 'Ann,a@x.org,3'],
      /^row 3 has a cell in column C, which has no heading in row 2/
    ],
    [['Name,Email', 'Ann,a@x.org', ',', 'Juniors,', 'Bo,b@x.org'], /^row 4, "Juniors", looks like a note/],
    [['Name,Email', 'Ann,', 'Bo,b@x.org', ',', 'Printed in June,'], /^row 5, "Printed in June", looks like a note/],
    [['Who,Email', 'Ann,a@x.org', 'Bo,a@x.org'], /^row 3 repeats the voter .* columns Name and ID/],
    [['Name,Weight', 'Ann,2', 'Bo,'], /^row 3 has no weight/],
    [['Name,Shares', 'Ann,2'], /^row 1: if "Shares" says how many times each ballot counts/],
    [['Name,Email', 'Ann,a@x.org', '', 'Printed in May'], /^row 4, "Printed in May", looks like a note/],
    [['Name,Town', 'Ann,Bath', 'name,town'], /^rows 1 and 3 both look like the header/],
    [['Name', '"Ann', 'Bo'], /^row 2 has a cell that starts with a quote/],
    [['"Name', 'Ann'], /^row 1 has a cell that starts with a quote/],
    [['Ann,a@x.org'], /^it has no header: .*Name, Email or ID/],
    [['Name'], /^it has no voter below the header/],
    [['ID', ...Array(51).keys()], /^it has more than 50 voters/]
  ]) {
    it(`is refused with ${message}`, () => assert.throws(() => read(...lines), message));
  }
});

describe('letters', () => {
  const sheet = read('ID;;Name;Email;Weight;Phone', '12;x;=A1;<+a@x.org>;2,0;0117', '13;;1984;B@x.org;1');
  const text = formatLetters(sheet, ['one', 'two']);

  it("have each voter's own cells and a credential", () => {
    assert.deepEqual(parse(text, { bom: true }), [
      ['ID', 'Name', 'Email', 'Weight', 'Phone', 'Credential'],
      ['12', "'=A1", '<+a@x.org>', '2', "'0117", 'one'],
      ['13', "'1984", 'B@x.org', '1', '', 'two']
    ]);
    assert.deepEqual(markedHeadings(sheet), ['Name', 'Phone']);
  });

  it('hold each credential as it is, whatever its characters', () => {
    assert.include(formatLetters(sheet, ['one', '12345-678912']), ',"12345-678912"\r\n');
  });

  const sent = [{ name: 'letters.csv', voters: read(text.slice(1)).voters }];

  it('tell who has one, though a sheet is given twice or has other columns', () => {
    const { voters } = read('Name,Email,Weight', '=a1,,2', 'Cy,c@x.org,1', '1984,b@x.org,1');
    const { newcomers, holders } = findNewcomers(voters, [...sent, { name: 'old.csv', voters: sheet.voters }]);
    assert.deepEqual([labels(newcomers), holders], [['Cy'], 2]);
  });

  const newcomersOf = (before, after) =>
    labels(findNewcomers(read(after).voters, [{ name: 'old.csv', voters: read(before).voters }]).newcomers);

  it('let a voter in who shares an address or a name with one who has a letter, once IDs tell them apart', () => {
    const before = 'Name,Email\nAnn,a@x.org';
    assert.deepEqual(newcomersOf(before, 'ID,Name,Email\n2,Bo,a@x.org\n1,Ann,a@x.org\n3,Ann,b@x.org'), ['Bo', 'Ann']);
  });

  it('bar two rows that both pass for one voter who has a letter', () => {
    assert.throws(
      () => newcomersOf('Name\nAnn', 'ID,Name\n1,Ann\n2,Ann\n3,Cy'),
      /^rows 2 and 3 both match row 2 of old.csv/
    );
  });

  it('bar a new voter without a weight, where earlier ballots count more than once', () => {
    assert.throws(
      () => newcomersOf('Name,Weight\nAnn,2', 'Name\nCy'),
      /^row 2 has no weight, and row 2 of old.csv has/
    );
  });

  it('bar a second one for a voter whose name was corrected', () => {
    assert.throws(() => newcomersOf('Name\nAnn\nJon', 'Name\nAnn\nJohn\nCy'), /lacks "Jon" of row 3 of old.csv/);
    assert.deepEqual(newcomersOf('Name\nAnn\nJon', 'Name\nCy'), ['Cy']);
  });

  it('bar a voter who may have one, and a change of weight', () => {
    const find = (...lines) => findNewcomers(read(...lines).voters, sent);
    assert.throws(() => find('Name,Email', 'Cy,b@x.org'), /^row 2, "Cy", .* email address as row 3 of letters.csv/);
    assert.throws(() => find('ID,Weight', '12,3'), /^row 2, "12", has the weight 2 in row 2 of letters.csv/);
  });
});

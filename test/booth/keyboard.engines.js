'use strict';

const { assert } = require('chai');
const { startDemonstration, stopServers } = require('./booth');
const { pressKeys } = require('./keys');

describe("the booth's page, by keyboard", () => {
  after(stopServers);

  it('casts the vote that was typed in PhantomJS', async () => {
    const { server, poll } = await startDemonstration();
    await pressKeys(server.url, [
      ...['#credential', poll.credentials[0], 'Enter', '#question-1-title'],
      ...['Tab', 'teal torus', 'Enter', 'cube', 'Down', 'Down', 'Right', ' ', 'End', ' '],
      ...['Escape', 'Escape', 'Down', ' '],
      // Leaves the list, removes the first choice, and passes the three that remain.
      ...['Tab', ' ', 'Tab', 'Tab', 'Tab', '#next', 'Enter', '#question-2-title'],
      ...['Tab', 'Tab', ' ', 'Tab', 'Tab', 'Tab', '#next', 'Enter', '#review'],
      ...['Tab', '#cast', 'Enter', '#done']
    ]);
    const [council, meetings] = poll.count();
    assert.deepEqual(
      poll.election.questions[0].answers.filter((name, i) => council[i] === 1),
      ['Cobalt Cube', 'Teal Torus', 'Vermilion Cube']
    );
    assert.deepEqual(meetings, [0, 0, 1, 0]);
  });
});

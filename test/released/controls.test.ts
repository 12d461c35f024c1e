import { describe, expect, it } from 'vitest';
import { controlsOf } from '../../src/sandbox/discord/message.js';
import { maskOf, stateOf, statsOf, tapAll, titleOf } from '../support/boards.js';
import { DATABASES } from '../support/databases.js';
import { NEW_WORD, recordsOf, upgradedWorld, WORD } from './fixture.js';

const moderatorBeside = (world, { owner }) => world.player('Mia', { ...owner.seat, moderator: true });

async function confirmGiveUp(world, board, asked) {
  await world.discord.quiet();
  await board.owner.tap(asked.messages.at(-1), 'Yes, give up');
  await expect.poll(() => titleOf(board.message)).toMatch(/given up/);
}

// What the ids with each prefix must do. The jobs of one group run in order in one world, as a start takes time.
const ON_OPEN_BOARDS = {
  async key({ posted }) {
    const board = posted('open together');
    await board.tap('P');
    expect(stateOf(board.message)).toEqual(['p*e*****', 1]);
  },

  async menu(world) {
    const board = world.posted('open solo');
    await board.tap('Z');
    await board.tap('Hint');
    expect([stateOf(board.message), board.message.field('Hint')]).toEqual([
      ['***t****', 2],
      expect.stringContaining('far more than enough'),
    ]);
    await confirmGiveUp(world, board, await board.tap('Give up'));

    const challenge = world.posted('open challenge');
    await challenge.tap('Cancel round', moderatorBeside(world, challenge));
    expect(titleOf(challenge.message)).toMatch(/cancelled/);
  },

  // The release took this id, although its boards offered the hint only in their menu.
  async hint({ posted }) {
    const board = posted('open daily');
    await board.tap({ customId: `hint:${board.roundId}` });
    expect(board.message.field('Hint')).toContain('far more than enough');
  },

  async solve({ posted }) {
    const board = posted('open DM together');
    await board.owner.fill(await board.tap('Solve'), WORD);
    expect(titleOf(board.message)).toMatch(/won/);
  },

  async answer({ posted, submit }) {
    await submit('solve', WORD);
    expect(titleOf(posted('open together').message)).toMatch(/won/);
  },

  async giveup(world) {
    const board = world.posted('open digits');
    await confirmGiveUp(world, board, await board.tap('Give up'));
  },

  async resume({ posted }) {
    const [question, board] = [posted('give up again?'), posted('open doubted')];
    await question.tap('Keep playing');
    expect([question.message.text, question.message.controls]).toEqual([expect.stringMatching(/goes on/), []]);
    await board.tap('P');
    expect(maskOf(board.message)).toBe('p*e*****');
  },

  async surrender({ posted }) {
    expect((await posted('give up?').tap('Yes, give up')).text).toContain(WORD);
    await expect.poll(() => titleOf(posted('open doubted').message)).toMatch(/given up/);
  },
};

const ON_RACES = {
  async join({ posted }) {
    const match = posted('running match');
    const join = async (name) => maskOf((await match.tap('Join', match.owner.neighbour(name))).message);
    expect([await join('Bo'), await join('Cy')]).toEqual(['pl******', '********']);
    expect((await posted('finished race').tap('My board')).text).toMatch(/placed \W*1\W* of 2/);
  },

  async finish({ posted }) {
    await posted('open DM racer').win();
    const race = posted('running DM race');
    await race.tap('Finish');
    await expect.poll(() => race.message.text).toMatch(/Bo\W* is the winner/);
  },

  async next({ posted }) {
    const first = posted('match between words');
    const { message } = await first.tap('next word');
    expect(titleOf(message)).toMatch(/word 2 of 2/);
    await tapAll(first.owner, (await first.owner.tap(message, 'Join')).message, new Set(NEW_WORD));
    await first.owner.tap(message, 'Finish');
    await expect.poll(() => message.field('Top five')).toMatch(/Ada · 2 solved/);
  },

  async cancel(world) {
    for (const board of [world.posted('running match'), world.posted('open digits')]) {
      await board.tap('Cancel round', moderatorBeside(world, board));
      await expect.poll(() => titleOf(board.message)).toMatch(/cancelled/);
    }
  },
};

const ON_FINISHED_BOARDS = {
  async review({ posted }) {
    for (const name of ['finished together', 'finished racer', 'finished DM daily']) {
      expect((await posted(name).tap('Review')).text, name).toContain(`Review of ${WORD}`);
    }
  },

  async share({ posted }) {
    const shared = await posted('finished daily').tap('Share');
    await expect
      .poll(() => shared.messages.find((message) => !message.private)?.text)
      .toMatch(/Ada.*2027-03-10: solved with 1 strike/);
  },

  async again({ posted }) {
    const again = async (name) => (await posted(name).tap('Play again')).message;
    const together = await again('finished together');
    expect([titleOf(together), maskOf(together)]).toEqual(['Hangman', '*'.repeat(NEW_WORD.length)]);
    expect(together.field('Top five, round 2')).toMatch(/Ada/);
    expect(titleOf(await again('finished evil'))).toBe('Evil hangman');
    expect(titleOf(await again('finished race'))).toBe('Race');

    await posted('open solo').win();
    const solo = await again('finished solo');
    expect([solo.private, solo.field('Strikes')]).toEqual([true, '0/2']);
  },

  async compose({ posted }) {
    async function compose(name, text) {
      const board = posted(name);
      return (await board.owner.fill(await board.tap('Play again'), text)).message;
    }
    const challenge = await compose('finished challenge', 'otter');
    expect([titleOf(challenge), maskOf(challenge), challenge.field('Strikes')]).toEqual(['Challenge', '*****', '0/4']);
    expect(maskOf(await compose('finished digits', 'Route 66'))).toBe('XX');
    expect((await compose('computer game', 'otter')).text).toMatch(/^The computer[^]*otter[^]*\/10/);
  },

  async secret({ submit }) {
    const { message } = await submit('challenge', 'otter', 'It swims');
    expect([maskOf(message), message.field('Strikes'), message.field('Clue')]).toEqual(['*****', '0/3', 'It swims']);
    expect((await submit('computer', 'otter')).text).toMatch(/^The computer[^]*otter[^]*\/3/);
    expect(maskOf((await submit('digits', 'Route 66')).message)).toBe('XX');
    expect((await submit('next challenge', 'otter')).message.field('Top five, round 2')).toMatch(/Bo/);
  },

  async replay({ posted }) {
    const game = posted('computer digits');
    const { message } = await game.tap('Play it again');
    const counts = (shown) => ['Special', 'Uppercase', 'Lowercase', 'Digits'].map((name) => shown.field(name));
    expect(message).not.toBe(game.message);
    expect(message.text).toContain('1 8 2 0 0 2');
    expect(counts(message)).toEqual(counts(game.message));
  },
};

const ELSEWHERE = {
  async ranks({ posted }) {
    const ranks = posted('leaderboard');
    expect((await ranks.tap('Next')).text).toMatch(/All time[^]*Flo[^]*Page 2 of 2/);
    for (const period of ranks.controls.filter(({ value }) => value)) {
      await ranks.tap(period);
      expect(titleOf(ranks.message)).toContain(period.value === 'season' ? 'Season 1' : period.label);
    }
  },

  async season({ posted }) {
    const question = posted('new season?');
    await question.tap('Start season 3');
    await question.tap('Start season 3');
    expect((await question.owner.command('settings show')).text).toMatch(/Season\W*3/);
  },

  async spare({ posted }) {
    const question = posted('erase again?');
    expect((await question.tap('Keep it')).text).toMatch(/Nothing was deleted/);
    expect(await statsOf(question.owner, 'Played')).not.toEqual(['0']);
  },

  async erase({ posted, player }) {
    await posted('erase?').tap('Delete my data');
    for (const seat of [{}, { dm: true }]) {
      expect(await statsOf(player('Bo', seat), 'Played', 'Points')).toEqual(['0', '0']);
      expect(await statsOf(player('Ada', seat), 'Played')).not.toEqual(['0']);
    }
  },
};

const GROUPS = [ON_OPEN_BOARDS, ON_RACES, ON_FINISHED_BOARDS, ELSEWHERE];

describe.each(DATABASES)('the custom ids of a release, on $name', (database) => {
  it('each have a job here', () => {
    const ids = [
      ...recordsOf(database, 'message').flatMap(({ components }) => controlsOf(components).map((one) => one.customId)),
      ...recordsOf(database, 'form').map(({ form }) => form.custom_id),
    ];
    const prefixes = new Set(['hint', ...ids.map((id) => id.split(':')[0])]);
    expect(new Set(GROUPS.flatMap(Object.keys))).toEqual(prefixes);
  });

  it.each(GROUPS.map((jobs) => [Object.keys(jobs).join(', '), jobs]))('do their jobs: %s', async (_names, jobs) => {
    const world = await upgradedWorld(database);
    for (const job of Object.values(jobs)) await job(world);
  });
});

// What people type, and which board it is meant for.
import { describe, expect, it } from 'vitest';
import { labelsOf, maskOf, openBoard, playRound, startRound, stateOf, tapAll, titleOf } from '../support/boards.js';
import { MINUTE, SECOND, startWorld } from '../support/world.js';

const type = (player, text) => player.command('guess', { text });

describe('/guess', () => {
  it.each([
    ['solo', (ada) => ada.command('hangman', { mode: 'solo' })],
    ['daily', (ada) => ada.command('daily')],
    ['race', async (ada) => ada.tap(await startRound(ada, { mode: 'race' }), 'Join')],
  ])('plays a lone %s board in private, and its end shows on the first board too', async (_mode, open) => {
    const world = await startWorld({ words: ['palm'] });
    const ada = world.player('Ada');
    const { message: first } = await open(ada);
    const reply = await type(ada, 'e');
    expect([reply.private, ...stateOf(reply.message)]).toEqual([true, '****', 1]);
    await type(ada, 'palm');
    await world.idle();
    expect(titleOf(first)).toMatch(/won/);
    expect(world.player('Bo').screen.filter(({ text }) => /p ?a ?l ?m/i.test(text))).toEqual([]);
  });

  /** Each step comes a second after the last, as no two things happen at once in real play. */
  async function table() {
    const world = await startWorld({ words: ['palm'] });
    const later = (action) => world.pass(SECOND).then(action);
    const [ada, bo] = [world.player('Ada'), world.player('Bo')];
    const where = async (text) => {
      const reply = await later(() => type(ada, text));
      return maskOf(reply.message) ? titleOf(reply.message) : labelsOf(reply.message);
    };
    return { world, ada, bo, later, where };
  }
  const BOTH = ['Daily word', "This channel's round"];

  it('plays the board that was last opened or played, however long ago, and across a restart', async () => {
    const { world, ada, bo, later, where } = await table();
    const shared = await startRound(bo);
    await later(() => ada.command('daily'));
    expect(await where('e')).toBe('Daily word');
    await later(() => ada.tap(shared, 'p'));
    expect(await where('a')).toBe('Hangman');
    await world.pass(11 * MINUTE);
    await ada.command('daily');
    await world.restart();
    expect(await where('l')).toBe('Daily word');
    await later(() => startRound(ada));
    expect(await where('i')).toBe('Hangman');
  });

  it('asks in private once another game has begun or ended, and the answer holds until the next', async () => {
    const { world, ada, bo, later, where } = await table();
    await ada.command('daily');
    await later(() => startRound(bo));
    const { message: question } = await later(() => type(ada, 'pa'));
    expect([question.private, labelsOf(question)]).toEqual([true, BOTH]);
    expect((await ada.tap(question, 'Daily word')).note).toMatch(/No strike/);
    expect(await where('p')).toBe('Daily word');
    await world.pass(20 * MINUTE);
    await type(bo, 'palm');
    expect(await where('i')).toEqual(['Daily word']);
    expect(stateOf((await ada.command('daily')).message)).toEqual(['p***', 0]);
    expect(await where('a')).toBe('Daily word');
  });

  it("is not disturbed by others' private games, or by another channel's", async () => {
    const { world, ada, bo, later, where } = await table();
    await ada.command('daily');
    await later(() => playRound(bo, 'palm', { mode: 'solo' }));
    await later(() => bo.command('duel'));
    await later(() => playRound(world.player('Bo', { channel: 'other' }), 'palm'));
    expect(await where('e')).toBe('Daily word');
  });

  it("asks for a minute after a private board has ended, and then plays the channel's round", async () => {
    const { world, ada, bo, later, where } = await table();
    await startRound(bo);
    const { message: duel } = await later(() => bo.command('duel', { member: ada }));
    await tapAll(ada, await openBoard(ada, duel, 'Accept'), 'bcdefg');
    expect(await where('i')).toEqual(["This channel's round"]);
    await world.pass(MINUTE);
    expect(await where('i')).toBe('Hangman');
  });

  it('asks when the board that was played last is in another channel', async () => {
    const { world, ada, later, where } = await table();
    await ada.command('daily');
    await later(() => playRound(world.player('Ada', { channel: 'other' }), 'p'));
    expect(await where('e')).toEqual(['Daily word']);
  });

  it('plays a private board that has lain idle, when there is no other', async () => {
    const world = await startWorld({ words: ['palm'] });
    const ada = world.player('Ada');
    await playRound(ada, 'p', { mode: 'solo' });
    await world.pass(60 * MINUTE);
    expect(maskOf(await type(ada, 'a'))).toBe('pa**');
    expect((await type(world.player('Ada', { server: 'Elsewhere' }), 'l')).note).toMatch(/No game here/);
  });

  it.each(['Paper.', '“paper”', '‘Paper’!', '"paper"', '« paper »', 'paper?', '**paper**', '`paper`', '¿paper…'])(
    'takes %s for the word',
    async (text) => {
      const ada = (await startWorld({ words: ['paper'] })).player('Ada');
      await startRound(ada);
      expect(titleOf((await type(ada, text)).message)).toMatch(/won/);
    },
  );

  it.each([
    ['straße', 'ß', 's***ss*', 0],
    ['straße', 'ẞ', 's***ss*', 0],
    ['cœur', 'œ', '*oe**', 0],
    ['cord', 'Œ', '*o**', 1],
    ['ox', 'æ', '**', 2],
  ])('on %s plays %s as its spelling', async (word, text, ...state) => {
    const ada = (await startWorld({ words: [word] })).player('Ada');
    await startRound(ada);
    expect(stateOf((await type(ada, text)).message)).toEqual(state);
    expect((await type(ada, text)).note).toMatch(/already been guessed/);
  });
});

describe('a challenge', () => {
  it('is refused with one letter or with its word in the clue, and the next form keeps the clue', async () => {
    const ada = (await startWorld()).player('Ada');
    const clueIn = ({ form }) => form.components[1].component.value;
    let form = await ada.command('hangman', { mode: 'challenge', strikes: 4 });
    for (const [word, clue, reason] of [
      ['a', 'an article', /One letter/],
      ['two words', 'a tree', /more than one word/],
      ['palm', 'PALMS grow here', /clue gives the word away/],
      ['palm', 'a palmtree', /clue gives the word away/],
      ['cat', 'a c*a*t', /clue gives the word away/],
    ]) {
      const refusal = await ada.fill(form, word, clue);
      expect(refusal.note).toMatch(reason);
      form = await ada.tap(refusal.message, 'Try again');
      expect(clueIn(form)).toBe(clue);
    }
    const { message: board } = await ada.fill(form, '“Cat.”', 'in no category');
    expect([maskOf(board), board.field('Strikes')]).toEqual(['***', '0/4']);
    await tapAll(ada.neighbour('Bo'), board, 'cat');
    expect(clueIn(await ada.tap(board, 'Play again'))).toBeUndefined();
  });
});

describe('an option that has no effect', () => {
  it.each(['challenge', 'computer'])('gets a note in mode %s', async (mode) => {
    const world = await startWorld();
    const ada = world.player('Ada');
    const form = await ada.command('hangman', { mode, difficulty: 'hard', category: 'food' });
    expect(await world.noteOf(ada.fill(form, 'palm'))).toMatch(/^I skipped `difficulty` and `category`/);
  });

  it('gets a note while a round runs, and beside a season', async () => {
    const world = await startWorld({ words: ['palm'] });
    const ada = world.player('Ada');
    await playRound(ada, 'e');
    expect(await world.noteOf(ada.command('hangman', { strikes: 2 }))).toMatch(/^I skipped `strikes`/);
    expect(await world.noteOf(ada.command('hangman', { mode: 'race' }))).toMatch(/^I skipped `mode`/);
    expect(await world.noteOf(ada.command('leaderboard', { period: 'week', season: 1 }))).toMatch(
      /^I skipped `period`/,
    );
    const honoured = [
      await ada.command('hangman', { mode: 'together' }),
      await ada.command('leaderboard', { season: 1 }),
    ];
    await world.idle();
    expect(honoured.map(({ note }) => note)).toEqual([undefined, undefined]);
  });
});

it.each([
  ['Berlin', 'Europe/Berlin', 'Wednesday 1:00 PM'],
  ['EST', 'America/New_York', 'Wednesday 7:00 AM'],
  ['UTC+2', 'UTC+2', 'Wednesday 2:00 PM'],
  ['Europe/Kyiv', 'Europe/Kyiv', 'Wednesday 2:00 PM'],
])('saves the time zone %s, and confirms with the time there', async (zone, shown, time) => {
  const ada = (await startWorld({ words: ['palm'] })).player('Ada', { moderator: true });
  expect((await ada.command('settings timezone', { zone })).note.replace(/\s/g, ' ')).toContain(`it's now ${time}.`);
  expect((await ada.command('settings timezone', { zone: 'IST' })).note).toMatch(
    /haven't changed anything.*Asia\/Kolkata/,
  );
  expect((await ada.command('settings show')).text).toContain(`\`${shown}\``);
});

it('asks before a guess that just missed a race strikes an idle daily word', async () => {
  const world = await startWorld({ words: ['palm'] });
  const ada = world.player('Ada');
  await ada.command('daily');
  await world.pass(60 * MINUTE);
  await ada.tap(await startRound(ada, { mode: 'race' }), 'Join');
  await world.pass(2 * MINUTE);
  expect(labelsOf((await type(ada, 'pelt')).message)).toEqual(['Daily word']);
  await world.pass(10 * MINUTE);
  expect(stateOf((await ada.tap((await type(ada, 'e')).message, 'Daily word')).message)).toEqual(['****', 1]);
});

it('tells a racer who has finished so, and two daily words apart', async () => {
  const world = await startWorld({ words: ['palm'], startTime: Date.parse('2027-03-10T23:58:00Z') });
  const ada = world.player('Ada');
  await tapAll(ada, (await ada.tap(await startRound(ada, { mode: 'race' }), 'Join')).message, 'palm');
  expect((await type(ada, 'e')).note).toMatch(/over/);
  await ada.command('daily');
  await world.pass(4 * MINUTE);
  await ada.command('daily');
  await world.pass(SECOND);
  await playRound(world.player('Bo'), 'palm');
  expect(labelsOf((await type(ada, 'e')).message).sort()).toEqual([
    'Daily word · 2027-03-10',
    'Daily word · 2027-03-11',
  ]);
});

it("never lets one character play more than a person's share of strikes", async () => {
  const world = await startWorld({ words: ['fruit'] });
  const [ada, bo] = [world.player('Ada'), world.player('Bo')];
  await tapAll(bo, await playRound(ada, 'f'), 'bd');
  expect((await type(bo, '㎉')).note).toMatch(/5 letters/);
  expect(stateOf((await type(bo, 'œ')).message)).toEqual(['f****', 3]);
});

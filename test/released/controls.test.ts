import { describe, expect, it } from 'vitest';
import { controlsOf } from '../../src/sandbox/discord/message.js';
import {
  callOff,
  clueOf,
  hintOf,
  labelsOf,
  maskOf,
  openBoard,
  stateOf,
  statsOf,
  tapAll,
  titleOf,
} from '../support/boards.js';
import { ARENA, FIXTURES, NEW_WORD, prefixOf, recordsOf, upgradedWorld, WORD } from './fixture.js';

const moderatorBeside = (world, { owner }) => world.player('Mia', { ...owner.seat, moderator: true });

async function confirmGiveUp(world, board, asked) {
  const question = () => asked.messages.find((message) => labelsOf(message).includes('Yes, give up'));
  await expect.poll(question).toBeDefined();
  await board.owner.tap(question(), 'Yes, give up');
  await expect.poll(() => titleOf(board.message)).toMatch(/Given up/);
}

// What the ids with each prefix must do. Jobs that follow one another share a world, as a start takes time.
const ON_OPEN_BOARDS = {
  async key({ posted }) {
    const board = posted('open together');
    await board.tap('P');
    expect(stateOf(board.message)).toEqual(['p*e*****', 1]);
  },

  async menu(world) {
    const board = world.posted('open solo');
    await board.tap('Z');
    expect(stateOf(board.message)).toEqual(['***t****', 2]);
    await board.tap('Hint');
    // Format 1 had one hint, the meaning. Later boards offer a letter first.
    const [mask, hint] = world.format === 1 ? ['***t****', /far more than enough/] : ['p**t****', /Ada.*P/];
    expect([stateOf(board.message), hintOf(board.message)]).toEqual([[mask, 2], expect.stringMatching(hint)]);
    await confirmGiveUp(world, board, await board.tap('Give up'));

    const challenge = world.posted('open challenge');
    await challenge.tap('Cancel round', moderatorBeside(world, challenge));
    expect(titleOf(challenge.message)).toMatch(/canceled/);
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
    await expect.poll(() => titleOf(posted('open doubted').message)).toMatch(/Given up/);
  },
};

const ON_RACES = {
  async join({ posted }) {
    const match = posted('running match');
    const join = async (name) => maskOf((await match.tap('Join', match.owner.neighbour(name))).message);
    expect([await join('Bo'), await join('Cy')]).toEqual(['pl******', '********']);
    expect((await posted('finished race').tap('My board')).text).toMatch(/finished \W*1\W* of 2/);
  },

  async finish({ posted }) {
    await posted('open DM racer').win();
    const race = posted('running DM race');
    await race.tap('Finish');
    await expect.poll(() => race.message.text).toMatch(/Bo\W* wins the race/);
  },

  async next({ posted }) {
    const first = posted('match between words');
    const { message } = await first.tap('next word');
    expect(titleOf(message)).toMatch(/word 2 of 2/);
    for (const racer of [first.owner, first.owner.neighbour('Hal')])
      await tapAll(racer, (await racer.tap(message, 'Join')).message, new Set(NEW_WORD));
    await first.owner.tap(message, 'Finish');
    await expect.poll(() => message.field('Match leaders')).toMatch(/Ada · 2 solved/);
  },

  async cancel(world) {
    for (const board of [world.posted('running match'), world.posted('open digits')]) {
      await board.tap('Cancel round', moderatorBeside(world, board));
      await expect.poll(() => titleOf(board.message)).toMatch(/canceled/);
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
    await tapAll(posted('finished together').owner.neighbour('Zed'), together, new Set(NEW_WORD));
    expect(together.field('After 2 rounds')).toMatch(/Ada/);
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
    expect((await compose('computer game', 'otter')).text).toMatch(/^I (won|lost)[^]*otter[^]*\/10/);
  },

  async secret({ submit }) {
    const { message } = await submit('challenge', 'otter', 'It swims');
    expect([maskOf(message), message.field('Strikes'), clueOf(message)]).toEqual(['*****', '0/3', 'It swims']);
    expect((await submit('computer', 'otter')).text).toMatch(/^I (won|lost)[^]*otter[^]*\/3/);
    expect(maskOf((await submit('digits', 'Route 66')).message)).toBe('XX');
    const { message: next } = await submit('next challenge', 'otter');
    await tapAll(next.cause.person.neighbour('Zed'), next, 'oter');
    expect(next.field('After 2 rounds')).toMatch(/Bo/);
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
    expect((await question.tap('Keep it')).text).toMatch(/nothing was deleted/);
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

const RETIRED_SINCE_1 = {
  async replay({ posted }) {
    expect((await posted('computer digits').tap('Play it again')).note).toMatch(/from another version of me/);
  },
};

/** New prefixes, and the new arguments of old ones. */
const ON_ROUNDS_SINCE_2 = {
  async menu({ posted }) {
    const [letter, meaning] = [posted('open with a letter'), posted('open with a meaning')];
    await letter.tap('Hint');
    expect(hintOf(letter.message)).toMatch(/Bo.*P.*\n.*Ada.*\nfar more than enough/);
    const shown = meaning.message.field('Hint').replace('took the letter', 'got a free');
    await meaning.tap('Z');
    expect([stateOf(meaning.message), hintOf(meaning.message)]).toEqual([['p*e*****', 1], shown]);
  },

  async key(world) {
    const board = world.posted('open addressed');
    expect(await world.noteOf(board.tap('P', board.owner.neighbour('Cy')))).toMatch(/word is for someone else/);
  },

  async aim({ posted }) {
    const question = posted('which board?');
    const { message } = await question.tap(/Solo/);
    expect([titleOf(message), maskOf(message)]).toEqual(['Solo hangman', 'p*******']);
  },

  async play({ posted }) {
    for (const name of ['shared result', "yesterday's post"]) {
      const post = posted(name);
      const { message } = await post.press('play', post.owner.neighbour('Jo'));
      expect([message.private, titleOf(message)], name).toEqual([true, expect.stringMatching(/^Daily/)]);
    }
  },

  async compose({ posted, player }) {
    async function compose(name, text) {
      const board = posted(name);
      return (await board.owner.fill(await board.press('compose'), text)).message;
    }
    expect((await compose('Spanish computer game', 'año')).text).toMatch(/año[^]*Errores[^]*\/5/);
    const spanish = await compose('Spanish challenge', 'año');
    expect([labelsOf(spanish), spanish.field('Errores')]).toEqual([expect.arrayContaining(['Ñ']), '0/5']);
    expect(titleOf(await compose('finished addressed', 'otter'))).toBe('Challenge');
    expect((await compose('refused word', 'otter')).content).toBe(`<@${player('Bo').id}>`);
  },

  async secret({ submit, player, noteOf }) {
    expect((await submit('addressed', 'otter')).message.content).toBe(`<@${player('Bo').id}>`);
    for (const [name, isSpanish] of Object.entries({ 'ignored challenge': false, 'Spanish challenge': true })) {
      const reply = await submit(name, 'otter');
      expect([maskOf(reply.message), labelsOf(reply.message).includes('Ñ')], name).toEqual(['*****', isSpanish]);
      expect(await noteOf(reply), name).toMatch(/difficulty.*prompt/);
    }
  },

  async cancel(world) {
    const board = world.posted('replayed challenge');
    await board.tap('Hide', moderatorBeside(world, board));
    expect([titleOf(board.message), board.message.text]).toEqual([
      expect.stringMatching(/hidden/),
      expect.not.stringContaining(WORD),
    ]);
  },

  async phrase({ posted }) {
    const game = posted('computer digits');
    const { message } = await game.tap('Play it again');
    expect(message).not.toBe(game.message);
    expect(message.text).toContain('Aug 18, 2002');
  },

  async hide(world) {
    const phrases = await world.rows('phrases');
    for (const name of ['computer game', 'computer digits']) {
      const game = world.posted(name);
      await game.tap('Hide', moderatorBeside(world, game));
      await expect.poll(() => game.message.deleted, { message: name }).toBe(true);
    }
    expect(await world.rows('phrases')).toHaveLength(phrases.length - 1);
  },

  async help({ posted }) {
    const help = posted('help');
    const pages = new Set();
    for (const topic of help.controls) pages.add((await help.tap(topic)).text);
    expect(pages.size).toBe(help.controls.length);
  },

  async ranks({ posted }) {
    expect((await posted('season leaderboard').tap('Next')).text).toMatch(/Season 1[^]*Page 2 of 2/);
  },
};

const ON_CONTESTS_SINCE_2 = {
  async onward({ posted }) {
    const { owner, message } = posted('racer between words');
    const board = await openBoard(owner, message, 'Next word');
    expect([titleOf(board), maskOf(board)]).toEqual(['Race', '*'.repeat(NEW_WORD.length)]);
  },

  async report({ posted }) {
    const { message } = await posted('finished lesson').press('report');
    expect(message.files[0].bytes.toString()).toMatch(
      /Bo,der Hund,1,0.*\r\nBo,die Straße,1,0[^]*Cy,der Hund,0,1,19.0,k/,
    );
  },

  async practise({ posted }) {
    const next = posted('finished practice');
    const { message: second } = await next.press('practise');
    expect(second.text).toContain('the street');
    await next.owner.command('guess', { text: 'die Straße' });
    const { message: first } = await posted('finished lesson').press('practise', next.owner);
    expect(first.text).toContain('the dog');
  },

  async board({ posted }) {
    expect(maskOf(await posted('running duel').tap('My board'))).toBe('pl******');
    expect(maskOf(await posted('duellist between words').tap('Next word'))).toBe('pl******');
  },

  async accept({ posted }) {
    const offer = posted('open offer');
    await offer.tap('Accept', offer.owner.neighbour('Hal'));
    expect(offer.message.text).toMatch(/word 1 of 3[^]*Flo[^]*Hal/);
  },

  async decline({ posted }) {
    const offer = posted('offered duel');
    await offer.tap('Decline', offer.owner.neighbour('Di'));
    expect(offer.message.text).toMatch(/declined/);
  },

  async enter({ posted }) {
    const lobby = posted('lobby');
    await lobby.tap('Join', lobby.owner.neighbour('Lee'));
    expect(lobby.message.field('Players')).toBe('Ivy, Jo, Kit, Lee');
  },

  async leave({ posted }) {
    const lobby = posted('lobby');
    await lobby.tap('Leave', lobby.owner.neighbour('Jo'));
    expect(lobby.message.field('Players')).toBe('Ivy, Kit, Lee');
  },

  async begin({ posted }) {
    const lobby = posted('lobby');
    await lobby.tap('Start');
    expect([lobby.message.field('Semifinals'), lobby.message.field('Straight')]).toEqual(['Kit – Lee', 'Ivy']);
  },

  async calloff(world) {
    for (const card of ['running duel', 'running tournament', 'paused tournament'].map(world.posted)) {
      await callOff(moderatorBeside(world, card), card.message);
      expect(titleOf(card.message)).toMatch(/canceled/);
    }
  },

  async rematch({ posted }) {
    expect((await posted('finished duel').tap('Rematch')).text).toMatch(/\*\*Bo\*\* challenges \*\*Ada\*\*/);
    expect(labelsOf((await posted('finished tournament').tap('Play again')).message)).toContain('Join');
  },

  async spare({ posted, player }) {
    const question = posted('unrank?');
    expect((await question.press('spare')).text).toMatch(/nothing was deleted/);
    expect(await statsOf(player('Hal', ARENA), 'Rating')).toEqual(['947 (provisional)']);
  },

  async unrank({ posted, player }) {
    await posted('unrank?').press('unrank');
    expect(await statsOf(player('Hal', ARENA), 'Rating', 'Played')).toEqual([undefined, '0']);
  },
};

/** By format, the jobs of each world. */
const WORLDS = {
  1: [[ON_OPEN_BOARDS, RETIRED_SINCE_1], [ON_RACES], [ON_FINISHED_BOARDS, ELSEWHERE]],
  2: [
    [ON_OPEN_BOARDS, ON_CONTESTS_SINCE_2],
    [ON_RACES, ON_ROUNDS_SINCE_2],
    [ON_FINISHED_BOARDS, ELSEWHERE],
  ],
};

describe.each(FIXTURES)('the custom ids of $name', (fixture) => {
  const worlds = WORLDS[fixture.format].map((groups) => groups.flatMap(Object.entries));
  const prefixesOf = (jobs) => jobs.map(([prefix]) => prefix);

  it('each have a job here', () => {
    const ids = [
      ...recordsOf(fixture, 'message').flatMap(({ components }) => controlsOf(components).map((one) => one.customId)),
      ...recordsOf(fixture, 'form').map(({ form }) => form.custom_id),
    ];
    expect(new Set(worlds.flatMap(prefixesOf))).toEqual(new Set(ids.map(prefixOf)));
  });

  it.each(worlds.map((jobs) => [prefixesOf(jobs).join(', '), jobs]))('do their jobs: %s', async (_prefixes, jobs) => {
    const world = await upgradedWorld(fixture);
    for (const [, job] of jobs) await job(world);
  });
});

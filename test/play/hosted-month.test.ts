import { expect, it } from 'vitest';
import { openBoard, tapAll, titleOf } from '../support/boards.js';
import { DATABASES } from '../support/databases.js';
import { dieDuring } from '../support/deaths.js';
import { DAY, HOUR, MINUTE, SECOND, startWorld } from '../support/world.js';

const DAYS = 30;
const MATCHES = 5;
const WEDNESDAY = Date.parse('2027-03-10T00:00:00Z');
/** An hour of a day in Berlin, whose clocks go forward early on day 18. */
const berlin = (day, hour) => WEDNESDAY + day * DAY + (hour - (day >= 18 ? 2 : 1)) * HOUR;

const isPost = ({ method, path }) => method === 'POST' && /channels\/\d+\/messages$/.test(path);
const isGrant = ({ method, route }) => method === 'PUT' && route === 'member-role';

/** By what is due and on which day: the request that the bot dies in, and whether that reaches Discord. */
const DEATHS = {
  'word 1': [isPost, true],
  'word 20': [isPost, false],
  'notice 2': [isPost, true],
  'opening 9': [isPost, true],
  'opening 18': [isPost, false],
  'crowning 5': [isGrant, false],
  'crowning 12': [isGrant, true],
  'crowning 19': [isPost, true],
};

it.each(DATABASES)(
  'hosts a month on $name, across a clock change and kills, with each post and each grant once',
  async (database) => {
    const world = await startWorld({ words: ['palm'], database, rough: true });
    const mod = world.player('Mod', { moderator: true });
    const [ada, bo, cy] = ['Ada', 'Bo', 'Cy'].map((name) => world.player(name));
    const { roles } = mod.server;
    const posts = () => mod.screen.filter(({ isUnprompted }) => isUnprompted);
    const openWords = () => posts().filter(({ controls }) => controls.some(({ label }) => label === 'Solve'));
    const seen = [];
    world.discord.on('messageCreate', (post) => {
      if (post.isUnprompted) seen.push({ post, at: world.now(), text: post.text });
    });
    const like = (pattern) => seen.filter(({ text }) => pattern.test(text));

    let deaths = 0;
    /** Lets the coming minute pass, in which something falls due. */
    async function live(what) {
      if (!(what in DEATHS)) return world.pass(MINUTE + 5 * SECOND);
      const [isFatal, lands] = DEATHS[what];
      await dieDuring(world, isFatal, lands);
      deaths++;
      await world.sleepFor(70 * SECOND);
      await world.pass(5 * SECOND);
    }
    const reach = (time, what) => world.skip(time - MINUTE - world.now()).then(() => live(what));

    await mod.command('settings timezone', { zone: 'Berlin' });
    await mod.command('settings champion', { role: 'Champ' });
    await mod.command('settings event', { day: 'friday', time: '20:00' });
    await mod.command('settings event', { day: 'sunday', time: '20:00', kind: 'tournament' });
    await mod.command('settings autoplay', { channel: 'general' });
    await world.pass(SECOND);

    const starts = [];
    for (let day = 1; day <= DAYS; day++) {
      const weekday = (day + 2) % 7;
      const leader = [ada, bo][Math.floor((day + 2) / 7) % 2];
      if (weekday === 0) await reach(berlin(day, 0), `crowning ${day}`);
      await world.skip(berlin(day, 12) - world.now());
      expect(openWords(), `day ${day}`).toHaveLength(1);
      await tapAll(leader, openWords()[0], 'palm');
      await live(`word ${day}`);
      if (weekday !== 4 && weekday !== 6) continue;

      starts.push(berlin(day, 20));
      await reach(berlin(day, 19.75), `notice ${day}`);
      await reach(berlin(day, 20), `opening ${day}`);
      expect(openWords(), `day ${day}`).toEqual([]);
      const card = posts().at(-1);
      expect(titleOf(card)).toMatch(weekday === 4 ? /Weekly match/ : /Weekly tournament/);
      if (weekday === 4) await tapAll(leader, await openBoard(leader, card, 'Join'), 'palm');
      else await cy.tap(card, 'Join');
      await world.pass(10 * MINUTE);
    }

    expect(deaths).toBe(Object.keys(DEATHS).length);
    const notices = like(/📣/);
    expect(notices.map(({ text }) => 1000 * /<t:(\d+):t>/.exec(text)[1])).toEqual(starts);
    const openings = like(/^Weekly (tournament|match.*word 1 )/);
    expect(openings.map(({ at }, n) => at >= starts[n] && at < starts[n] + 2 * MINUTE)).toEqual(starts.map(() => true));
    // Each match stops after the two words that nobody played.
    const laterWords = like(/^Weekly match.*word [2-9]/);
    expect(laterWords).toHaveLength(2 * MATCHES);
    // The first word, one after each that was played, and one after each event.
    const words = like(/^Hangman/);
    expect(words).toHaveLength(1 + DAYS + starts.length);
    const crownings = like(/👑/);
    expect(crownings.map(({ post }) => post.pings)).toEqual([[ada.id], [bo.id], [ada.id], [bo.id]]);
    expect(seen).toHaveLength([notices, openings, laterWords, words, crownings].flat().length);
    const roleChanges = world.discord.requests
      .filter(({ route }) => route === 'member-role')
      .map(({ method, path }) => `${method} ${world.discord.places.nameOf(path.split('/')[4])}`);
    const handOver = (from, to) => [`DELETE ${from}`, `PUT ${to}`];
    // The first grant is the one that never reached Discord.
    const expected = ['PUT Ada', 'PUT Ada', handOver('Ada', 'Bo'), handOver('Bo', 'Ada'), handOver('Ada', 'Bo')];
    expect(roleChanges).toEqual(expected.flat());
    expect([ada, bo].map(({ id }) => roles.namesHeldBy(id))).toEqual([[], ['Champ']]);
    expect(world.logLines.filter(({ level }) => level >= 50)).toEqual([]);
  },
  400_000,
);

import { PermissionFlagsBits as Can } from 'discord.js';
import { describe, expect, it } from 'vitest';
import { faults } from '../../src/sandbox/index.js';
import { openDatabase } from '../../src/store/database/open.js';
import { insertAll, NO_TOTALS } from '../../src/store/sql.js';
import { erase, maskOf, tapAll, titleOf } from '../support/boards.js';
import { DATABASES } from '../support/databases.js';
import { dieDuring } from '../support/deaths.js';
import { DAY, HOUR, MINUTE, SECOND, startWorld } from '../support/world.js';

const PALM = ['palm | easy | | a tree of warm places'];
const isPost = ({ method, path }) => method === 'POST' && /channels\/\d+\/messages$/.test(path);
const postsIn = (player) => player.screen.filter(({ isUnprompted }) => isUnprompted);
const playDaily = async (player, keys) => tapAll(player, (await player.command('daily')).message, keys);

/** A Wednesday at noon, with the post set for 13:00. */
async function withPost(options, more) {
  const world = await startWorld({ words: PALM, ...options });
  const mod = world.player('Mod', { moderator: true });
  await mod.command('settings daily', { channel: 'general', time: '13:00', ...more });
  const settings = async () => (await mod.command('settings show')).text;
  return { world, mod, settings, posts: () => postsIn(mod) };
}

/** By day: whether the post had reached Discord, and how long the bot stayed down. The nonce outlives a short time only. */
const DEATHS = {
  3: { lands: false, downMs: 80 * SECOND },
  9: { lands: true, downMs: 80 * SECOND },
  18: { lands: true, downMs: 3 * HOUR },
};
const SLOW = { tags: 'slow', timeout: 180_000 };

describe.each(DATABASES)('on $name', (database) => {
  it("tells how yesterday went, pings its role alone, and opens today's word from any day's button", async () => {
    const { world, mod, posts } = await withPost({ database }, { role: 'Players' });
    const [ada, bo, cy, di] = ['Ada', 'Bo', '@everyone', 'Di'].map((name) => world.player(name));
    await world.pass(HOUR);
    expect(posts()).toHaveLength(1);
    const [first] = posts();
    await tapAll(ada, (await ada.tap(first, 'Play')).message, 'palm');
    for (const player of [bo, cy]) await playDaily(player, 'epalm');
    await world.pass(10 * HOUR);
    const open = await playDaily(di, 'p');
    expect(first.text).not.toMatch(/palm|warm/);

    await world.pass(14 * HOUR);
    expect(posts()).toHaveLength(2);
    const { text, pings } = posts()[1];
    expect(text).toMatch(
      /\*\*palm\*\*[^]*warm places\n👑 \*\*0 strikes\*\* · Ada\n\*\*1 strike\*\* · .*Bo.*\nNot solved: 1[^]*1 day/,
    );
    expect(pings).toEqual([mod.server.role('Players').id]);
    expect(await world.noteOf(di.tap(open, 'a'))).toMatch(/over|ran out/i);
    expect(maskOf(await ada.tap(first, 'Play'))).toBe('****');
  });

  it('posts once a day for a month, across a clock change and deaths on either side of a post', SLOW, async () => {
    const world = await startWorld({ words: PALM, database, rough: true });
    const [mod, ada] = [world.player('Mod', { moderator: true }), world.player('Ada')];
    await mod.command('settings timezone', { zone: 'Berlin' });
    await mod.command('settings daily', { channel: 'general', time: '9:00' });
    const streaks = [];
    for (let day = 1; day <= 30; day++) {
      if (day !== 12) await playDaily(ada, 'palm');
      // The clocks go forward on the 28th of March.
      const due = Date.parse('2027-03-10T08:00:00Z') + day * DAY - (day >= 18 ? HOUR : 0);
      await world.skip(due - 2 * HOUR - world.now());
      await world.pass(2 * HOUR - MINUTE);
      expect(postsIn(mod)).toHaveLength(day - 1);
      if (day in DEATHS) {
        await dieDuring(world, isPost, DEATHS[day].lands);
        await world.sleepFor(DEATHS[day].downMs);
      } else await world.pass(MINUTE);
      expect(postsIn(mod)).toHaveLength(day);
      streaks.push(Number(/streak: \*\*(\d+)/.exec(postsIn(mod).at(-1).text)?.[1] ?? 0));
    }
    const upTo = (n) => Array.from({ length: n }, (_, day) => day + 1);
    expect(streaks).toEqual([...upTo(11), 0, ...upTo(18)]);
    const podiums = postsIn(mod).flatMap((post) => (post.field('Last week') ? titleOf(post) : []));
    expect(podiums).toEqual(['03-15', '03-22', '03-29', '04-05'].map((day) => `Daily word · 2027-${day}`));
  });
});

it('goes out late on its own day, and leaves no backlog', async () => {
  const { world, posts } = await withPost();
  await world.sleepFor(3 * DAY + 11 * HOUR);
  expect(posts().map(titleOf)).toEqual(['Daily word · 2027-03-13']);
  await world.sleepFor(2 * DAY + 2 * HOUR);
  expect(posts()).toHaveLength(1);
});

it('does not post twice for being turned off and on, or moved to a later hour', async () => {
  const { world, mod, posts, settings } = await withPost();
  await world.pass(HOUR);
  expect(posts()).toHaveLength(1);
  expect((await mod.command('settings daily')).text).toMatch(/now off/);
  await mod.command('settings daily', { channel: 'general', time: '2 pm' });
  await world.pass(2 * HOUR);
  expect([posts().length, await settings()]).toEqual([1, expect.stringMatching(/Daily post:\*\* at 14:00/)]);
  await mod.command('settings daily', { time: 'off' });
  await world.pass(DAY);
  expect(posts()).toHaveLength(1);

  await world.player('Mod', { moderator: true, channel: 'staff' }).command('settings daily', { time: '15:00' });
  expect(await settings()).toContain(`at 15:00 in <#${mod.channel.id}>`);
});

it.each([40 * SECOND, 10 * MINUTE])(
  'sends one post when only its answer was lost, and the bot is off for %i ms',
  async (downMs) => {
    const { world, posts } = await withPost({ rough: true });
    const usual = world.discord.intercept;
    world.discord.intercept = (request, apply) => (isPost(request) ? (apply(), faults.serverError) : usual(request));
    await world.pass(HOUR);
    expect(world.logLines.some(({ msg }) => /could not be posted/.test(msg))).toBe(true);
    world.discord.intercept = usual;
    await world.sleepFor(downMs);
    await world.pass(HOUR);
    expect(posts()).toHaveLength(1);
  },
);

it('never doubles a post in a long run of 502s, says so in the log, and posts the next day', async () => {
  const { world, posts } = await withPost({ rough: true });
  const usual = world.discord.intercept;
  world.discord.intercept = (request, apply) => (isPost(request) ? (apply(), faults.serverError) : usual(request));
  await world.pass(3 * HOUR);
  expect(posts()).toHaveLength(1);
  expect(world.logLines.filter(({ level }) => level >= 50)).toMatchObject([{ job: 'daily-post' }]);
  world.discord.intercept = usual;
  await world.pass(DAY);
  expect(posts()).toHaveLength(2);
});

it('does not say that nobody played on a day whose only solver has erased their data', async () => {
  const { world, posts } = await withPost();
  const ada = world.player('Ada');
  await playDaily(ada, 'palm');
  await erase(ada);
  await world.pass(DAY + HOUR);
  expect(posts().at(-1).text).toMatch(/palm[^]*streak/);
  expect(posts().at(-1).text).not.toMatch(/Nobody played/);
});

it('names a missing permission or a bad time, and changes nothing', async () => {
  const world = await startWorld();
  const mod = world.player('Mod', { moderator: true, appPermissions: Can.ViewChannel | Can.SendMessages });
  expect((await mod.command('settings daily', { time: '09:00' })).text).toMatch(/Give me Embed Links/);
  expect((await mod.command('settings daily', { time: '25:00' })).text).toMatch(/doesn't look like a time/);
  expect((await mod.command('settings show')).text).toMatch(/Daily post:\*\* off/);
});

it('tries a refused post once a day, says how to mend it, and pauses after a week', async () => {
  const { world, mod, posts, settings } = await withPost({ rough: true });
  const allowed = mod.channel.appPermissions;
  mod.channel.appPermissions = Can.ViewChannel;
  const tries = () => world.discord.requests.filter(isPost).length;
  await world.pass(HOUR);
  expect(await settings()).toMatch(/didn't let me send the last post. Give me View Channel/);
  await world.pass(HOUR);
  expect(tries()).toBe(1);
  for (let day = 2; day <= 9; day++) {
    await world.pass(DAY);
    expect(tries()).toBe(Math.min(day, 7));
  }
  expect(await settings()).toMatch(/paused the daily post after 7 days/);
  mod.channel.appPermissions = allowed;
  await mod.command('settings daily', { channel: 'general', time: '15:00' });
  await world.pass(HOUR);
  expect(posts()).toHaveLength(1);
  expect(await settings()).not.toMatch(/didn't let me|paused/);
});

it('rests after a fortnight without play, until someone plays', async () => {
  const { world, mod, posts, settings } = await withPost();
  await world.sleepFor(14 * DAY + 2 * HOUR);
  expect([posts().length, await settings()]).toEqual([0, expect.stringMatching(/nobody has played for 14 days/)]);
  await playDaily(mod, 'palm');
  await world.pass(DAY);
  expect(posts()).toHaveLength(1);
});

it("speaks the server's language, and leaves out whoever has erased their data", async () => {
  const { world, mod, posts } = await withPost();
  for (const name of ['Ada', 'Bo']) await playDaily(world.player(name), 'palm');
  await erase(world.player('Bo'));
  await mod.command('settings language', { language: 'es' });
  await world.skip(DAY + HOUR);
  expect(posts()).toHaveLength(1);
  expect(posts()[0].text).toMatch(/ayer[^]*Ada/);
  expect(posts()[0].text).not.toMatch(/Bo\b|Play/);
});

it("crowns the most points, which hints do not buy, and keeps the streak when a day's only solver is erased", async () => {
  const { world, posts } = await withPost();
  const [ada, bo, cy] = ['Ada', 'Bo', 'Cy'].map((name) => world.player(name));
  await playDaily(bo, 'palm');
  await world.pass(DAY);
  await erase(bo);
  await playDaily(ada, 'epalm');
  await playDaily(cy, ['Hint', 'Hint', ...'alm']);
  await world.pass(DAY + HOUR);
  expect(posts().at(-1)?.text).toMatch(/\n\*\*0 strikes\*\* · Cy\n👑 \*\*1 strike\*\* · Ada[^]*2 days/);
});

it('stays short with 5,000 players', async () => {
  const { world, mod, posts } = await withPost();
  await playDaily(mod, 'palm');
  await world.stop();
  const { db, provider, close } = await openDatabase(world.databaseUrl);
  const { placeId, period } = await db.standing.findFirst({ where: { period: { startsWith: 'daily' } } });
  const people = Array.from({ length: 5000 }, (_, n) => ({ placeId, userId: `9${n}`, name: 'W'.repeat(32) }));
  const rows = people.map(({ userId }, n) => {
    return { ...NO_TOTALS, placeId, userId, period, played: 1, wins: Number(n % 7 < 6), misses: n % 7 };
  });
  await db.$executeRaw(insertAll(provider, 'Member', people));
  await db.$executeRaw(insertAll(provider, 'Standing', rows));
  await close();
  await world.sleepFor(DAY + HOUR);
  expect(posts()).toHaveLength(1);
  expect(posts()[0].text).toMatch(/0 strikes\*\* · Mod.*712 more[^]*Not solved: 714/);
  expect(posts()[0].text.length).toBeLessThan(900);
});

it('shares a result with its streak and a Play button', async () => {
  const world = await startWorld({ words: PALM });
  const ada = world.player('Ada');
  await playDaily(ada, 'palm');
  await world.pass(DAY);
  const { message } = await ada.tap(await playDaily(ada, 'epalm'), 'Share');
  expect([message.private, message.text]).toEqual([false, expect.stringMatching(/1 strike[^]*Streak: 2 days/)]);
  expect(maskOf(await world.player('Bo').tap(message, 'Play'))).toBe('****');
});

it('pings nobody once its role is deleted, and says so until it is set again', async () => {
  const { world, mod, settings, posts } = await withPost({}, { role: 'Players' });
  expect(await settings()).not.toMatch(/⚠️/);
  mod.server.roles.delete('Players');
  expect(await settings()).toMatch(/⚠️ The post's role is gone/);
  expect((await mod.command('settings daily', { time: '12:30' })).text).toMatch(/role is gone/);
  await world.pass(HOUR);
  expect(posts().map(({ content, pings }) => [content, pings])).toEqual([['', []]]);
  await mod.command('settings daily', { channel: 'general', time: '13:00' });
  expect(await settings()).not.toMatch(/⚠️/);
});

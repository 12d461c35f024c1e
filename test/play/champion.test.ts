import { PermissionFlagsBits as Can } from 'discord.js';
import { describe, expect, it, onTestFinished } from 'vitest';
import { faults } from '../../src/sandbox/index.js';
import { openDatabase } from '../../src/store/database/open.js';
import { AT_ONCE } from '../../src/store/payouts.js';
import { erase, tapAll } from '../support/boards.js';
import { DATABASES } from '../support/databases.js';
import { DAY, HOUR, MINUTE, SECOND, startWorld } from '../support/world.js';

const MONDAY = Date.parse('2027-03-15T00:00:00Z');
const WEEK = 7 * DAY;

const play = async (player, keys = 'palm') => tapAll(player, (await player.command('hangman')).message, keys);

/** A Wednesday, with the champion on. */
async function withChampion(options) {
  const world = await startWorld({ words: ['palm | easy | trees'], ...options });
  const mod = world.player('Mod', { moderator: true });
  const people = ['Ada', 'Bo', 'Cy'].map((name) => world.player(name));
  const { roles } = mod.server;
  expect((await mod.command('settings champion', { role: 'Champ' })).text).toMatch(/^✅/);
  const panel = async (...labels) => {
    const { message } = await mod.command('settings show');
    for (const label of labels) await mod.tap(message, label);
    await world.idle();
    return message;
  };
  return {
    world,
    mod,
    people,
    roles,
    panel,
    toMonday: (n) => world.skip(MONDAY + n * WEEK + MINUTE - world.now()).then(() => world.pass(SECOND)),
    holders: (role = 'Champ') =>
      people.filter(({ id }) => roles.namesHeldBy(id).includes(role)).map(({ name }) => name),
    changes: () => world.discord.requests.filter(({ route }) => route === 'member-role').map(({ method }) => method),
    news: () => mod.screen.filter(({ isUnprompted }) => isUnprompted),
  };
}

async function stored(world, read) {
  await world.stop();
  const { db, close } = await openDatabase(world.databaseUrl);
  const found = await read(db);
  await close();
  await world.start();
  return found;
}

describe.each(DATABASES)('on $name', (database) => {
  it('crowns a leader twice, shares a tie, keeps it through an empty week and passes over who is gone', async () => {
    const { world, people, roles, toMonday, holders, changes, news } = await withChampion({ database });
    const [ada, bo, cy] = people;
    for (const week of [0, 1]) {
      await play(ada);
      await play(bo, 'epalm');
      await toMonday(week);
    }
    expect([holders(), changes()]).toEqual([['Ada'], ['PUT']]);
    expect(news().map(({ pings }) => pings)).toEqual([[ada.id], [ada.id]]);
    expect(news()[0].text).toMatch(/week of 2027-03-08, with \*\*100 points/);

    await toMonday(2);
    expect([holders(), news().length]).toEqual([['Ada'], 2]);

    roles.seat(cy.id, ['Champ']);
    for (const player of [bo, cy]) await play(player);
    await toMonday(3);
    expect([holders(), news().at(-1).text]).toEqual([['Bo', 'Cy'], expect.stringMatching(/share the title/)]);

    const di = world.player('Di');
    await play(di);
    await play(ada, 'epalm');
    roles.members.delete(di.id);
    await world.sleepFor(3 * WEEK);
    // Cy's role was never the bot's to take.
    expect([holders(), news().length]).toEqual([['Ada', 'Cy'], 4]);
    expect(news().at(-1).text).toMatch(/week of 2027-04-05/);
  });

  it('counts all play of this week and the last, and says what it did not count', async () => {
    const { world, mod, people, panel, toMonday } = await withChampion({ database });
    const [ada, bo, cy] = people;
    await play(ada);
    await stored(world, (db) =>
      Promise.all([db.activity.deleteMany(), db.member.updateMany({ data: { countedWeek: null } })]),
    );
    await world.pass(HOUR);
    expect((await panel()).text).toContain('? this week, 0 last week');
    await play(ada);
    await play(ada, 'etoins');
    await tapAll(bo, await tapAll(ada, (await ada.command('hangman')).message, 'pa'), 'lm');
    await toMonday(0);
    await play(bo);
    const { message } = await bo.fill(await bo.command('hangman', { mode: 'challenge' }), 'fig');
    await tapAll(cy, message, 'fig');

    expect((await panel()).text).toContain('2 this week, 2+ last week');
    const screen = await panel('Activity');
    const figures = (name) => screen.field(name).replaceAll('*', '');
    expect(figures('This week so far')).toBe('Players: 2\nNew players: 1\nRounds: 2\nWon: 100%\nTop topics: trees (1)');
    expect(figures('Last week')).toMatch(/^Players: 2\nNew players: 1\nRounds: 3\nWon: 67%\n.*\(3\)\n.*partway/);
    expect((await mod.command('settings activity')).text).toBe(screen.text);
  });
});

it('refuses each role that is not safe or not in reach, and takes any other from the owner', async () => {
  const { world, mod, roles, panel } = await withChampion();
  const answer = async (role, by = mod) => (await by.command('settings champion', { role })).text;
  const powers = Object.keys(Can).filter((name) =>
    /^(Manage|Admin|Ban|Kick|Moderate|M.*Members|Deafen|Mention|Pin)/.test(name),
  );
  for (const bit of [...powers.map((name) => Can[name]), Can.ViewAuditLog, 1n << 60n]) {
    roles.termsOf('Staff').permissions = bit;
    expect(await answer('Staff')).toMatch(/has moderator powers, so/);
  }
  mod.channel.overwrites.set(roles.idOf('Helpers'), Can.ManageMessages);
  expect(await answer('Helpers')).toMatch(/powers in a channel/);
  expect(await answer('@everyone')).toMatch(/Everyone has that role/);
  expect(await answer('Hangman')).toMatch(/is managed/);
  roles.termsOf('High').position = 15;
  expect(await answer('High')).toMatch(/isn't below your highest/);
  const owner = world.player('Owner', { permissions: Can.Administrator });
  roles.termsOf('Top').position = 25;
  expect(await answer('Top', owner)).toMatch(/isn't below my highest/);
  expect((await panel()).text).toContain(roles.idOf('Champ'));
  expect(await answer('High', owner)).toMatch(/^✅/);

  roles.termsOf('Hangman').permissions = 0n;
  const asksForRoles = (text) => (BigInt(/permissions=(\d+)/.exec(text)[1]) & Can.ManageRoles) > 0n;
  expect([await answer('Champ'), world.discord.bot.inviteUrl].map(asksForRoles)).toEqual([true, false]);
});

it('checks the role again at each grant, and shows a refusal without trying again until a manager asks', async () => {
  const { world, mod, people, roles, panel, toMonday, holders, changes, news } = await withChampion();
  const [ada, bo] = people;
  await play(ada);
  await toMonday(0);
  roles.termsOf('Champ').permissions = Can.BanMembers;
  await play(ada);
  await toMonday(1);
  expect([holders(), (await panel()).text]).toEqual([[], expect.stringMatching(/⚠️.*moderator powers/)]);
  expect(news()[1].text).not.toContain('<@&');

  roles.termsOf('Champ').permissions = 0n;
  const usual = world.discord.intercept;
  world.discord.intercept = (request) => (request.route === 'member-role' ? faults.forbidden : usual(request));
  await play(bo);
  await toMonday(2);
  await world.pass(HOUR);
  expect([changes(), (await panel()).text]).toEqual([['PUT', 'DELETE', 'PUT'], expect.stringMatching(/let me give/)]);
  world.discord.intercept = usual;
  await mod.command('settings champion', { role: 'Champ' });
  await world.pass(SECOND);
  expect([holders(), news().length]).toEqual([['Bo'], 3]);
  expect((await panel()).text).not.toContain('⚠️');
});

it("gives no role while Discord refuses to say what it may do in the server's channels", async () => {
  const { world, mod, people, roles, panel, toMonday, holders } = await withChampion();
  await play(people[0]);
  mod.channel.overwrites.set(roles.idOf('Champ'), Can.ManageMessages);
  const usual = world.discord.intercept;
  world.discord.intercept = (request) =>
    /^\/guilds\/\d+\/channels$/.test(request.path) ? faults.forbidden : usual(request);
  await toMonday(0);
  expect([holders(), (await panel()).text]).toEqual([[], expect.stringMatching(/let me give/)]);
});

it('counts a round once, though its players are paid in several batches', async () => {
  const usual = { ...AT_ONCE };
  onTestFinished(() => void Object.assign(AT_ONCE, usual));
  Object.assign(AT_ONCE, { sqlite: 1 });
  const { people, panel } = await withChampion();
  await tapAll(people[1], await play(people[0], 'pa'), 'lm');
  const figures = (await panel('Activity')).field('This week so far').replaceAll('*', '');
  expect(figures).toMatch(/^Players: 2\nNew players: 2\nRounds: 1\nWon: 100%/);
});

it('takes back what it gave at a change of role, an unranking, an erasure and when it is turned off', async () => {
  const { world, mod, people, roles, panel, toMonday, holders, news } = await withChampion();
  const [ada, bo] = people;
  for (const player of people) await play(player);
  await toMonday(0);
  roles.idOf('Star');
  await mod.fill(await mod.tap(await panel('Champion'), 'Change'), '@Star');
  await world.pass(SECOND);
  expect([holders(), holders('Star')]).toEqual([[], ['Ada', 'Bo', 'Cy']]);

  const { message: exported } = await ada.command('privacy export');
  expect(JSON.parse(exported.files[0].bytes).crowns).toMatchObject([{ givenRoleId: roles.idOf('Star') }]);
  await erase(ada);
  const { message: question } = await mod.command('settings unrank', { member: bo });
  await mod.tap(question, question.controls[0]);
  await world.pass(2 * SECOND);
  expect(holders('Star')).toEqual(['Cy']);

  await panel('Champion', 'Turn off');
  await play(bo);
  await toMonday(1);
  expect([holders('Star'), news().length]).toEqual([[], 1]);
  expect(await stored(world, (db) => db.crown.count())).toBe(0);
});

it('takes a role back at Try again, which never turns the champion off', async () => {
  const { world, mod, people, panel, toMonday, holders } = await withChampion();
  await play(people[0]);
  await toMonday(0);
  const usual = world.discord.intercept;
  world.discord.intercept = (request) => (request.route === 'member-role' ? faults.forbidden : usual(request));
  await panel('Champion', 'Turn off');
  await world.pass(SECOND);
  world.discord.intercept = usual;
  const [screen, stale] = [await panel('Champion'), await panel('Champion')];
  expect(holders()).toEqual(['Ada']);
  await mod.tap(screen, 'Try again');
  await world.pass(SECOND);
  expect(holders()).toEqual([]);

  await mod.command('settings champion', { role: 'Champ' });
  await mod.tap(stale, 'Try again');
  await play(people[1]);
  await toMonday(1);
  expect(holders()).toEqual(['Bo']);
});

it('crowns the week that turned while it was out of the server, once it is added again', async () => {
  const { world, mod, people, toMonday, holders } = await withChampion();
  await play(people[0]);
  mod.server.remove();
  await toMonday(0);
  expect(holders()).toEqual([]);
  mod.server.join();
  await world.pass(MINUTE);
  expect(holders()).toEqual(['Ada']);

  await play(people[1]);
  mod.server.remove();
  await toMonday(1);
  await world.stop();
  mod.server.join();
  await world.start();
  await world.skip(6 * HOUR);
  expect(holders()).toEqual(['Bo']);
});

it("turns the week at the server's midnight, and only once when that moves", async () => {
  const { world, mod, people, holders, news } = await withChampion();
  await play(people[0]);
  await mod.command('settings timezone', { zone: 'Tokyo' });
  await world.skip(MONDAY - 9 * HOUR - MINUTE - world.now());
  expect(holders()).toEqual([]);
  await world.pass(MINUTE);
  expect(holders()).toEqual(['Ada']);
  await mod.command('settings timezone', { zone: 'Chicago' });
  await play(people[1]);
  await play(people[1]);
  await world.pass(SECOND);
  await world.skip(DAY);
  expect([holders(), news().length]).toEqual([['Ada'], 1]);
});

it("announces a season's winner once, though Discord's answer is lost", async () => {
  const { world, mod, people, news } = await withChampion({ rough: true });
  await play(people[0]);
  const usual = world.discord.intercept;
  world.discord.intercept = (request, apply) =>
    request.route === 'channel-message' ? (apply(), faults.serverError) : usual(request);
  const { message } = await mod.command('settings season');
  expect((await mod.tap(message, message.controls[0])).text).toMatch(/won season 1/);
  await world.pass(10 * SECOND);
  world.discord.intercept = usual;
  await world.sleepFor(HOUR);
  expect(news().map(({ text }) => text)).toEqual([expect.stringContaining(`<@${people[0].id}> won season 1`)]);
});

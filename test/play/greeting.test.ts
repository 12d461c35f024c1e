import { PermissionFlagsBits as Can } from 'discord.js';
import { describe, expect, it } from 'vitest';
import { faults } from '../../src/sandbox/index.js';
import { maskOf } from '../support/boards.js';
import { DATABASES } from '../support/databases.js';
import { DAY, HOUR, MINUTE, SECOND, startWorld } from '../support/world.js';

const isPost = ({ method, path }) => method === 'POST' && /channels\/\d+\/messages$/.test(path);
const greetingsIn = ({ discord }, server) =>
  discord.messages.all().filter((one) => one.isUnprompted && one.channel.server === server);

async function invite(world, name) {
  const server = world.discord.invite(name);
  await world.idle();
  return server;
}

describe.each(DATABASES)('on $name', (database) => {
  it('greets once with a menu that plays, whatever repeats the news, and again only if invited again', async () => {
    const world = await startWorld({ words: ['palm'], database });
    const { gateway } = world.discord;
    gateway.copies = 2;
    const club = await invite(world, 'Club');
    gateway.copies = 1;
    const [greeting] = greetingsIn(world, club);
    expect(greeting.content.split('\n')).toHaveLength(2);
    expect(greeting.controls.at(-1).label).toBe('Set up');

    await world.restart();
    club.startOutage();
    club.join();
    await world.pass(5 * MINUTE);
    // The bot now hears of the same arrival as a process does that has not seen it yet.
    club.remove();
    club.join();
    await world.pass(MINUTE);
    expect(world.discord.requests.filter(isPost)).toHaveLength(1);

    const board = await world.player('Bo', { server: 'Club' }).tap(greeting, 'Together');
    expect([board.private, maskOf(board.message)]).toEqual([false, '****']);
    club.remove();
    await invite(world, 'Club');
    expect(greetingsIn(world, club)).toHaveLength(2);
  });
});

it('greets no server that had the bot before it started, or that comes back as if it were new', async () => {
  const world = await startWorld({ prepare: ({ discord }) => discord.invite('Early') });
  await world.pass(HOUR);
  const early = world.discord.server('Early');
  early.remove();
  early.join();
  await world.pass(MINUTE);
  expect(world.discord.requests.filter(isPost)).toEqual([]);
});

it("speaks the server's language, needs no Embed Links, and posts nowhere if the system channel is closed", async () => {
  const world = await startWorld({ rough: true });
  const withPermissions = (server, appPermissions) =>
    world.player('Ada', { server, install: 'account', appPermissions }).server;
  withPermissions('Paris', Can.ViewChannel | Can.SendMessages).communityLocale = 'fr';
  expect(greetingsIn(world, await invite(world, 'Paris'))[0].text).toContain('pendu');

  world.discord.places.channel(withPermissions('Closed', Can.ViewChannel), 'games');
  const closed = await invite(world, 'Closed');
  const bare = world.discord.server('Bare', 'account');
  bare.joinedAt = new Date(world.now()).toISOString();
  bare.join();
  await world.pass(HOUR);
  expect([...greetingsIn(world, closed), ...greetingsIn(world, bare)]).toEqual([]);
  expect(world.discord.requests.filter(isPost)).toHaveLength(2);
});

it('never greets twice when the bot stops without hearing whether its post landed', async () => {
  const world = await startWorld({ rough: true });
  const usual = world.discord.intercept;
  const stops = [
    { lands: false, downMs: 40 * SECOND },
    { lands: true, downMs: 40 * SECOND },
    { lands: true, downMs: DAY },
  ];
  for (const [index, { lands, downMs }] of stops.entries()) {
    world.discord.intercept = (request, apply) =>
      isPost(request) ? (lands && apply(), faults.serverError) : usual(request);
    const server = await invite(world, `Club ${index}`);
    expect(greetingsIn(world, server)).toHaveLength(Number(lands));
    world.discord.intercept = usual;
    await world.sleepFor(downMs);
    await world.pass(10 * MINUTE);
    expect(greetingsIn(world, server)).toHaveLength(1);
  }
});

import { Events } from 'discord.js';
import { describe, expect, it, onTestFinished } from 'vitest';
import { readConfig } from '../../src/config.js';
import { createClient, logIn } from '../../src/discord/gateway.js';
import { loginDelay } from '../../src/discord/login-budget.js';
import { registerCommands } from '../../src/discord/registration.js';
import { createLogger } from '../../src/log.js';
import { APPLICATION_ID, faults, Player } from '../../src/sandbox/index.js';
import { startDiscord } from './harness.js';

const DAY = 86_400_000;

async function connect(discord, settings = {}) {
  const config = readConfig({ ...discord.env, ...settings });
  const lines = [];
  const log = await createLogger(config, { write: (line) => lines.push(JSON.parse(line)) });
  const client = createClient(config);
  onTestFinished(() => client.destroy());
  return { client, lines, session: await logIn(client, config, log) };
}

async function connectWithPing(discord, answer) {
  const connection = await connect(discord);
  await registerCommands(connection.client.rest, APPLICATION_ID, [{ name: 'ping', description: 'Ping' }]);
  connection.client.on(Events.InteractionCreate, answer);
  return connection;
}

describe('the gateway', () => {
  it('takes as many shards as Discord recommends', async () => {
    const discord = await startDiscord();
    discord.gateway.shards = 3;
    const { session } = await connect(discord);
    expect(discord.gateway.connectedShards).toEqual([0, 1, 2]);
    expect(session.applicationId).toBe(APPLICATION_ID);
    expect(session.isConnected()).toBe(true);
  });

  it('owns exactly the servers that Discord sends to its shards', async () => {
    const discord = await startDiscord();
    const servers = [...'abcdefghijkl'].map((name) => discord.server(name).id);
    for (const shard of ['0', '1']) {
      const { client, session } = await connect(discord, { SHARD_COUNT: '2', SHARD_IDS: shard });
      const sent = servers.filter((id) => client.guilds.cache.has(id));
      expect(sent).not.toEqual([]);
      expect(servers.filter((id) => session.ownsServer(id))).toEqual(sent);
      expect(session.ownsServer('dm')).toBe(shard === '0');
    }
  });

  it('reports an outage while it lasts, and logs it once', async () => {
    const discord = await startDiscord();
    const { session, lines } = await connect(discord);
    discord.gateway.drop();
    await expect.poll(() => session.isConnected(), { interval: 10 }).toBe(false);
    await expect.poll(() => session.isConnected()).toBe(true);
    expect(lines.map(({ msg }) => msg)).toEqual([expect.stringMatching(/^Lost/), expect.stringMatching(/again$/)]);
    expect(discord.gateway.logins).toBe(1);
  });

  it.each([
    [4004, /refused the token/],
    [4011, /raise SHARD_COUNT/],
    [4014, /code 4014/],
  ])('explains the fatal close %i', async (code, sentence) => {
    const discord = await startDiscord();
    const { session } = await connect(discord);
    discord.gateway.closeWith(code);
    expect((await session.failure).message).toMatch(sentence);
    expect(session.isConnected()).toBe(false);
  });

  it('explains a token that is reset in the middle of logging in', async () => {
    const discord = await startDiscord();
    discord.intercept = (_, apply) => {
      const answer = apply();
      if (discord.requestCount === 2) discord.token = 'a-new-token';
      return answer;
    };
    await expect(connect(discord)).rejects.toThrow(/refused the token/);
    expect(discord.violations).toEqual([expect.stringMatching(/^4004/)]);
  });

  it.each([
    [faults.serverError, /answered 502.*try again/],
    ['reset', /cannot be reached at 127\.0\.0\.1/],
    [{ status: 200, headers: { 'content-type': 'text/html' }, body: Buffer.from('<p>') }, /did not answer as Discord/],
  ])('explains the answer %j', async (answer, sentence) => {
    const discord = await startDiscord();
    discord.intercept = () => answer;
    await expect(connect(discord)).rejects.toThrow(sentence);
  });

  it('keeps no growing cache of people', async () => {
    const discord = await startDiscord();
    const { client } = await connectWithPing(discord, (asked) => asked.reply(asked.member.displayName));
    for (const name of ['Ann', 'Bo', 'Cy', 'Di', 'Ed']) {
      expect((await new Player(discord, name).command('ping')).text).toBe(name);
    }
    expect(client.users.cache.size).toBeLessThanOrEqual(2);
    expect(client.guilds.cache.first().members.cache.size).toBeLessThanOrEqual(2);
  });

  it('logs a failed listener and carries on', async () => {
    const discord = await startDiscord();
    const { lines } = await connectWithPing(discord, async (asked) => {
      await asked.reply('pong');
      throw new Error('broken listener');
    });
    await new Player(discord, 'Ann').command('ping');
    await expect.poll(() => lines[0]?.err.message).toBe('broken listener');
    expect((await new Player(discord, 'Bo').command('ping')).text).toBe('pong');
  });
});

describe('the login budget', () => {
  it('causes no wait while 100 logins remain, and a short one at 99', () => {
    expect(loginDelay({ remaining: 100, reset_after: DAY }, 1)).toBe(0);
    expect(loginDelay({ remaining: 99, reset_after: DAY }, 1)).toBeGreaterThan(1_000);
    expect(loginDelay({ remaining: 99, reset_after: DAY }, 1)).toBeLessThan(15_000);
  });

  it.each([1, 2, 16, 99, 250])('outlasts a day of instant crashes with %i shards', (shards) => {
    const limit = { remaining: 1000, reset_after: DAY };
    while ((limit.reset_after -= loginDelay(limit, shards)) > 0) {
      limit.remaining -= shards;
      expect(limit.remaining).toBeGreaterThan(0);
    }
    expect(limit.remaining).toBeLessThan(2 * shards + 10);
  });
});

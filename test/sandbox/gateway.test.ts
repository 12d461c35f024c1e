import { once } from 'node:events';
import { Events, GatewayIntentBits } from 'discord.js';
import { expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { shardOf } from '../../src/sandbox/discord/ids.js';
import { Player } from '../../src/sandbox/index.js';
import { connect, newClient, startDiscord, tinyBot } from './tiny-bot.js';

const pong = (interaction) => interaction.reply('pong');

test('a wrong token and a privileged intent are refused', async () => {
  const discord = await startDiscord();
  await expect(newClient(discord).login('wrong')).rejects.toThrow('invalid token');
  const nosy = newClient(discord, { intents: [GatewayIntentBits.MessageContent] });
  await expect(nosy.login(discord.token)).rejects.toThrow('disallowed intents');
  expect(discord.violations.map((violation) => violation.split(' ')[0])).toEqual(['401', '4014']);
  expect(discord.gateway.logins).toBe(0);
});

test('a token that is reset while the bot runs closes the gateway with 4004', async () => {
  const { discord, client } = await tinyBot(pong);
  discord.token = 'reset';
  discord.gateway.drop();
  const [{ code }] = await once(client, Events.ShardDisconnect);
  expect(code).toBe(4004);
});

test('events that were missed are replayed on a resume', async () => {
  const { discord, ada } = await tinyBot(pong);
  discord.gateway.drop();
  expect((await ada.command('go')).text).toBe('pong');
  expect(discord.gateway).toMatchObject({ logins: 1, resumes: 1, sessionStartLimit: { remaining: 999 } });
});

test('each server reaches the client that holds its shard, and direct messages reach shard 0', async () => {
  const discord = await startDiscord({ loginIntervalMs: 0 });
  for (const id of [0, 1]) {
    await connect(discord, (interaction) => interaction.reply(`${id}`), { shards: [id], shardCount: 2 });
  }
  const players = [...'abcdefghijkl'].map((server) => new Player(discord, 'Ada', { server }));
  const answered = await Promise.all(players.map(async (player) => Number((await player.command('go')).text)));
  expect(answered).toEqual(players.map(({ server }) => shardOf(server.id, 2)));
  expect(new Set(answered).size).toBe(2);
  expect((await new Player(discord, 'Ada', { dm: true }).command('go')).text).toBe('0');
});

test('a client takes as many shards as are recommended', async () => {
  const discord = await startDiscord();
  discord.gateway.shards = 3;
  discord.gateway.sessionStartLimit.max_concurrency = 16;
  await connect(discord, pong, { shards: 'auto' });
  expect(discord.gateway.connectedShards).toEqual([0, 1, 2]);
});

test('a login that comes too soon is sent away, and costs nothing', async () => {
  const discord = await startDiscord({ loginIntervalMs: 3_600_000 });
  const logIn = async (shard) => {
    const socket = new WebSocket(discord.gateway.url);
    await once(socket, 'message');
    socket.send(JSON.stringify({ op: 2, d: { token: discord.token, intents: 0, shard: [shard, 4] } }));
    const { t, op } = JSON.parse((await once(socket, 'message'))[0]);
    return t ?? op;
  };
  expect([await logIn(0), await logIn(1)]).toEqual(['READY', 9]);
  discord.gateway.sessionStartLimit.max_concurrency = 2;
  expect([await logIn(1), await logIn(2)]).toEqual(['READY', 9]);
  expect(discord.gateway).toMatchObject({ logins: 2, throttledLogins: 2, sessionStartLimit: { remaining: 998 } });
});

test('an outage is told from a removal', async () => {
  const { discord, client } = await tinyBot(pong);
  const heard = [];
  for (const event of [Events.GuildUnavailable, Events.GuildAvailable, Events.GuildDelete, Events.GuildCreate]) {
    client.on(event, () => heard.push(event));
  }
  const server = discord.server();
  server.startOutage();
  server.join();
  server.remove();
  server.join();
  await expect.poll(() => heard).toEqual(['guildUnavailable', 'guildAvailable', 'guildDelete', 'guildCreate']);
});

test('an event can be delivered twice', async () => {
  const { discord, ada, errors } = await tinyBot(pong);
  discord.gateway.copies = 2;
  await ada.command('go');
  await expect.poll(() => errors).toEqual([40060]);
  expect(ada.screen).toHaveLength(1);
});

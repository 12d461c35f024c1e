import {
  ApplicationFlags,
  GatewayIntentBits as Intent,
  MessageFlags,
  PermissionFlagsBits as Can,
  Routes,
} from 'discord.js';
import { describe, expect, test } from 'vitest';
import { APPLICATION_ID, EVERYDAY_PERMISSIONS, NotPossible, Player } from '../../src/sandbox/index.js';
import { command, connect, option, startDiscord, tinyBot } from './tiny-bot.js';

const COMMANDS = Routes.applicationCommands(APPLICATION_ID);
const app = (name, rest = {}) => ({ type: 2, name, ...rest });
const word = { type: 18, label: 'Word', component: { type: 4, style: 1, custom_id: 'word' } };

describe('user commands', () => {
  test("are taken and refused by Discord's rules", async () => {
    const { client } = await tinyBot(null);
    const put = (...body) => client.rest.put(COMMANDS, { body });
    const many = (count) => Array.from({ length: count }, (_, n) => app(`App ${n}`));
    const stored = await put(command('go'), app('go', { description: '' }), app('Wave At'));
    expect(stored.map(({ type, name, description }) => [type, name, description])).toEqual([
      [1, 'go', 'go'],
      [2, 'go', ''],
      [2, 'Wave At', ''],
    ]);
    expect(new Set(stored.map(({ id }) => id)).size).toBe(3);
    expect(await put(command('go'), ...many(15))).toHaveLength(16);

    await expect(put(...many(16))).rejects.toThrow('at most 15');
    await expect(put(app('A'), app('A'))).rejects.toThrow('unique');
    await expect(put(app('A', { description: 'Waves' }))).rejects.toThrow('no description');
    await expect(put(app('A', { options: [option('a', 3)] }))).rejects.toThrow('no options');
    await expect(put(app('A'.repeat(33)))).rejects.toThrow('name');
    await expect(put(app('A', { name_localizations: { de: '' } }))).rejects.toThrow('name_localizations');
    await expect(put(app('A', { contexts: [2] }))).rejects.toThrow('user install');
    await expect(put(command('Go'))).rejects.toThrow('lower case');
  });

  test('stand under Apps, reach their target and may open a form', async () => {
    const commands = [command('go'), app('Wave', { contexts: [0], name_localizations: { de: 'Winke Zu' } })];
    const { discord, ada, errors } = await tinyBot(
      (one) => {
        if (one.isModalSubmit()) return one.reply(`${one.customId} ${one.fields.getTextInputValue('word')}`);
        const { targetUser, targetMember, commandName } = one;
        const title = `${commandName} ${targetUser.displayName} ${targetUser.bot} ${targetMember.nickname}`;
        return one.showModal({ custom_id: one.targetId, title, components: [word] });
      },
      { commands },
    );
    const german = new Player(discord, 'Ada', { locale: 'de' });
    const bo = new Player(discord, 'Bo', { nickname: 'B' });
    expect([ada.menu.map(({ path }) => path), german.apps.map(({ name }) => name)]).toEqual([['go'], ['Winke Zu']]);

    const reply = await german.userCommand('Winke Zu', bo);
    expect(reply.text).toBe('Wave Bo false B');
    expect((await german.fill(reply, 'palm')).text).toBe(`${bo.id} palm`);
    expect((await german.userCommand('Wave', 'Cy')).text).toBe('Wave Cy false null');
    expect((await ada.userCommand('Wave', 'Hangman')).text).toBe('Wave Hangman true null');

    for (const seat of [{ dm: true }, { permissions: EVERYDAY_PERMISSIONS & ~Can.SendMessages }]) {
      const barred = new Player(discord, 'Ada', seat);
      expect(barred.apps).toEqual([]);
      await expect(barred.userCommand('Wave', bo)).rejects.toThrow(NotPossible);
    }
    await expect(ada.userCommand('go', bo)).rejects.toThrow('no go under Apps');
    await expect(ada.command('Wave')).rejects.toThrow('no command');
    expect([errors, discord.violations]).toEqual([[], []]);
  });
});

test("options resolve the bot, a channel's permissions for it and whether a role can be mentioned", async () => {
  const commands = [command('go', [option('who', 6), option('where', 7), option('a', 8), option('b', 8)])];
  const { discord, client, ada } = await tinyBot((one) => one.reply('ok'), { commands });
  let resolved;
  client.ws.on('INTERACTION_CREATE', ({ data }) => ({ resolved } = data));
  const { channel } = new Player(discord, 'Ada', { channel: 'news', appPermissions: Can.ViewChannel });
  ada.server.unmentionable.add('Staff');
  await ada.command('go', { who: 'Hangman', where: 'news', a: 'Players', b: 'Staff' });
  expect(resolved.users[APPLICATION_ID].bot).toBe(true);
  expect(resolved.channels[channel.id].app_permissions).toBe(String(Can.ViewChannel));
  expect(Object.values(resolved.roles)).toMatchObject([{ mentionable: true }, { mentionable: false }]);
});

test('a new message pings those whom its allowed mentions and the permissions let through', async () => {
  const { discord, client, ada } = await tinyBot((one) =>
    one.reply({ content, flags: one.user.id === ada.id ? 0 : MessageFlags.Ephemeral }),
  );
  const [players, staff] = ['Players', 'Staff'].map((name) => ada.server.role(name).id);
  ada.server.unmentionable.add('Staff');
  const content = `<@${ada.id}> <@!${ada.id}> <@&${players}> <@&${staff}> <@&1> @everyone`;
  const post = async (body) =>
    discord.messages.find((await client.rest.post(Routes.channelMessages(ada.channel.id), { body })).id);
  const pings = async (allowed?) => (await post({ content, allowed_mentions: allowed })).pings;

  expect(await pings()).toEqual([ada.id, players]);
  expect(await pings({ parse: [] })).toEqual([]);
  expect(await pings({ roles: [players, staff] })).toEqual([players]);
  ada.channel.appPermissions |= Can.MentionEveryone;
  expect(await pings()).toEqual([ada.id, players, staff, 'everyone']);
  expect(await pings({ users: [ada.id] })).toEqual([ada.id]);
  expect((await ada.command('go')).message.pings).toEqual([ada.id]);
  expect((await ada.neighbour('Bo').command('go')).message.pings).toEqual([]);

  const quiet = await post({ embeds: [{ description: content }] });
  await client.rest.patch(Routes.channelMessage(ada.channel.id, quiet.id), { body: { content } });
  expect(quiet.pings).toEqual([]);
});

describe('chat messages', () => {
  const ALL = [Intent.GuildMessages, Intent.DirectMessages, Intent.MessageContent];

  async function listen(intents) {
    const discord = await startDiscord();
    discord.allowMessageContent();
    const answer = (one) =>
      one.reply({ content: 'reply', flags: one.commandName === 'go' ? 0 : MessageFlags.Ephemeral });
    const { client } = await connect(discord, answer, {
      intents: [Intent.Guilds, ...intents],
      commands: [command('go'), command('secret')],
    });
    const heard = [];
    client.ws.on('MESSAGE_CREATE', (payload) => heard.push(structuredClone(payload)));
    const ada = new Player(discord, 'Ada', { nickname: 'A' });
    // Events arrive in order, so a private answer proves that all before it have.
    const flush = () => ada.command('secret');
    return { discord, client, ada, heard, flush };
  }

  test('show to everyone there, and reach discord.js with their author', async () => {
    const { client, ada, heard, flush } = await listen(ALL);
    const seen = [];
    client.on('messageCreate', ({ content, member, author }) => seen.push([content, member.displayName, author.bot]));
    const message = ada.say(' hello ');
    expect(ada.neighbour('Bo').screen).toEqual([message]);
    expect([message.text, message.author.name, message.controls]).toEqual(['hello', 'Ada', []]);
    expect((await ada.command('go')).message.author).toBeUndefined();
    await flush();
    expect(seen).toEqual([
      ['hello', 'A', false],
      ['reply', 'Hangman', true],
    ]);
    expect(heard[0]).toMatchObject({ id: message.id, type: 0, channel_id: ada.channel.id, guild_id: ada.server.id });
    expect(heard[0].member).not.toHaveProperty('user');
  });

  test.each([
    [[], []],
    [[Intent.GuildMessages], ['', `<@${APPLICATION_ID}>`, 'reply']],
    [[Intent.DirectMessages], ['dm']],
    [ALL, ['server', `<@${APPLICATION_ID}>`, 'dm', 'reply']],
  ])('with the intents %j arrive as %j', async (intents, contents) => {
    const { discord, ada, heard, flush } = await listen(intents);
    ada.say('server');
    ada.say(`<@${APPLICATION_ID}>`);
    new Player(discord, 'Ada', { dm: true }).say('dm');
    const closed = [
      { group: 'G' },
      { friend: 'Bo' },
      { server: 'Club', install: 'account' },
      { channel: 'staff', appPermissions: 0n },
    ];
    for (const seat of closed) new Player(discord, 'Ada', seat).say('unheard');
    await ada.command('go');
    await flush();
    expect(heard.map(({ content }) => content)).toEqual(contents);
  });

  test("keep to Discord's limits, and are not the bot's to change", async () => {
    const { discord, client, ada } = await listen([]);
    for (const text of [' ', 'a'.repeat(2001)]) expect(() => ada.say(text)).toThrow('1 to 2000');
    expect(() => new Player(discord, 'Bo', { permissions: Can.ViewChannel }).say('a')).toThrow('may not write');
    const route = Routes.channelMessage(ada.channel.id, ada.say('mine').id);
    await expect(client.rest.patch(route, { body: { content: 'ours' } })).rejects.toMatchObject({ code: 50005 });
    await expect(client.rest.delete(route)).rejects.toMatchObject({ code: 50013 });
    ada.channel.appPermissions |= Can.ManageMessages;
    await client.rest.delete(route);
    expect(ada.screen).toEqual([]);
  });

  test('may be read by a verified bot too, which opens no other privileged intent', async () => {
    const discord = await startDiscord();
    discord.application.flags = ApplicationFlags.GatewayMessageContent;
    await connect(discord, null, { intents: ALL });
    await expect(connect(discord, null, { intents: [Intent.GuildMembers] })).rejects.toThrow('disallowed intents');
  });
});

import { MessageFlags, PermissionFlagsBits } from 'discord.js';
import { describe, expect, test } from 'vitest';
import { Player } from '../../src/sandbox/index.js';
import { button, command, option, row, tinyBot } from './tiny-bot.js';

const PRIVATE = { flags: MessageFlags.Ephemeral };

describe('commands', () => {
  test('every kind of option reaches the bot', async () => {
    const kinds = { text: 3, whole: 4, flag: 5, who: 6, where: 7, role: 8, amount: 10, file: 11 };
    const options = Object.entries(kinds).map(([name, type]) => option(name, type));
    const { ada } = await tinyBot(
      async (interaction) => {
        const given = interaction.options;
        const file = given.getAttachment('file');
        const seen = [
          [given.getSubcommandGroup(), given.getSubcommand(), given.getString('text'), given.getInteger('whole')],
          [given.getBoolean('flag'), given.getMember('who').displayName, given.getChannel('where').name],
          [given.getRole('role').name, given.getNumber('amount'), file.name, file.size],
          await (await fetch(file.url)).text(),
        ];
        await interaction.reply(seen.flat().join('|'));
      },
      { commands: [command('a', [option('b', 2, { options: [option('c', 1, { options })] })])] },
    );
    const file = { name: 'my list.txt', bytes: '1 2', size: 999 };
    const values = { text: 'hi', whole: 3, flag: false, who: 'Bo', where: 'games', role: 'Hosts', amount: 1.5, file };
    expect((await ada.command('a b c', values)).text).toBe('b|c|hi|3|false|Bo|games|Hosts|1.5|my list.txt|999|1 2');
  });

  test("what Discord's app would not send never reaches the bot", async () => {
    const commands = [
      command('go', [
        option('n', 4, { required: true, max_value: 12 }),
        option('mode', 3, { choices: [{ name: 'Race', value: 'race' }] }),
      ]),
      command('admin', [option('show', 1)], { default_member_permissions: '32', contexts: [0] }),
    ];
    const { discord, ada } = await tinyBot((interaction) => interaction.reply('ran'), { commands });
    await expect(ada.command('stop')).rejects.toThrow('no command /stop');
    await expect(ada.command('go')).rejects.toThrow('needs the option n');
    await expect(ada.command('go', { n: 13 })).rejects.toThrow('at most 12');
    await expect(ada.command('go', { n: 1.5 })).rejects.toThrow('a whole number');
    await expect(ada.command('go', { n: 1, mode: 'walk' })).rejects.toThrow('one of race');
    await expect(ada.command('go', { n: 1, other: 1 })).rejects.toThrow('no option other');
    await expect(ada.command('admin')).rejects.toThrow('/admin show');
    await expect(ada.command('admin show')).rejects.toThrow('permission');
    await expect(new Player(discord, 'Ada', { dm: true }).command('admin show')).rejects.toThrow('direct message');
    expect((await new Player(discord, 'Mo', { moderator: true }).command('admin show')).text).toBe('ran');
    expect((await new Player(discord, 'Bo', { unchecked: true }).command('admin show')).text).toBe('ran');
  });

  test('the bot learns who asks, where, and with what rights', async () => {
    const seen = [];
    const { discord, ada } = await tinyBot((interaction) => {
      seen.push(interaction);
      return interaction.reply('ok');
    });
    const appPermissions = PermissionFlagsBits.EmbedLinks;
    const mo = new Player(discord, 'Mo', { server: 'Other', thread: 'side', moderator: true, appPermissions });
    await mo.command('go');
    await new Player(discord, 'Ada', { dm: true }).command('go');
    const [inThread, inPrivate] = seen;
    expect([inThread.guild.name, inThread.channel.parent.name]).toEqual(['Other', 'general']);
    expect(inThread.memberPermissions.has('ManageMessages')).toBe(true);
    expect(inThread.appPermissions.toArray()).toEqual(['EmbedLinks']);
    expect([inPrivate.guildId, inPrivate.user.id]).toEqual([null, ada.id]);
  });

  test('autocomplete gives the suggestions for the option being typed', async () => {
    const { ada } = await tinyBot(
      (interaction) => interaction.respond([{ name: `${interaction.options.getFocused()}imals`, value: 'a' }]),
      { commands: [command('go', [option('category', 3, { autocomplete: true })])] },
    );
    expect(await ada.autocomplete('go', { category: 'an' })).toEqual([{ name: 'animals', value: 'a' }]);
  });
});

describe('controls', () => {
  const select = { type: 3, custom_id: 'more', options: [{ label: '💡 Get a hint', value: 'hint' }] };
  const board = { content: 'board', components: [row(button('B'), button('C', { disabled: true })), row(select)] };

  test('a tap redraws the live message, and a note may follow', async () => {
    const { discord, ada } = await tinyBot(async (interaction) => {
      if (interaction.isCommand()) return interaction.reply(board);
      await interaction.update({ content: interaction.values?.[0] ?? interaction.customId, components: [] });
      await interaction.followUp({ content: 'psst', ...PRIVATE });
    });
    const { message } = await ada.command('go');
    const before = message.snapshot();
    await expect(ada.tap(message, 'c')).rejects.toThrow('Nothing to tap');
    await expect(ada.tap(message, 'a')).rejects.toThrow('Nothing to tap');

    const reply = await ada.tap(message, 'b');
    await expect.poll(() => reply.note).toBe('psst');
    expect([reply.text, reply.private, message.text]).toEqual(['B', false, 'B']);
    expect(ada.screen.map(({ text }) => text)).toEqual(['B', 'psst']);

    const bo = ada.neighbour('Bo');
    expect(bo.screen).toEqual([message]);
    expect((await bo.tap(message, 'hint', before)).text).toBe('hint');
    expect(discord.violations).toEqual([]);
  });

  test('a form is checked, filled, and may redraw the message that opened it', async () => {
    const label = (component) => ({ type: 18, label: component.custom_id, component });
    const word = label({ type: 4, custom_id: 'word', style: 1, max_length: 5 });
    const { ada } = await tinyBot((interaction) => {
      if (interaction.isCommand()) return interaction.reply(board);
      if (interaction.isButton()) {
        return interaction.showModal({ custom_id: 'f', title: 'Solve', components: [word, label(select)] });
      }
      const { fields } = interaction;
      return interaction.update(`${fields.getTextInputValue('word')} ${fields.getStringSelectValues('more')}`);
    });
    const { message } = await ada.command('go');
    const opened = await ada.tap(message, 'B');
    expect(opened.text).toBe('Solve');
    await expect(ada.fill(opened, 'plethora', 'hint')).rejects.toThrow('at most 5');
    await ada.fill(opened, 'palm', 'hint');
    expect(message.text).toBe('palm hint');
  });

  test('a deferred tap resolves on the edit, by either route', async () => {
    const { ada } = await tinyBot(async (interaction) => {
      if (interaction.isCommand()) return interaction.reply(board);
      await interaction.deferUpdate();
      await (interaction.isButton() ? interaction.editReply('by token') : interaction.message.edit('by channel'));
    });
    const { message } = await ada.command('go');
    expect((await ada.tap(message, 'B')).text).toBe('by token');
    expect((await ada.tap(message, /hint/)).text).toBe('by channel');
  });
});

describe('deferrals', () => {
  test('the deferral decides who sees the first follow-up', async () => {
    const { ada } = await tinyBot(async (interaction) => {
      await interaction.deferReply();
      await interaction.followUp({ content: 'leaked', ...PRIVATE });
    });
    expect(await ada.command('go')).toMatchObject({ text: 'leaked', private: false });
  });

  test('a follow-up after deleting the placeholder is private', async () => {
    const { discord, ada } = await tinyBot(async (interaction) => {
      await interaction.deferReply();
      await interaction.deleteReply();
      await interaction.followUp({ content: 'kept', ...PRIVATE });
    });
    const events = [];
    for (const event of ['messageCreate', 'messageEdit', 'messageDelete']) {
      discord.on(event, (message) => events.push([event, message.isVisibleTo(ada.neighbour('Bo'))]));
    }
    expect(await ada.command('go')).toMatchObject({ text: 'kept', private: true });
    expect(events).toEqual([
      ['messageCreate', true],
      ['messageDelete', true],
      ['messageCreate', false],
    ]);
  });

  test('a bot that thinks for ever is reported', async () => {
    const { discord } = await tinyBot((interaction) => interaction.deferReply());
    await expect(new Player(discord, 'Bo', { patienceMs: 10 }).command('go')).rejects.toThrow('never stopped thinking');
  });
});

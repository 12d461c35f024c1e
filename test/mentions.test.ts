// A command that a sentence names can be tapped.
import { REST } from 'discord.js';
import { describe, expect, it } from 'vitest';
import { definitions } from '../commands/index.js';
import { CommandMentions } from '../src/discord/mentions.js';
import { registerCommands } from '../src/discord/registration.js';
import { APPLICATION_ID, faults } from '../src/sandbox/index.js';
import { code, plain } from '../src/views/text.js';
import { MINUTE, startWorld } from './support/world.js';

const part = (type, name, options?) => ({ type, name, options });
const mentions = new CommandMentions();
mentions.learn([
  { id: '11', type: 1, name: 'help' },
  { id: '22', type: 1, name: 'leaderboard', options: [part(4, 'season')] },
  { id: '33', type: 1, name: 'settings', options: [part(1, 'daily'), part(2, 'list', [part(1, 'add')])] },
  { id: '44', type: 2, name: 'wave' },
]);
const sent = (content) => mentions.addTo({ content }).content;

describe('a code span', () => {
  it.each([
    ['`/help`, or `/settings daily`.', '</help:11>, or </settings daily:33>.'],
    ['`/settings list add`', '</settings list add:33>'],
    ['`/leaderboard season:2 period:all`', '</leaderboard:22> `season:2 period:all`'],
    ['`a` `/help` ```\n`/help`\n``` `/help`', '`a` </help:11> ```\n`/help`\n``` </help:11>'],
  ])('becomes a mention in %j', (written, expected) => {
    expect(sent(written)).toBe(expected);
  });

  it.each([
    ['a command that cannot be run bare', '`/settings` `/settings list`'],
    ['no slash command of ours', '`/wave` `/helper` `/help me`'],
    ['text between two spans', '`a`/help`b`'],
    ["a member's text", `${code('/help')} ${code('/leaderboard season:2')} ${plain('`/help`')} ${code('`/help`')}`],
  ])('stays as it is for %s', (_, written) => {
    expect(sent(written)).toBe(written);
  });

  it('becomes a mention only in the parts of an embed where Discord draws one', () => {
    const [span, mention] = ['`/help`', '</help:11>'];
    const embed = (drawn) => ({
      title: span,
      description: drawn,
      fields: [{ name: span, value: drawn }],
      footer: { text: span },
    });
    expect(mentions.addTo({ embeds: [embed(span)] }).embeds).toEqual([embed(mention)]);
  });

  it('stays where its mention would pass a limit', () => {
    const text = (length) => '`/help`'.padEnd(length, '.');
    expect([sent(text(1997)).length, sent(text(1998))]).toEqual([2000, text(1998)]);
    const tooLong = [
      [{ description: text(4094) }],
      [{ fields: [{ name: 'a', value: text(1022) }] }],
      [{ description: text(3000) }, { description: text(2995) }],
    ];
    for (const embeds of tooLong) expect(mentions.addTo({ embeds }).embeds).toEqual(embeds);
  });
});

const mentionOf = ({ commands }, path) => `</${path}:${commands.find(({ name }) => name === path.split(' ')[0]).id}>`;
const policyOf = async (player) => (await player.command('privacy policy')).message.embeds[0].description;

it('names commands by their ids, and in code for as long as it could not learn those', async () => {
  const world = await startWorld({ rough: true });
  const { discord } = world;
  const ada = world.player('Ada');
  expect(await policyOf(ada)).toContain(mentionOf(discord, 'privacy export'));

  discord.intercept = ({ route }) => (route === 'commands' ? faults.forbidden : undefined);
  await world.restart();
  expect(await policyOf(ada)).toContain('`/privacy export`');
  discord.intercept = undefined;
  await world.pass(MINUTE);
  expect(await policyOf(ada)).toContain(mentionOf(discord, 'privacy export'));
  expect(discord.violations).toEqual([]);
});

it('learns the ids in a process without shard 0, once another has registered, and then stops asking', async () => {
  const world = await startWorld({ env: { SHARD_COUNT: '2', SHARD_IDS: '1' } });
  const { discord } = world;
  const asked = () => discord.requests.filter(({ route }) => route === 'commands').length;
  expect(discord.commands).toEqual([]);
  await registerCommands(new REST({ api: discord.apiUrl }).setToken(discord.token), APPLICATION_ID, definitions([0]));
  await world.pass(MINUTE);
  const before = asked();
  await world.pass(5 * MINUTE);
  expect(asked()).toBe(before);
  const players = [...'ghijkl'].map((server) => world.player('Ada', { server }));
  const ada = players.find(({ server }) => (BigInt(server.id) >> 22n) % 2n === 1n);
  expect(await policyOf(ada)).toContain(mentionOf(discord, 'privacy export'));
});

import { InteractionType, PermissionFlagsBits as Can } from 'discord.js';
import { expect, it } from 'vitest';
import { LANGUAGES } from '../../src/languages/language.js';
import { localeFor } from '../../src/sandbox/player/seat.js';
import { DAY, startWorld } from '../support/world.js';

async function withPanel() {
  const world = await startWorld({ words: ['palm'] });
  const ada = world.player('Ada', { moderator: true });
  const games = world.player('Bo', { channel: 'games' });
  const { message: panel } = await ada.command('settings show');
  const tap = async (label) => (await ada.tap(panel, label)).text;
  const fill = async (label, ...answers) => (await ada.fill(await ada.tap(panel, label), ...answers)).text;
  return { world, ada, games, panel, tap, fill };
}

it('is opened in private by Set up, and turns anyone else toward a game', async () => {
  const world = await startWorld({ words: ['palm'] });
  world.discord.invite('Club');
  await world.idle();
  const [ada, bo] = [world.player('Ada', { server: 'Club', moderator: true }), world.player('Bo', { server: 'Club' })];
  const [greeting] = ada.screen;
  const refusal = await bo.tap(greeting, 'Set up');
  expect([refusal.private, refusal.text]).toEqual([true, expect.stringMatching(/Manage Server.*ask one of them/)]);
  expect((await bo.tap(refusal.message, 'Pick a game')).message.controls.map(({ label }) => label).join()).toMatch(
    /Solo/,
  );

  const panel = await ada.tap(greeting, 'Set up');
  expect([panel.private, panel.text]).toEqual([true, (await ada.command('settings show')).text]);
  expect(greeting.edits).toBe(0);
  const demoted = world.player('Ada', { server: 'Club' });
  const form = await ada.tap(panel.message, 'Time zone');
  expect((await demoted.fill(form, 'Paris')).text).toMatch(/Manage Server/);
  expect((await demoted.tap(panel.message, 'German')).text).toMatch(/Manage Server/);
  expect((await ada.tap(greeting, 'Set up')).text).toMatch(/English[^]*`UTC`/);
});

it('sets a server up by taps, across a restart, and tells each change as its subcommand does', async () => {
  const { world, ada, games, panel, tap, fill } = await withPanel();
  const typed = async (name, options) => (await ada.command(`settings ${name}`, options)).text;
  const said = [await tap('Spanish'), await fill('Time zone', 'Tokyo'), await tap('#games')];
  await world.restart();
  said.push(await fill('Daily post', 'games', '6:30 pm'));
  expect(said).toEqual([
    expect.stringMatching(/^✅ We're playing in Spanish.*Running rounds keep/),
    expect.stringMatching(/^✅ Your time zone is `Asia\/Tokyo`, where it's now Wednesday 9:00/),
    expect.stringContaining(`only in <#${games.channel.id}>`),
    expect.stringMatching(/every day at 18:30 \(`Asia\/Tokyo`\)\.\nThe next post comes <t:\d+:R>\.$/),
  ]);
  expect(panel.embeds).toEqual([]);
  expect(await typed('language', { language: 'es' })).toBe(said[0]);
  expect(await typed('channels', { add: 'games' })).toBe(said[2]);
  expect(await typed('daily', { channel: 'games', time: '18:30' })).toBe(said[3]);
  expect(await tap('All settings')).toMatch(/Spanish[^]*Tokyo[^]*Game channels:\*\* <#[^]*at 18:30[^]*6 strikes/);
  expect((await ada.command('hangman')).text).toContain(`<#${games.channel.id}>`);

  await world.pass(DAY);
  expect(games.screen.map(({ text }) => text)).toEqual([expect.stringMatching(/^Palabra del día/)]);
  expect(await tap('Turn post off')).toMatch(/now off/);
  expect(await tap('#games')).toMatch(/any channel/);
  await world.pass(DAY);
  expect(games.screen).toHaveLength(1);
  expect((await ada.command('hangman')).private).toBe(false);
});

it('offers a way on from each refusal, and keeps what was right', async () => {
  const { world, ada, games, panel, tap, fill } = await withPanel();
  expect(await fill('Time zone', 'Mars')).toMatch(/don't know a time zone called `Mars`/);
  expect(await fill('Try again', 'IST')).toMatch(/haven't changed anything/);
  expect(await tap('Asia/Kolkata')).toMatch(/Your time zone is `Asia\/Kolkata`/);

  world.player('Bo', { channel: 'rules', appPermissions: Can.ViewChannel });
  expect(await fill('Daily post', 'rules', '8:15')).toMatch(/Give me Send Messages and Embed Links/);
  expect(await fill('Try again', 'games')).toMatch(`<#${games.channel.id}> every day at 08:15`);
  expect(await fill('Daily post', 'general', 'teatime')).toMatch(/doesn't look like a time/);
  expect(await fill('Try again', undefined, '16:00')).toMatch(`<#${ada.channel.id}> every day at 16:00`);

  const channels = { 1: { id: '1', type: 4, name: 'Text channels' } };
  const category = { custom_id: 'channels', component_type: 8, values: ['1'], resolved: { channels } };
  expect((await ada.send(InteractionType.MessageComponent, category, { source: panel })).text).toMatch(/a category/);
  expect(await tap('All settings')).toContain('**Game channels:** all');
});

it("keeps the post's role, and says what a change means for the post", async () => {
  const { ada, tap, fill } = await withPanel();
  await ada.command('settings daily', { channel: 'general', time: '13:00', role: 'Players' });
  expect(await fill('Daily post', undefined, '14:00')).toContain(`I'll ping <@&${ada.server.role('Players').id}>`);
  expect(await fill('Time zone', 'UTC-3')).toContain(`<t:${Date.parse('2027-03-10T17:00Z') / 1000}:R>`);
  expect(await tap('#games')).toMatch(/⚠️ The daily post goes to/);
  expect(await tap('#general')).not.toMatch(/⚠️/);
});

it('answers a subcommand with a line for each option, and shows many blocked words a tap away', async () => {
  const { ada } = await withPanel();
  const typed = async (name, options) => (await ada.command(`settings ${name}`, options)).text;
  expect(await typed('look', { gentle: true })).toBe("✅ I'll draw balloons instead of the gallows.");
  expect(await typed('game', { strikes: 4, turns: false })).toMatch(
    /^✅ New rounds end after 4 strikes.*\nNo more turns.*$/,
  );
  expect(await typed('game')).toMatch(/nothing changed/);
  expect(await typed('role', { role: '@everyone' })).toMatch(/^✅ Everyone can set words/);

  for (const word of ['ant', 'bee', 'cat', 'dog', 'eel', 'fox']) await typed('block', { word });
  const { message: panel } = await ada.command('settings show');
  expect(panel.text).toMatch(/4 strikes[^]*balloons[^]*eel\|\|, .*1 more/);
  expect((await ada.tap(panel, 'Blocked words')).text).toMatch(/ant.*fox/);
});

it('has forms that Discord takes, in every language', async () => {
  const { world } = await withPanel();
  for (const language of LANGUAGES) {
    const ada = world.player('Ada', { moderator: true, locale: localeFor(language) });
    const { message: panel } = await ada.command('settings show');
    const buttons = panel.controls.filter(({ value }) => value === undefined);
    expect(buttons).toHaveLength(6);
    for (const button of buttons.slice(0, 2)) expect((await ada.tap(panel, button)).form).toBeDefined();
    for (const screen of buttons.slice(2, 5)) {
      const { message } = await ada.command('settings show');
      await ada.tap(message, screen);
      expect((await ada.tap(message, message.controls[0])).form).toBeDefined();
    }
  }
});

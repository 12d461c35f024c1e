import { describe, expect, it } from 'vitest';
import { erase, maskOf, playRound, startRound, statsOf, tapAll } from '../support/boards.js';
import { DATABASES } from '../support/databases.js';
import { DAY, HOUR, MINUTE, startWorld } from '../support/world.js';

it("keeps each person's direct messages to themselves", async () => {
  const world = await startWorld({ words: ['palm'] });
  const [ada, bo] = ['Ada', 'Bo'].map((name) => world.player(name, { dm: true }));
  await playRound(ada, 'palm');
  expect((await bo.command('stats', { member: 'Ada' })).note).toMatch(/only see your own/);
  expect((await world.player('Bo').command('stats', { member: 'Ada' })).message.field('Played')).toBe('0');
  expect([
    await statsOf(bo, 'Played'),
    (await ada.command('stats', { member: 'Ada' })).message.field('Played'),
  ]).toEqual([['0'], '1']);
});

it('lists a renamed player under the new name alone, and names someone who has no rank', async () => {
  const world = await startWorld({ words: ['palm'] });
  const ada = world.player('Ada');
  await playRound(ada, 'palm');
  ada.rename('Zoe');
  const { message } = await ada.command('leaderboard');
  expect(message.text).toMatch(/\*\*Zoe\*\*[^]*Zoe, you're \*\*#1/);
  await world.player('Bo').tap(message, 'This week');
  expect(message.text).toMatch(/\*\*Zoe\*\*[^]*Bo, you're not on here yet/);
});

describe.each(DATABASES)('on $name', (database) => {
  it('keeps a server that has only the commands while it is played in, and asks for no channel there', async () => {
    const world = await startWorld({ words: ['palm'], database });
    const ada = world.player('Ada', { server: 'Guests', install: 'commands' });
    // A start looks for servers that the bot has left, and must not take this for one.
    const later = (days) => world.skip(days * DAY).then(world.restart);
    await playRound(ada, 'palm');
    await playRound(ada, 'p');
    for (const days of [100, 179]) {
      await later(days);
      expect(await statsOf(ada, 'Wins')).toEqual(['1']);
      await playRound(ada, 'e');
    }
    await later(100);
    expect(await statsOf(ada, 'Wins')).toEqual(['1']);
    await later(82);
    expect(await statsOf(ada, 'Wins')).toEqual(['0']);
  });

  it.each([[{}], [{ dm: true }]])('gives no second try after an erasure in %j, until the next word', async (seat) => {
    const world = await startWorld({ words: ['palm'], database });
    const ada = world.player('Ada', seat);
    await tapAll(ada, (await ada.command('daily')).message, 'bcdefg');
    const race = await startRound(seat.dm ? world.player('Bo') : ada, { mode: 'race', rounds: 2 });
    const racer = world.player('Ada');
    await tapAll(racer, (await racer.tap(race, 'Join')).message, 'bcdefg');
    await erase(ada);
    await erase(ada);
    await world.restart();
    expect((await racer.tap(race, 'Join')).note).toMatch(/already played this word/);

    await world.pass(2 * MINUTE);
    expect(maskOf(await racer.tap((await racer.tap(race, /next word/)).message, 'Join'))).toBe('****');

    await world.pass(12 * HOUR - 3 * MINUTE);
    expect((await ada.command('daily')).note).toMatch(/already played this word/);
    await world.pass(MINUTE);
    expect(maskOf(await ada.command('daily'))).toBe('****');
  });
});

it('links the privacy policy and a way to report a problem, from the portal or from the settings', async () => {
  const prepare = ({ discord }) =>
    Object.assign(discord.application, { privacy_policy_url: 'https://example.org/portal', owner: { id: '42' } });
  const world = await startWorld({ prepare });
  const ada = world.player('Ada');
  const commands = ['help', 'privacy policy', 'privacy export', 'privacy delete'];
  const linksIn = async (command) => (await ada.command(command)).text.match(/https:[^>]+/g).slice(-2);
  await world.idle();
  for (const command of commands)
    expect(await linksIn(command)).toEqual(['https://example.org/portal', 'https://discord.com/users/42']);
  const [PRIVACY_URL, SUPPORT_URL] = ['p', 's'].map((letter) => 'https://example.org/'.padEnd(300, letter));
  await world.restart({ PRIVACY_URL, SUPPORT_URL });
  for (const command of commands) expect(await linksIn(command)).toEqual([PRIVACY_URL, SUPPORT_URL]);
});

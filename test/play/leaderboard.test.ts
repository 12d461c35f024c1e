import { describe, expect, it } from 'vitest';
import { labelsOf, playRound, pointsOn, reviewOf, startRound, statsOf, tapAll } from '../support/boards.js';
import { DATABASES } from '../support/databases.js';
import { DAY, startWorld } from '../support/world.js';

async function pointsIn(player, options) {
  const { text } = await player.command('leaderboard', options);
  return /Nobody's here yet/.test(text) ? 0 : Number(/you're .*: ([\d,]+) point/.exec(text)[1].replace(',', ''));
}

describe.each(DATABASES)('on $name', (database) => {
  it('ranks one server in pages, with shared ranks and the names of people who are away', async () => {
    const world = await startWorld({ words: ['palm | easy'], database });
    const players = Array.from({ length: 12 }, (_, n) => world.player(`P_${n}`, { channel: `room-${n}` }));
    await Promise.all(players.map((player, n) => playRound(player, n === 0 ? 'palm' : n === 11 ? 'eipalm' : 'epalm')));
    await world.restart();
    const { message } = await players[11].command('leaderboard');
    expect(message.text).toMatch(
      /🥇 \*\*P\\_0\*\* · 100 points · 1 win\n🥈[^]*you're \*\*#12\*\* of 12[^]*Page 1 of 2/,
    );
    expect(labelsOf(message)).not.toContain('Previous');
    await players[11].tap(message, 'Next');
    expect(message.embeds[0].description).toMatch(/^🥈 .* 95 points.*\n`12.` \*\*P\\_11\*\* · 90 points/);
    await players[11].tap(message, "Today's daily word");
    expect(message.text).toMatch(/Nobody's here yet/);
    expect((await world.player('P_0', { server: 'Elsewhere' }).command('leaderboard')).text).toMatch(/Nobody/);
    expect((await world.player('P_0', { dm: true }).command('leaderboard')).note).toMatch(/needs other players/);
  });

  it('keeps each period apart, and every season', async () => {
    const world = await startWorld({ words: ['palm | easy'], database });
    const ada = world.player('Ada', { moderator: true });
    // From Wednesday 10 March to Thursday 1 April, Tuesday 6 April and Wednesday 7 April.
    for (const days of [0, 22, 5, 1]) {
      await world.skip(days * DAY);
      await playRound(ada, 'palm');
    }
    const { message: question } = await ada.command('settings season');
    const seen = question.snapshot();
    await ada.tap(question, 'Start season 2');
    expect((await ada.tap(question, 'Start season 2', seen)).text).toContain('Season 2 is on!');
    const periods = ['today', 'week', 'month', 'season', 'all'].map((period) => ({ period }));
    const points = await Promise.all([...periods, {}, { season: 1 }].map((options) => pointsIn(ada, options)));
    expect(points).toEqual([100, 200, 300, 0, 400, 0, 400]);
  });

  it('counts wins, accuracy and streaks, for the asker or another member', async () => {
    const world = await startWorld({ words: ['ab'], database });
    const ada = world.player('Ada');
    for (const keys of ['ab', 'ab', 'ab', 'ac', 'ab']) await playRound(ada, keys, { strikes: 1 });
    const fields = ['Played', 'Wins', 'Win rate', 'Accuracy', 'Current streak', 'Best streak'];
    expect(await statsOf(ada, ...fields)).toEqual(['5', '4', '80%', '90%', '1', '3']);
    expect((await world.player('Bo').command('stats', { member: 'Ada' })).text).toMatch(/Ada[^]*Played\n5/);
  });

  it('caps the points of lone rounds and lone races for a day, and no others', async () => {
    const world = await startWorld({ words: ['ab | hard'], database });
    const [ada, bo] = [world.player('Ada'), world.player('Bo')];
    for (let round = 0; round < 7; round++) await playRound(ada, 'ab', { mode: 'solo' });
    const capped = await playRound(ada, 'ab');
    expect([pointsOn(capped), (await reviewOf(ada, capped)).field('Points')]).toEqual([
      'Ada **+200** (daily limit)',
      'Ada **+200** · 2/2 found · 100 counted, because of the daily limit',
    ]);
    for (const rivals of [[], [bo]]) {
      const race = await startRound(ada, { mode: 'race' });
      for (const rival of rivals) await tapAll(rival, (await rival.tap(race, 'Join')).message, 'ab');
      await tapAll(ada, (await ada.tap(race, 'Join')).message, 'ab');
      await ada.tap(race, 'Finish');
    }
    expect(await pointsIn(ada)).toBe(1700);
    await world.pass(DAY);
    await playRound(ada, 'ab');
    expect(await pointsIn(ada)).toBe(1900);
  });
});

// One learner, one sitting a day for 60 days, with restarts and two weeks away.
import { expect, it } from 'vitest';
import { SITTING_WORDS } from '../../src/rules/learning.js';
import { seeded } from '../../src/rules/random.js';
import { DATABASES } from '../support/databases.js';
import { exportOf, fileOf, playThrough } from '../support/lessons.js';
import { DAY, MINUTE, startWorld } from '../support/world.js';

const LETTERS = 'abcdefghijklmnop';
const WORDS = Object.fromEntries(
  Array.from({ length: 200 }, (_, n) => [`w${LETTERS[n >> 4]}${LETTERS[n % 16]}s`, `thing ${n}`]),
);
const isHard = (word) => Object.keys(WORDS).indexOf(word) % 4 === 0;
const isAway = (day) => day >= 25 && day < 39;

it.each(DATABASES)(
  'bounds the load, and asks hard words more often than easy ones, on $name',
  async (database) => {
    const world = await startWorld({ database });
    const ada = world.player('Ada', { dm: true });
    const random = seeded(7);
    const recalls = (word) => (random() < (isHard(word) ? 0.5 : 0.95) ? '' : null);
    const days = [];
    for (let day = 0; day < 60; day++) {
      if (!isAway(day)) {
        const { message } = await ada.command('learn', day === 0 ? { file: fileOf(WORDS) } : {});
        const { asked, end } = await playThrough(ada, message, WORDS, recalls);
        const met = new Set(days.flatMap(({ words }) => words));
        const words = [...new Set(asked)];
        const waiting = Number(/(\d+) words? (is|are) ready/.exec(end.text)?.[1] ?? 0);
        days.push({ day, words, boards: asked.length, waiting, fresh: words.filter((word) => !met.has(word)).length });
      }
      await (day % 9 === 8 ? world.sleepFor(DAY) : world.skip(DAY));
    }

    for (const { words, boards, waiting, fresh } of days) {
      expect(words).toHaveLength(SITTING_WORDS);
      expect(boards).toBeLessThanOrEqual(2 * SITTING_WORDS);
      // No new word is added to a pile.
      expect(waiting * fresh).toBe(0);
    }
    const pileOn = (wanted) => days.find(({ day }) => day === wanted).waiting;
    expect(pileOn(39)).toBeGreaterThan(2 * SITTING_WORDS);
    expect(Math.max(...days.filter(({ day }) => day < 25).map(({ waiting }) => waiting))).toBeLessThan(
      2 * SITTING_WORDS,
    );
    // Within a week the pile is gone, and new words come again.
    expect(days.find(({ day, fresh }) => day >= 39 && fresh > 0).day).toBeLessThan(39 + 7);

    const firstWeek = [...new Set(days.slice(0, 7).flatMap(({ words }) => words))];
    const meanDays = (words) =>
      days.flatMap((day) => day.words.filter((word) => words.includes(word))).length / words.length;
    expect(meanDays(firstWeek.filter(isHard))).toBeGreaterThan(
      1.5 * meanDays(firstWeek.filter((word) => !isHard(word))),
    );
    const { cards, learning } = await exportOf(ada);
    expect(cards.filter(({ dueDay }) => dueDay).length).toBe(new Set(days.flatMap(({ words }) => words)).size);
    expect(learning).toMatchObject([{ streak: 21 }]);
  },
  5 * MINUTE,
);

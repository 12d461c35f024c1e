import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { themeProblems } from '../../scripts/language/checks.js';
import { alphabetOf, languageFile, LANGUAGES } from '../../src/languages/language.js';
import { LEAST_RANKED_POOL } from '../../src/rules/scoring.js';
import { ANY, CATEGORIES, DIFFICULTIES } from '../../src/rules/word.js';
import { withDifficulties } from '../../src/words/estimate.js';
import { loadAnswers } from '../../src/words/load.js';
import { parseTheme, themesFor } from '../../src/words/themes.js';

const THEMES = [...new Set(LANGUAGES.flatMap((language) => themesFor(language)))];
const textOf = ({ file }) => readFileSync(file, 'utf8');

describe.each(THEMES)('the theme $name in $language', (theme) => {
  it('has a name that can be typed, and that no other category has', () => {
    expect(theme.name).toMatch(/^[a-z][a-z ]{1,31}$/);
    expect([ANY, ...CATEGORIES]).not.toContain(theme.name);
  });

  it('has only playable, decent entries, each once, with a topic and a clue that does not give it away', () => {
    expect(themeProblems(theme, textOf(theme))).toEqual([]);
  });

  it('has enough entries to earn rank at each difficulty', () => {
    const entries = parseTheme(theme, textOf(theme));
    for (const level of DIFFICULTIES)
      expect(entries.filter(({ difficulty }) => difficulty === level).length).toBeGreaterThanOrEqual(LEAST_RANKED_POOL);
  });
});

it.each(LANGUAGES)('%s has its own countries and capitals, and names only themes that exist', (language) => {
  const themes = themesFor(language);
  const own = themes.filter((theme) => theme.language === language).map(({ name }) => name);
  expect(own).toEqual(expect.arrayContaining(['capitals', 'countries']));
  const file = languageFile(language, 'themes/names.json');
  const names = Object.entries(existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {});
  const isSound = ([name, shown]) =>
    themes.some((theme) => theme.name === name) && /^.{2,40}$/.exec(shown)?.[0] === shown;
  expect(names.filter((entry) => !isSound(entry))).toEqual([]);
});

it.each(['films', 'video games', 'tv and anime', 'myths and legends', 'space', 'idioms'])(
  '%s has 200 entries',
  (name) => {
    const theme = themesFor('en').find((one) => one.name === name);
    expect(parseTheme(theme, textOf(theme)).length).toBeGreaterThanOrEqual(200);
  },
);

it('finds what is wrong with a theme', () => {
  const lines = [
    '# A comment',
    'Star Wars | | science fiction | A farm boy joins a rebellion',
    'Starwars | | science fiction | Rebels blow up a huge station',
    'R2-D2 | | science fiction | A beeping droid',
    'Frozen | tricky | animation | Two royal sisters',
    'Toy Story | | animation | A story of a cowboy doll',
    'Jaws | | | A shark',
    'Coco | | animation |',
    'Shrek | | animation | An ogre who says fuck',
  ];
  expect(themeProblems({ name: 'films', language: 'en' }, lines.join('\n'))).toEqual([
    'R2-D2 cannot be played',
    'Frozen has an unknown difficulty',
    'starwars is played by the same keys as another',
    'toy story is given away: A … of a cowboy doll',
    'jaws has no topic',
    'coco has no clue',
    'shrek is caught by the block list, or its topic or clue is',
  ]);
});

it("keeps a theme's topics as they were written, and any difficulty that it gives", () => {
  const [entry] = parseTheme(
    { name: 'countries', language: 'de' },
    '# Länder\r\nÖsterreich | hard | Europa | Alpen\r\n',
  );
  expect(entry).toEqual({
    word: 'österreich',
    spelling: 'Österreich',
    difficulty: 'hard',
    category: 'countries',
    topic: 'Europa',
    meaning: 'Alpen',
  });
});

it('estimates difficulties that seldom contradict the measured ones', async () => {
  const { entries } = await loadAnswers(undefined, 'de');
  const estimated = withDifficulties(
    entries.map((entry) => ({ ...entry, difficulty: null })),
    alphabetOf('de'),
  );
  const gaps = entries.map(({ difficulty }, n) =>
    Math.abs(DIFFICULTIES.indexOf(difficulty) - DIFFICULTIES.indexOf(estimated[n].difficulty)),
  );
  const shareOf = (gap) => gaps.filter((one) => one === gap).length / gaps.length;
  // By chance, a third would agree, and two in nine be opposite.
  expect(shareOf(0)).toBeGreaterThan(0.45);
  expect(shareOf(2)).toBeLessThan(0.12);
});

import { TOPICS, type PartOfSpeech, type WordNet } from './wordnet.js';

// Irregular forms that WordNet also lists as lemmas, and that no suffix gives away.
const IRREGULAR = new Set(
  `beaten been best better blown born borne bound broke broken built burnt chosen done drawn driven drunk fallen
  forbidden forgotten found given gone grown held hidden kept known laid least lost made paid said seen sent shaken
  shod shown slain sold sought spent spoken stolen struck stuck sung sworn taken teeth thrown torn woke worn worse
  worst woven written`.split(/\s+/),
);
const THINGS = [TOPICS.artifact, TOPICS.food, TOPICS.animal, TOPICS.plant];
const USES_OF_A_NOUN_IN_ITS_OWN_RIGHT = 5;
const PASTIME = /\b(sport|game)\b/;

/** Whether a lemma is better known as a form of another: `walked` and `arms`, but not `ceiling` or `scissors`. */
export function isInflection(word: string, wordNet: WordNet): boolean {
  const sensesAs = (lemma: string, part: PartOfSpeech) =>
    wordNet.get(lemma)?.filter((sense) => sense.partOfSpeech === part && !sense.proper) ?? [];
  const comesFrom = (part: PartOfSpeech, suffix: string) =>
    stems(word, suffix).some((stem) => sensesAs(stem, part).length > 0);

  const nouns = sensesAs(word, 'n');
  const namesAThing = nouns.some((sense) => sense.number === 1 && THINGS.includes(sense.topic));

  if (IRREGULAR.has(word)) return true;
  if (/[^isu]s$/.test(word) && !word.endsWith('ics')) {
    const isForm = (['n', 'v'] as const).some(
      (part) => sensesAs(word.slice(0, -1), part).length > 0 || comesFrom(part, 'es'),
    );
    return isForm && !namesAThing;
  }
  if (comesFrom('v', 'ed')) return !word.endsWith('eed') && sensesAs(word, 'v').length === 0;
  if (comesFrom('v', 'ing')) {
    const standsAlone = nouns.some(({ uses, gloss }) => uses >= USES_OF_A_NOUN_IN_ITS_OWN_RIGHT || PASTIME.test(gloss));
    return !namesAThing && !standsAlone;
  }
  return (comesFrom('a', 'er') || comesFrom('a', 'est')) && nouns.length + sensesAs(word, 'v').length === 0;
}

/** The spellings that could have taken the suffix: `hop` or `hope`, `stop` for `stopped`, `try` for `tried`. */
function stems(word: string, suffix: string): string[] {
  if (!word.endsWith(suffix)) return [];
  const stem = word.slice(0, -suffix.length);
  if (!/[aeiouy]/.test(stem)) return [];
  return [stem, `${stem}e`, stem.replace(/(.)\1$/, '$1'), stem.replace(/i$/, 'y'), stem.replace(/y$/, 'ie')];
}

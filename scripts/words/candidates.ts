import { MAX_WORD_LENGTH } from '../../src/rules/alphabet.js';
import { isInflection } from './inflections.js';
import { cutGloss } from './meaning.js';
import { profanities, scowlSizes, subtitleRanks } from './sources.js';
import { TOPICS, type Sense, type WordNet } from './wordnet.js';

const MIN_WORD_LENGTH = 4;
const CANDIDATE_COUNT = 8400;
const LARGEST_SCOWL_SIZE = 55;
const UNRANKED = 90_000;

// Everyone knows a walrus or a spatula, though films seldom mention them: such words count as this many times commoner.
const TOPIC_BOOSTS = new Map([
  [TOPICS.animal, 3.5],
  [TOPICS.food, 3.5],
  [TOPICS.plant, 3.5],
  [TOPICS.artifact, 2],
  [TOPICS.object, 2],
  [TOPICS.body, 1.5],
  [TOPICS.feeling, 1.5],
]);
const ADVERB_BOOST = 0.1;
// The smaller categories have no topic of their own in WordNet, so they are found by their definitions.
const SMALL_CATEGORY = /\b(musical|(percussion|stringed|wind) instrument|sport|game|tool|garment|glove|hat|polygon)\b/;
const SMALL_CATEGORY_BOOST = 4;

export const hasPlayableLength = (word: string): boolean =>
  word.length >= MIN_WORD_LENGTH && word.length <= MAX_WORD_LENGTH;

/** The familiar lemmas that are worth reading, in alphabetical order. */
export function findCandidates(wordNet: WordNet): string[] {
  const ranks = subtitleRanks();
  const profane = profanities();
  const scored: { word: string; rarity: number }[] = [];
  for (const [word, size] of scowlSizes()) {
    const senses = wordNet.get(word)?.filter((sense) => !sense.proper) ?? [];
    if (size > LARGEST_SCOWL_SIZE || senses.length === 0 || !hasPlayableLength(word)) continue;
    if (profane.has(word) || isInflection(word, wordNet)) continue;
    scored.push({ word, rarity: ((ranks.get(word) ?? UNRANKED) * sizePenalty(size)) / boost(senses) });
  }
  return scored
    .sort((a, b) => a.rarity - b.rarity)
    .slice(0, CANDIDATE_COUNT)
    .map(({ word }) => word)
    .sort();
}

/** A form that is frequent in subtitles but rare in SCOWL is usually someone's name. */
function sizePenalty(size: number): number {
  if (size <= 20) return 0.7;
  return size <= 40 ? 1 : 1.4;
}

function boost(senses: readonly Sense[]): number {
  if (senses.every((sense) => sense.partOfSpeech === 'r')) return ADVERB_BOOST;
  const leading = senses.filter((sense) => sense.partOfSpeech === 'n' && sense.number <= 2);
  if (leading.some((sense) => SMALL_CATEGORY.test(cutGloss(sense.gloss)))) return SMALL_CATEGORY_BOOST;
  return Math.max(1, ...leading.map((sense) => TOPIC_BOOSTS.get(sense.topic) ?? 1));
}

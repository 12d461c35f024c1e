// The games on a word or a phrase that a member supplies.
import { alphabetOf } from '../languages/language.js';
import { type Alphabet, fold, readWord, spellingOf, unquoted } from '../rules/alphabet.js';
import { type Phrase, readPhrase, strikesFor } from '../rules/digits.js';
import { type FormMode, modeOf, type ModeWith } from '../rules/modes.js';
import { type Actor, kindOf } from '../rules/place.js';
import { isRefusal, type Refusal } from '../rules/refusal.js';
import { NO_OPTIONS, openRound, type Round, slotFor, type Terms, type Word, written } from '../rules/round.js';
import { type PlayedWord, playWord } from '../solver/play.js';
import { Blocklist, wordsOf } from '../words/blocklist.js';
import { loadSolver } from '../words/solvers.js';
import type { Games } from './games.js';
import { supplyGate } from './moderation.js';
import { keepLanguage, placeLanguage } from './place-language.js';
import { holderOf } from './slots.js';
import { beginRound, following, newId, originOf } from './start.js';

/** What a member typed into a form, and what opened it. */
export interface Supplied {
  readonly text: string;
  readonly clue: string;
  readonly strikes: number | null;
  readonly language: string | null;
  /** The round whose Play again was tapped. */
  readonly previousId: string | null;
  /** The one person whom a word is for. */
  readonly addresseeId: string | null;
}

export const needsOthers = ({ placeId }: Actor, mode: FormMode): boolean =>
  modeOf({ mode }).guessers === 'others' && !kindOf(placeId).shared;

/** Why filling in this mode's form would be in vain, if it would. */
export async function obstacleTo(
  games: Games,
  actor: Actor,
  mode: FormMode,
  addresseeId: string | null,
): Promise<Refusal | null> {
  const refusal = await supplyGate(games, actor, []);
  const slot = slotFor({ ...originOf(actor), mode, addresseeId });
  if (refusal || !slot) return refusal;
  return (await holderOf(games, slot, actor.at)) && slotTaken(addresseeId);
}

const slotTaken = (addresseeId: string | null): Refusal => ({ refused: addresseeId ? 'word-waiting' : 'channel-busy' });

async function readSecret(games: Games, actor: Actor, { text, clue, strikes, language: asked }: Supplied) {
  const language = asked ?? (await placeLanguage(games, actor));
  for (const [part, refused] of [
    [text, 'blocked-word'],
    [clue, 'blocked-clue'],
  ] as const) {
    const refusal = await supplyGate(games, actor, [part], language);
    if (refusal) return refusal.refused === 'blocked-text' ? ({ refused } satisfies Refusal) : refusal;
  }
  const alphabet = alphabetOf(language);
  const typed = unquoted(text) || text;
  const read = readWord(typed, alphabet);
  if ('problem' in read) return { refused: 'unusable-word', problem: read.problem, language } satisfies Refusal;
  if (read.word.length === 1) return { refused: 'one-letter' } satisfies Refusal;
  const maxStrikes = strikes ?? (await games.store.places.settings(actor.placeId)).strikes;
  return { secret: read.word, spelling: spellingOf(typed, read.word), alphabet, maxStrikes };
}

/** A short word is often part of a longer one by chance. */
function givesAway(clue: string, word: string, alphabet: Alphabet): boolean {
  const isPart = word.length > 3 && wordsOf(clue, alphabet).some((other) => other.includes(fold(word, alphabet)));
  return isPart || new Blocklist(alphabet).add([word]).isIn(clue);
}

async function setRound(
  games: Games,
  setter: Actor,
  { previousId, addresseeId }: Supplied,
  terms: Terms & Word & { maxStrikes: number },
): Promise<Round | Refusal> {
  await games.store.members.remember(setter);
  const series = following(previousId ? await games.store.rounds.find(previousId) : null);
  const started = await beginRound(games, setter, openRound({ ...originOf(setter), ...terms, ...series }, setter.at));
  return 'begun' in started ? started.begun : slotTaken(addresseeId);
}

export async function setWord(games: Games, actor: Actor, mode: ModeWith<{ source: 'member' }>, supplied: Supplied) {
  const word = await readSecret(games, actor, supplied);
  if (isRefusal(word)) return word;
  const { clue, strikes, language, addresseeId } = supplied;
  if (givesAway(clue, word.secret, word.alphabet)) return { refused: 'clue-holds-word' } satisfies Refusal;
  const options = { ...NO_OPTIONS, strikes, language };
  return setRound(games, actor, supplied, {
    ...word,
    source: 'member',
    mode,
    clue: clue || null,
    addresseeId,
    options,
  });
}

async function readDigits(games: Games, actor: Actor, text: string): Promise<Phrase | Refusal> {
  const phrase = readPhrase(text);
  return isRefusal(phrase) ? phrase : ((await supplyGate(games, actor, [text])) ?? phrase);
}

export async function setPhrase(games: Games, actor: Actor, mode: ModeWith<{ source: 'phrase' }>, supplied: Supplied) {
  const phrase = await readDigits(games, actor, supplied.text);
  if (isRefusal(phrase)) return phrase;
  const { digits: secret, counts } = phrase;
  const maxStrikes = strikesFor(secret);
  if (maxStrikes === 0) return { refused: 'all-ten-digits' } satisfies Refusal;
  const word = { secret, spelling: null, alphabet: alphabetOf(await placeLanguage(games, actor)) };
  return setRound(games, actor, supplied, { ...word, source: 'phrase', mode, counts, maxStrikes });
}

export interface ComputerGame extends PlayedWord {
  readonly word: string;
  readonly language: string;
  readonly maxStrikes: number;
  readonly inDictionary: boolean;
}

export async function faceComputer(games: Games, actor: Actor, supplied: Supplied): Promise<ComputerGame | Refusal> {
  const word = await readSecret(games, actor, supplied);
  if (isRefusal(word)) return word;
  const { language } = word.alphabet;
  const solver = await loadSolver(language);
  const game = await playWord(solver, word, word.maxStrikes);
  const inDictionary = solver.knows(word);
  if (inDictionary) await games.store.members.countComputerGame(actor, !game.won);
  games.onPlay(actor.placeId);
  await keepLanguage(games, actor, supplied.language);
  return { ...game, word: written(word), language, maxStrikes: word.maxStrikes, inDictionary };
}

/** A phrase for the computer to play, as it is stored for Play it again. */
export interface KeptPhrase extends Phrase {
  readonly id: string;
  readonly authorId: string;
  readonly text: string;
}

export async function keepPhrase(games: Games, actor: Actor, typed: string): Promise<KeptPhrase | Refusal> {
  // PostgreSQL refuses NUL in text.
  const text = typed.replaceAll('\0', ' ');
  const phrase = await readDigits(games, actor, text);
  if (isRefusal(phrase)) return phrase;
  await games.store.members.remember(actor);
  games.onPlay(actor.placeId);
  await keepLanguage(games, actor, null);
  const { id: authorId, placeId, at } = actor;
  return { ...phrase, ...(await games.store.phrases.add({ id: newId(at), placeId, authorId, text })) };
}

/** Whoever plays it again posts it again, so it has to pass the gate as it is now. */
export async function recallPhrase(games: Games, actor: Actor, id: string): Promise<KeptPhrase | Refusal> {
  const kept = await games.store.phrases.find(id);
  if (!kept) return { refused: 'phrase-gone' };
  const phrase = await readDigits(games, actor, kept.text);
  return isRefusal(phrase) ? phrase : { ...phrase, ...kept };
}

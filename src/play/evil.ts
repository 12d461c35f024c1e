// A round whose word changes to dodge each guess.
import { dodge, hadRoomToDodge } from '../rules/evil.js';
import { modeOf } from '../rules/modes.js';
import { factsOf, gameOf, type Round } from '../rules/round.js';
import type { Entry } from '../rules/word.js';
import { ownBlocklist } from '../words/blocklist.js';
import { corrected } from './corrections.js';
import type { Games } from './games.js';

async function isOnOwnList({ store }: Games, round: Round): Promise<boolean> {
  const { category } = factsOf(round);
  return category !== null && store.wordLists.has(round.placeId, category);
}

/** The words that a round's own may be swapped for. */
export async function rivalsOf(games: Games, round: Round): Promise<readonly Entry[]> {
  if (!modeOf(round).wordChanges || round.source !== 'pool') return [];
  const { placeId, alphabet, facts } = round;
  const listed = await games.words.rivals(placeId, {
    category: facts.category,
    difficulty: round.options.difficulty,
    language: alphabet.language,
    length: round.secret.length,
    meaning: round.hinted ? facts.meaning : null,
  });
  // A correction is of the words that all servers share, and leaves a server's own list alone.
  const alike = (await isOnOwnList(games, round)) ? listed : await corrected(games, placeId, alphabet.language, listed);
  const settings = await games.store.places.settings(placeId);
  const blocked = settings.blockedWords.length > 0 && ownBlocklist(settings, alphabet.language);
  return blocked ? alike.filter(({ word }) => !blocked.has(word)) : alike;
}

/** Whether its word was meant to change and hardly could. As with rank, whoever brings a list vouches for it. */
export async function wasCornered(games: Games, round: Round): Promise<boolean> {
  if (!modeOf(round).wordChanges || !games.words.areBuiltIn || (await isOnOwnList(games, round))) return false;
  const words = (await rivalsOf(games, round)).map(({ word }) => word);
  return !hadRoomToDodge(words, round);
}

/** The round with the secret that this guess is played against, which differs only where the word changes. */
export async function withWordFor(games: Games, round: Round, guess: string): Promise<Round> {
  const rivals = await rivalsOf(games, round);
  if (rivals.length === 0 || round.source !== 'pool') return round;
  const words = rivals.map(({ word }) => word);
  const secret = dodge(words, gameOf(round), guess, games.random);
  const entry = rivals.find(({ word }) => word === secret);
  if (!entry) return round;
  const { spelling, meaning, difficulty } = entry;
  return { ...round, secret, spelling, facts: { ...round.facts, meaning, difficulty } };
}

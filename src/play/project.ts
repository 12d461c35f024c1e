import { isHit, maskOf } from '../rules/engine.js';
import { offersHint } from '../rules/guess.js';
import { gameOf, type Round } from '../rules/round.js';
import type { Board } from '../views/board-state.js';
import { conceal } from '../words/hint.js';

/** Whether a round's word may be shown. For a racer who did not find it, that depends on the race. */
export function isRevealed(round: Round, race: Round | null): boolean {
  if (round.status === 'open' || round.status === 'cancelled') return false;
  return round.mode !== 'racer' || round.status === 'won' || race?.status === 'closed';
}

/** Strips a round down to what its players may know. */
export function project(round: Round, race: Round | null = null): Board {
  const { secret, meaning, moves, category, difficulty } = round;
  const open = round.status === 'open';
  return {
    id: round.id,
    version: round.version,
    mode: round.mode,
    status: round.status,
    guildId: round.guildId,
    starterId: round.starterId,
    position: round.position,
    day: round.day,
    clue: round.clue,
    counts: round.counts,
    ranked: round.ranked,
    hinted: round.hinted,
    maxStrikes: round.maxStrikes,
    deadline: round.deadline,
    asked: round.asked,
    // The category "food" would give away the word "food", and an evil round's difficulty changes with its word.
    category: open && category?.includes(secret) ? null : category,
    difficulty: open && round.mode === 'evil' ? null : difficulty,
    mask: maskOf(gameOf(round)),
    guesses: moves.map(({ guess, playerId }) => ({ guess, playerId, hit: isHit(secret, guess) })),
    offersHint: offersHint(round),
    hint: open && round.hinted && meaning ? conceal(meaning, secret) : null,
    answer: isRevealed(round, race) ? { word: secret, meaning } : null,
  };
}

import { readMoves } from '../../src/rules/guess.js';
import { modeOf } from '../../src/rules/modes.js';
import { NO_OPTIONS, openRound, withMove } from '../../src/rules/round.js';
import { alphabet } from '../support/english.js';

export function newRound(secret, { mode = 'together', difficulty = null, ...more } = {}) {
  const facts = { meaning: null, category: null, difficulty, ranked: true };
  const terms = { mode, source: modeOf({ mode }).source, facts, options: NO_OPTIONS };
  const origin = { id: 'r', placeId: '1', channelId: 'c', starterId: 'ada' };
  return openRound({ ...origin, ...terms, secret, spelling: null, alphabet, maxStrikes: 6, ...more }, 0);
}

/** Plays `[player, keys, time]` turns, and throws on a refusal. */
export function played(round, ...turns) {
  for (const [playerId, texts, at = 0] of turns) {
    for (const text of texts) {
      const moves = readMoves(round, { text, playerId, at }, false);
      if ('refused' in moves) throw new Error(`${playerId} was refused ${text}: ${moves.refused}`);
      round = moves.reduce(withMove, round);
    }
  }
  return round;
}

import { readMove } from '../../src/rules/guess.js';
import { openRound, withMove } from '../../src/rules/round.js';

export const newRound = (secret, more) =>
  openRound(
    { id: 'r', mode: 'together', guildId: 'g', channelId: 'c', starterId: 'ada', secret, maxStrikes: 6, ...more },
    0,
  );

/** Plays `[player, keys, time]` turns, and throws on a refusal. */
export function played(round, ...turns) {
  for (const [playerId, texts, at = 0] of turns) {
    for (const text of texts) {
      const move = readMove(round, { text, playerId, at }, false);
      if ('refused' in move) throw new Error(`${playerId} was refused ${text}: ${move.refused}`);
      round = withMove(round, move);
    }
  }
  return round;
}

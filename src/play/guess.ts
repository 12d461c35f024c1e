import type { Actor } from '../discord/actor.js';
import { isHit } from '../rules/engine.js';
import { readMove } from '../rules/guess.js';
import { isRefusal } from '../rules/refusal.js';
import { withMove } from '../rules/round.js';
import { advance, type Advanced } from './advance.js';
import type { App } from './app.js';
import { dodged } from './evil.js';
import { isBlocked } from './gates.js';

/** Plays a key or a whole word, however it came: by a tap, a form or /guess. */
export async function guess(app: App, player: Actor, roundId: string, text: string): Promise<Advanced | null> {
  const settings = await app.store.servers.settings(player.guildId);
  await app.store.members.remember(player);
  return advance(app, roundId, async (round) => {
    const move = readMove(round, { text, playerId: player.id, at: app.now() }, settings.turns);
    if (isRefusal(move)) return move;
    // A wrong word stays on the board for all to read.
    const wrongWord = move.guess.length > 1 && !isHit(round.secret, move.guess);
    if (wrongWord && isBlocked(move.guess, settings)) return { refused: 'offensive' };
    return { round: withMove(round.mode === 'evil' ? await dodged(app, round, move.guess) : round, move) };
  });
}

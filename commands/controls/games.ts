// Starts a game by its name, for a command or a button of the menu.
import { startContest } from '../../src/contests/start.js';
import { note, type Reply } from '../../src/discord/reply.js';
import { startRound } from '../../src/play/start.js';
import { isOpenKind } from '../../src/rules/contests/contest.js';
import { isFormMode, takesFrom } from '../../src/rules/modes.js';
import type { Options } from '../../src/rules/round.js';
import type { Context } from '../context.js';
import { askForSecret, NO_REQUEST } from './secret.js';
import { type Asked, showStart } from './starts.js';

const FOR_DRAWN_WORDS = ['difficulty', 'category', 'prompt', 'from'];

export async function startGame(context: Context, asked: Asked, options: Options): Promise<Reply> {
  const { app, actor, t } = context;
  const { mode, names } = asked;
  if (isFormMode(mode)) {
    const ignored = names.filter((name) => FOR_DRAWN_WORDS.includes(name));
    return askForSecret(context, {
      ...NO_REQUEST,
      mode,
      strikes: options.strikes,
      language: options.language,
      ignored,
    });
  }
  if (isOpenKind(mode) || mode === 'tournament')
    return showStart(context, await startContest(app, actor, mode, options), asked);
  if (!takesFrom('pool', mode)) return note(t('notes.apology.unknown'));
  return showStart(context, await startRound(app, actor, { mode, options, previous: null }), asked);
}

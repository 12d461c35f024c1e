// The replies that several controls share.
import { draw, sentencesFor } from '../../src/boards/draw.js';
import { isOnlyForOne, postBoard, showLater, syncBoards } from '../../src/boards/posting.js';
import type { ControlInteraction } from '../../src/discord/handlers.js';
import { type Afterwards, type Message, note, type Reply } from '../../src/discord/reply.js';
import type { Started } from '../../src/play/start.js';
import { isStage, isTakenDown, optionsOf, type Session } from '../../src/rules/contest.js';
import { isRefusal, type Refusal } from '../../src/rules/refusal.js';
import { factsOf, isPrivate, written } from '../../src/rules/round.js';
import type { Credit } from '../../src/rules/scoring.js';
import { goneBoard } from '../../src/views/board.js';
import { explain, ignoredOptions, notWiped } from '../../src/views/notes.js';
import { lines } from '../../src/views/parts.js';
import { plain } from '../../src/views/text.js';
import { type Context, refuse } from '../context.js';

const JUST_BEGUN_MS = 30_000;

/** A board that still offered these was out of date. */
const OUT_OF_DATE: readonly Refusal['refused'][] = ['over', 'repeat', 'hint-used'];

interface Change {
  readonly session: Session;
  readonly refusal?: Refusal | null;
  readonly credits?: Credit[];
}

/** Redraws the board that was tapped, and then the session's others. */
export async function redraw(
  { app, actor, t }: Context,
  { session, credits }: Change,
  aside?: Message,
): Promise<Reply> {
  const message = await draw(app, session, credits);
  const afterwards: Afterwards = async (shownId, tell) => {
    const unchanged = await syncBoards(app, session, shownId, message);
    if (isTakenDown(session) && actor.isModerator && unchanged.length > 0) await tell(notWiped(t, session, unchanged));
  };
  return { kind: 'update', message, note: aside, afterwards, ifUndelivered: () => showLater(app, session) };
}

/** Answers the use of a board's control with the board redrawn, and with a private note if it was refused. */
export function answerTap(
  interaction: ControlInteraction,
  context: Context,
  change: Change | null,
): Reply | Promise<Reply> {
  const { t } = context;
  if (!change) return { kind: 'update', message: goneBoard(t), note: { content: t('refusals.gone') } };
  const { refusal } = change;
  if (!refusal) return redraw(context, change);
  // A menu goes on showing its last choice until it is redrawn.
  const redraws = refusal.refused !== 'not-yours' && (!interaction.isButton() || OUT_OF_DATE.includes(refusal.refused));
  return redraws ? redraw(context, change, { content: explain(t, refusal) }) : refuse(context, refusal);
}

/** A private board is out of reach by the time that it expires, so its owner hears of the loss with the next one. */
async function missedLoss({ app, t }: Context, session: Session): Promise<string | null> {
  const expired = !isStage(session) && isPrivate(session) ? await app.store.rounds.expiredBefore(session) : null;
  return expired && factsOf(expired).ranked ? t('notes.expiredAsLoss', { word: plain(written(expired)) }) : null;
}

/** A server's own list, and the operator's words, come in one language only. */
function otherLanguage({ t }: Context, session: Session): string | null {
  const { language } = session.alphabet;
  return (optionsOf(session).language ?? language) === language ? null : t('notes.ignored.language', { language });
}

/** Posts a new session's board, or brings back the one that was in its way. `asked` is what a command gave. */
export async function showStart(
  context: Context,
  started: Started | Refusal,
  asked?: { mode: string; names: readonly string[] },
): Promise<Reply> {
  const { app, actor, t } = context;
  if (isRefusal(started)) return refuse(context, started);
  const { session, isNew } = started;
  if (isNew) {
    const content = asked && lines(await missedLoss(context, session), otherLanguage(context, session));
    return postBoard(app, session, await draw(app, session), content ? { content } : undefined);
  }

  // Half a crowd taps Play again, and the board should not jump for each of them.
  if (!asked && !isOnlyForOne(session) && actor.at - session.startedAt < JUST_BEGUN_MS)
    return note(t('notes.justBegun'));
  const running = isStage(session) ? session.contest.kind : session.mode;
  const ignored = asked?.names.filter((name) => name !== 'mode' || asked.mode !== running) ?? [];
  const board = { ...(await draw(app, session)), content: sentencesFor(session)('notes.running') };
  return postBoard(app, session, board, ignoredOptions(t, 'running', ignored));
}

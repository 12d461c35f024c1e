// The replies to a tap that changes a board.
import { draw } from '../../src/boards/draw.js';
import { refreshTally, showLater, syncBoards } from '../../src/boards/posting.js';
import type { ControlInteraction } from '../../src/discord/handlers.js';
import type { Afterwards, Message, Reply } from '../../src/discord/reply.js';
import { isStage, isTakenDown, type Session } from '../../src/rules/contest.js';
import { modeOf } from '../../src/rules/modes.js';
import type { Refusal } from '../../src/rules/refusal.js';
import type { Credit } from '../../src/rules/scoring.js';
import { goneBoard } from '../../src/views/board.js';
import { explain, notWiped } from '../../src/views/notes.js';
import { type Context, refuse } from '../context.js';

/** So many votes of a count each redraw the board. After them it is redrawn at a pace that no crowd can raise. */
const VOTES_SHOWN_AT_ONCE = 5;

/** A board that still offered these was out of date. */
const OUT_OF_DATE: readonly Refusal['refused'][] = ['over', 'repeat', 'hint-used'];

interface Change {
  readonly session: Session;
  readonly refusal?: Refusal | null;
  readonly credits?: Credit[];
  readonly vote?: string;
}

/** Redraws the board that was tapped, and then the session's others. */
export async function redraw(
  { app, actor, t }: Context,
  { session, credits }: Change,
  aside?: Message,
  more?: Afterwards,
): Promise<Reply> {
  const message = await draw(app, session, credits);
  const afterwards: Afterwards = async (shown, tell) => {
    const unchanged = await syncBoards(app, session, shown, message);
    await more?.(shown, tell);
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
  const { app, t } = context;
  if (!change) return { kind: 'update', message: goneBoard(t), note: { content: t('refusals.gone') } };
  const { session, refusal, vote } = change;
  // Late votes come in crowds too.
  if (!isStage(session) && modeOf(session).votes && (vote || refusal)) {
    const count = `${session.id}:${session.version}`;
    const shown = (app.votesShown.get(count) ?? 0) + 1;
    app.votesShown.set(count, shown);
    if (shown > VOTES_SHOWN_AT_ONCE)
      return refusal ? refuse(context, refusal) : { kind: 'silent', afterwards: () => refreshTally(app, session) };
  }
  if (!refusal) return redraw(context, change);
  // A menu goes on showing its last choice until it is redrawn.
  const redraws = refusal.refused !== 'not-yours' && (!interaction.isButton() || OUT_OF_DATE.includes(refusal.refused));
  return redraws ? redraw(context, change, { content: explain(t, refusal) }) : refuse(context, refusal);
}

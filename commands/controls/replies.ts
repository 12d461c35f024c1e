// The replies to a tap that changes a board or a card.
import { type Display, showLater, syncMessages } from '../../src/boards/display.js';
import { boardOf, refreshBoard } from '../../src/boards/posting.js';
import { cardOf } from '../../src/contests/cards.js';
import type { StageChange } from '../../src/contests/stages.js';
import type { ControlInteraction } from '../../src/discord/handlers.js';
import type { Afterwards, Message, Reply } from '../../src/discord/reply.js';
import type { RoundChange } from '../../src/play/rounds.js';
import { modeOf } from '../../src/rules/modes.js';
import type { Refusal } from '../../src/rules/refusal.js';
import { isTakenDown, type Round } from '../../src/rules/round.js';
import { goneBoard } from '../../src/views/board.js';
import { notWiped } from '../../src/views/notes.js';
import { aboutRound, type Context, refuse } from '../context.js';
import { narrate } from './narration.js';
import { refusalNote } from './refusals.js';

/** So many votes of a count each redraw the board. After them it is redrawn at a pace that no crowd can raise. */
const VOTES_SHOWN_AT_ONCE = 5;

/** A board that still offered these was out of date. */
const OUT_OF_DATE: readonly Refusal['refused'][] = ['over', 'repeat', 'hint-used'];

/** Work that follows a redraw. `unreached` are the session's other messages that could not be brought up to date. */
type Then = (tell: Parameters<Afterwards>[1], unreached: readonly string[]) => Promise<unknown>;

/** Redraws the message that was tapped, and then the session's others. */
export async function redraw({ app }: Context, display: Display, aside?: Message, then?: Then): Promise<Reply> {
  const message = await display.draw();
  const afterwards: Afterwards = async (shown, tell) => {
    const unreached = await syncMessages(app, display, shown, message);
    await then?.(tell, unreached);
  };
  return { kind: 'update', message, note: aside, afterwards, ifUndelivered: () => showLater(app, display) };
}

/** Answers a tap with its message redrawn, and with a private note if it was refused. */
function answerTap(
  interaction: ControlInteraction,
  context: Context,
  display: Display,
  refusal: Refusal | null,
  then?: Then,
): Reply | Promise<Reply> {
  if (!refusal) return redraw(context, display, undefined, then);
  // A menu goes on showing its last choice until it is redrawn.
  const redraws = refusal.refused !== 'not-yours' && (!interaction.isButton() || OUT_OF_DATE.includes(refusal.refused));
  return redraws ? redraw(context, display, refusalNote(context.t, refusal), then) : refuse(context, refusal);
}

const answerGone = ({ t }: Context): Reply => ({
  kind: 'update',
  message: goneBoard(t),
  note: refusalNote(t, { refused: 'gone' }),
});

/** For a vote whose reply draws no board. */
export const showVoteSoon =
  (context: Context, round: Round): Afterwards =>
  (_shown, tell) => {
    refreshBoard(context.app, round);
    return narrate(context, boardOf(context.app, round).inWords, tell);
  };

export function answerOnBoard(
  interaction: ControlInteraction,
  given: Context,
  change: RoundChange | null,
): Reply | Promise<Reply> {
  const context = aboutRound(given, change?.round);
  const { app, actor, t } = context;
  if (!change) return answerGone(context);
  const { round, refusal, credits, vote } = change;
  // Refused votes are counted too, since a crowd can be late for a count all at once.
  if (modeOf(round).takesVotes && (vote || refusal)) {
    const count = `${round.id}:${round.version}`;
    const shown = (app.votesShown.get(count) ?? 0) + 1;
    app.votesShown.set(count, shown);
    if (shown > VOTES_SHOWN_AT_ONCE)
      return refusal ? refuse(context, refusal) : { kind: 'silent', afterwards: showVoteSoon(context, round) };
  }
  return answerTap(interaction, context, boardOf(app, round, credits), refusal, async (tell, unreached) => {
    if (isTakenDown(round) && actor.isModerator && unreached.length > 0) await tell(notWiped(t, round, unreached));
  });
}

export const answerOnCard = (interaction: ControlInteraction, context: Context, change: StageChange | null) =>
  change ? answerTap(interaction, context, cardOf(context.app, change.stage), change.refusal) : answerGone(context);

// The controls of duels and tournaments. Each names its contest, and acts on whichever stage is the newest.
import { sentencesFor } from '../../src/boards/display.js';
import { tellBoard } from '../../src/boards/posting.js';
import { adoptCard, cardOf } from '../../src/contests/cards.js';
import { join } from '../../src/contests/entrants.js';
import {
  acceptOffer,
  beginStage,
  callOffContest,
  currentStage,
  declineOffer,
  enterLobby,
  leaveLobby,
  type Step,
} from '../../src/contests/seats.js';
import type { StageChange } from '../../src/contests/stages.js';
import { offer, startContest } from '../../src/contests/start.js';
import { CONTEST_IDS } from '../../src/contests/views/ids.js';
import { confirmCallOff } from '../../src/contests/views/seats.js';
import type { CustomId } from '../../src/discord/custom-id.js';
import type { ControlInteraction } from '../../src/discord/handlers.js';
import { type Reply, update } from '../../src/discord/reply.js';
import { contestOf, type ContestKind } from '../../src/rules/contests/contest.js';
import { callOff, seatOf } from '../../src/rules/contests/entry.js';
import { isOpen, stageIdAt } from '../../src/rules/contests/stage.js';
import { isRefusal, type Refusal } from '../../src/rules/refusal.js';
import type { Options } from '../../src/rules/round.js';
import { type Context, control, refuse } from '../context.js';
import { refusalNote } from './refusals.js';
import { dealBoard } from './race.js';
import { answerOnCard, redraw } from './replies.js';
import { showStart } from './starts.js';

/** After this long, a challenger may have looked away from their offer. */
const LOOKED_AWAY_MS = 30_000;

export async function showOffer(
  context: Context,
  kind: ContestKind,
  options: Options,
  rivalId: string | null,
): Promise<Reply> {
  const { app, actor } = context;
  const started = await offer(app, actor, kind, options, rivalId);
  const running = 'running' in started ? await app.store.stages.find(started.running.id) : null;
  // Their own earlier offer stands, whomever they have named now.
  const isIgnored = rivalId && running?.phase === 'gathering' && running.contest.hostId === actor.id;
  return showStart(context, started, { mode: kind, names: isIgnored ? ['member'] : [], forId: rivalId });
}

const refusalOf = ({ refusal }: StageChange): Refusal | null =>
  refusal?.refused === 'over' ? { refused: 'contest-over' } : refusal;

/** A card that offered a step which is refused as too late was out of date, so it is redrawn. */
function answer(interaction: ControlInteraction, context: Context, change: StageChange | null): Reply | Promise<Reply> {
  const refusal = change && refusalOf(change);
  const isLate = refusal && ['contest-over', 'already-begun', 'entries-closed'].includes(refusal.refused);
  if (!change || !isLate) return answerOnCard(interaction, context, change);
  return redraw(context, cardOf(context.app, change.stage), refusalNote(context.t, refusal));
}

const stepControl = (id: CustomId<{ contestId: string }>, step: Step) =>
  control(id, async (interaction, { contestId }, context) => {
    await adoptCard(context.app, stageIdAt(contestId, 1), interaction.message?.id);
    return answer(interaction, context, await step(context.app, context.actor, contestId));
  });

const accept = control(CONTEST_IDS.accept, async (interaction, { contestId }, context) => {
  const { app, actor } = context;
  const offered = await currentStage(app, contestId, actor.at);
  const change = await acceptOffer(app, actor, contestId);
  const joined = change && !change.refusal && (await join(app, actor, change.stage.id));
  if (!joined || isRefusal(joined)) return answer(interaction, context, change);
  const awayId = offered && actor.at - offered.startedAt > LOOKED_AWAY_MS && offered.contest.hostId;
  return redraw(context, cardOf(app, change.stage), undefined, async (tell) => {
    const t = sentencesFor(change.stage);
    if (awayId) await tell({ content: t('duel.begun', { who: `<@${awayId}>` }), pings: { users: [awayId] } });
    await tellBoard(app, joined.round, tell);
  });
});

/** On the card, where `after` is null, and on any other message that leads to the word after that position. */
const board = control(CONTEST_IDS.board, async (interaction, { contestId, after }, context) => {
  const stage = await currentStage(context.app, contestId, context.actor.at);
  if (!stage) return refuse(context, { refused: 'gone' });
  if (!isOpen(stage)) {
    const refusal = { refused: 'contest-over' } as const;
    return after === null ? answer(interaction, context, { stage, refusal }) : refuse(context, refusal);
  }
  if (after !== null && stage.position <= after) return refuse(context, { refused: 'next-not-begun' });
  return dealBoard(context, stage.id, after === null ? interaction.message?.id : undefined);
});

/** It asks first, unless nobody else has a seat. Redrawing the card also yields a fresh token, which can edit it later. */
const calloff = control(CONTEST_IDS.calloff, async (interaction, { contestId }, context) => {
  const { app, actor, t } = context;
  const stage = await currentStage(app, contestId, actor.at);
  const mayCallOff = stage && isOpen(stage) && !isRefusal(callOff(stage, actor));
  if (mayCallOff && stage.seats.some(({ userId }) => userId !== actor.id))
    return redraw(context, cardOf(app, stage), confirmCallOff(t, stage.contest));
  return answer(interaction, context, await callOffContest(app, actor, contestId));
});

const abandon = control(CONTEST_IDS.abandon, async (_interaction, { contestId }, { app, actor, t }) => {
  const change = await callOffContest(app, actor, contestId);
  const refusal = change ? refusalOf(change) : ({ refused: 'gone' } as const);
  return update(refusal ? refusalNote(t, refusal) : { content: t('seats.calledOff') });
});

/** Anyone opens a new lobby. An offer goes from either player to the other. */
const rematch = control(CONTEST_IDS.rematch, async (_interaction, { contestId }, context) => {
  const { app, actor } = context;
  const stage = await currentStage(app, contestId, actor.at);
  if (!stage) return refuse(context, { refused: 'gone' });
  const { kind, options } = stage.contest;
  if (contestOf({ kind }).pairing?.entry === 'lobby')
    return showStart(context, await startContest(app, actor, kind, options));
  if (!seatOf(stage, actor.id)) return refuse(context, { refused: 'not-seated' });
  return showOffer(context, kind, options, stage.seats.find(({ userId }) => userId !== actor.id)?.userId ?? null);
});

export const seatedControls = [
  accept,
  stepControl(CONTEST_IDS.decline, declineOffer),
  stepControl(CONTEST_IDS.enter, enterLobby),
  stepControl(CONTEST_IDS.leave, leaveLobby),
  stepControl(CONTEST_IDS.begin, beginStage),
  calloff,
  abandon,
  board,
  rematch,
];

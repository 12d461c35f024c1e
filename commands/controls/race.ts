// The controls of a race or a match: on its cards, and on its entrants' boards.
import { addressOf, postDisplay } from '../../src/boards/display.js';
import { boardOf, tellBoard } from '../../src/boards/posting.js';
import { adoptCard, cardOf, postCardAndBoard, refreshCard } from '../../src/contests/cards.js';
import { join as joinStage } from '../../src/contests/entrants.js';
import { holdMatch } from '../../src/contests/pace.js';
import { startPractice } from '../../src/contests/practice.js';
import { reportOn } from '../../src/contests/report.js';
import { finish as finishStage, stageAt } from '../../src/contests/stages.js';
import { startNextWord } from '../../src/contests/start.js';
import { CONTEST_IDS } from '../../src/contests/views/ids.js';
import { asUpload, note, type Reply } from '../../src/discord/reply.js';
import { isHostOrModerator, notTheHost, stageCount } from '../../src/rules/contests/contest.js';
import { holdsNextWord, notYet } from '../../src/rules/contests/pace.js';
import { isOpen, stageIdAt } from '../../src/rules/contests/stage.js';
import { isRefusal } from '../../src/rules/refusal.js';
import { type Context, control, inFileQueue, refuse } from '../context.js';
import { refusalNote } from './refusals.js';
import { answerOnCard, redraw } from './replies.js';
import { showStart } from './starts.js';

/** Beyond a stage's deadline, the time that it takes to show the result. */
const SHOWING_MS = 60_000;

/**
 * Answers with the person's own board. Where the bot does not reach the channel, a card can be edited only for a while
 * after a tap that drew it. If that would not last until the stage's end, this tap draws the card, and the board follows.
 */
export async function dealBoard(context: Context, stageId: string, cardId: string | undefined): Promise<Reply> {
  const { app, actor, t } = context;
  const joined = await joinStage(app, actor, stageId);
  const stage = await app.store.stages.find(stageId);
  const card = stage && cardOf(app, stage);
  const neededMs = stage && isOpen(stage) ? stage.deadline - actor.at + SHOWING_MS : 0;
  const isSlipping = (id: string): boolean => !!card && !app.messages.canKeepUp(addressOf(app, card, id), neededMs);
  if (card && cardId && isSlipping(cardId)) {
    if (isRefusal(joined)) return redraw(context, card, refusalNote(t, joined));
    return redraw(context, card, undefined, (tell) => tellBoard(app, joined.round, tell));
  }
  if (isRefusal(joined)) return refuse(context, joined);
  // A tap on one's own board cannot redraw the card, so it posts a new one.
  const untappedId = !cardId && joined.isNew && stage?.messageId;
  if (untappedId && isSlipping(untappedId) && app.messages.claimToReplace(untappedId))
    return postCardAndBoard(app, stage, joined.round);
  if (joined.isNew) refreshCard(app, stageId);
  const board = boardOf(app, joined.round);
  return postDisplay(app, board, await board.draw());
}

const join = control(CONTEST_IDS.join, async ({ message }, { stageId }, context) => {
  await adoptCard(context.app, stageId, message?.id);
  return dealBoard(context, stageId, message?.id);
});

/** On a note, which is not the card and must not be redrawn as one. */
const deal = control(CONTEST_IDS.deal, (_interaction, { stageId }, context) => dealBoard(context, stageId, undefined));

const finish = control(CONTEST_IDS.finish, async (interaction, { stageId }, context) =>
  answerOnCard(interaction, context, await finishStage(context.app, context.actor, stageId)),
);

const next = control(CONTEST_IDS.next, async (_interaction, { stageId }, context) => {
  const { app, actor } = context;
  const stage = await app.store.stages.find(stageId);
  if (!stage) return refuse(context, { refused: 'gone' });
  // Once the next word has begun, a tap only leads to it, and needs nobody's permission.
  const hasGoneOn = (await app.store.stages.find(stageIdAt(stage.contest.id, stage.position + 1))) !== null;
  const refusal = hasGoneOn ? null : holdsNextWord(stage, actor);
  return showStart(context, refusal ?? (await startNextWord(app, actor, stage)));
});

const holdControl = (id: typeof CONTEST_IDS.hold, isHeld: boolean) =>
  control(id, async (interaction, { contestId }, context) => {
    const change = await holdMatch(context.app, context.actor, contestId, isHeld);
    const isOnOlderCard = change?.stage.messageId !== interaction.message?.id;
    if (change && !change.refusal && isOnOlderCard)
      return note(context.t(isHeld ? 'card.pace.nowHeld' : 'card.pace.nowRuns'));
    return answerOnCard(interaction, context, change);
  });

const hold = holdControl(CONTEST_IDS.hold, true);
const release = holdControl(CONTEST_IDS.release, false);

/** On an entrant's own board: deals the newest word of the match. The host's tap also begins it, if it has not begun. */
const onward = control(CONTEST_IDS.onward, async (_interaction, { contestId, after }, context) => {
  const { app, actor } = context;
  const known = (await app.store.stages.ofContest(contestId)).at(-1);
  const newest = known && (await stageAt(app, known.id, actor.at));
  if (!newest) return refuse(context, { refused: 'gone' });
  const isLast = newest.position === stageCount(newest.contest);
  if (newest.position > after && (isOpen(newest) || isLast)) return dealBoard(context, newest.id, undefined);
  if (isOpen(newest) || actor.id !== newest.contest.hostId) return refuse(context, notYet(newest));

  const started = await startNextWord(app, actor, newest);
  if (!('begun' in started)) return showStart(context, started);
  const joined = await joinStage(app, actor, started.begun.id);
  if (isRefusal(joined)) return showStart(context, started);
  return postCardAndBoard(app, started.begun, joined.round);
});

const practise = control(CONTEST_IDS.practise, async (_interaction, wanted, context) =>
  showStart(context, await startPractice(context.app, context.actor, wanted)),
);

const report = control(CONTEST_IDS.report, async ({ attachmentSizeLimit }, { contestId }, context) => {
  const { app, actor, t } = context;
  // The button is public, so a crowd that may not use it must not fill the queue.
  const first = await app.store.stages.find(stageIdAt(contestId, 1));
  if (!first) return refuse(context, { refused: 'gone' });
  if (!isHostOrModerator(actor, first.contest))
    return refuse(context, notTheHost(first.contest, { refused: 'report-for-host' }));
  return inFileQueue(context, async () => {
    const found = await reportOn(app, contestId);
    if (isRefusal(found)) return refuse(context, found);
    const { reportCsv, reportMessage } = await import('../../src/views/report.js');
    return note(reportMessage(t, found, await asUpload('report.csv', await reportCsv(t, found), attachmentSizeLimit)));
  });
});

export const raceControls = [join, deal, finish, next, hold, release, onward, practise, report];

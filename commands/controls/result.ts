// The controls of a game that has ended.
import { gather } from '../../src/boards/draw.js';
import { startContest } from '../../src/contests/start.js';
import { note, update } from '../../src/discord/reply.js';
import { reviewRound } from '../../src/play/review.js';
import { markShared } from '../../src/play/rounds.js';
import { startRound } from '../../src/play/start.js';
import { dailyStreak } from '../../src/rules/calendar.js';
import { isSelfModerated } from '../../src/rules/place.js';
import { isRefusal } from '../../src/rules/refusal.js';
import { movedOn } from '../../src/rules/round.js';
import { project } from '../../src/views/projection.js';
import { reviewMessage } from '../../src/views/review.js';
import { shareMessage } from '../../src/views/scores.js';
import { IDS } from '../../src/views/ids.js';
import { control, publicSentences, refuse } from '../context.js';
import { reportControls } from './report-word.js';
import { playDaily, showStart } from './starts.js';

const again = control(IDS.again, async (_interaction, { sessionId }, context) => {
  const { app, actor } = context;
  const previous = await app.store.rounds.find(sessionId);
  if (previous?.source === 'pool') {
    const options = movedOn(previous.options, 1);
    return showStart(context, await startRound(app, actor, { mode: previous.mode, options, previous }));
  }
  const stage = await app.store.stages.find(sessionId);
  if (!stage) return refuse(context, { refused: 'gone' });
  const { contest, position } = stage;
  // A match may have stopped early, and a list that is played in order must not skip the rest.
  const options = movedOn(contest.options, position);
  return showStart(context, await startContest(app, actor, contest.kind, options));
});

const review = control(IDS.review, async (_interaction, { roundId }, context) => {
  const { app, actor, t } = context;
  const reviewed = await reviewRound(app, actor, roundId);
  if (isRefusal(reviewed)) return refuse(context, reviewed);
  return note(reviewMessage(t, ...(await gather(app, reviewed.round)), { ...reviewed, reader: actor }));
});

const share = control(IDS.share, async (_interaction, { roundId }, context) => {
  const { app, actor } = context;
  const change = await markShared(app, actor, roundId, true);
  if (!change || change.refusal) return refuse(context, change?.refusal ?? { refused: 'gone' });
  const board = project(change.round);
  const streak = board.day ? dailyStreak(await app.store.standings.dailyRecord(board.placeId, actor.id), board.day) : 0;
  const message = shareMessage(await publicSentences(context), board, actor.name, streak);
  const unshare = async () => {
    await markShared(app, actor, roundId, false);
  };
  return { kind: 'post', private: false, message, ifUndelivered: unshare, ifUnseen: unshare };
});

const play = control(IDS.play, (_interaction, _none, context) => playDaily(context));

/** Takes down a message that belongs to no round. */
const hide = control(IDS.hide, async (_interaction, { phraseId }, context) => {
  const { app, actor } = context;
  if (!actor.isModerator && !isSelfModerated(actor.placeId)) return refuse(context, { refused: 'moderators-only' });
  if (phraseId) await app.store.phrases.remove(phraseId);
  const t = await publicSentences(context);
  // Anyone can read a command's options from its reply, so blanking that is not enough.
  return update({ content: `-# ${t('board.byAnyone.hidden')}`, files: [] }, ({ id }) => app.messages.delete(id));
});

export const resultControls = [again, review, share, play, hide, ...reportControls];

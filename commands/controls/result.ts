// The controls of a game that has ended.
import { note, update } from '../../src/discord/reply.js';
import { reviewRound } from '../../src/play/review.js';
import { markShared } from '../../src/play/rounds.js';
import { findSession } from '../../src/play/sessions.js';
import { startContest, startRound } from '../../src/play/start.js';
import { isStage, stageCount } from '../../src/rules/contest.js';
import { isRefusal } from '../../src/rules/refusal.js';
import { movedOn } from '../../src/rules/round.js';
import { shareMessage } from '../../src/views/board.js';
import { reviewMessage } from '../../src/views/computer.js';
import { project } from '../../src/views/projection.js';
import { type Control, publicSentences, refuse } from '../context.js';
import { showStart } from './replies.js';

const again: Control = async (_interaction, [id = ''], context) => {
  const { app, actor } = context;
  const previous = await findSession(app, id);
  if (previous && isStage(previous)) {
    const { contest } = previous;
    return showStart(
      context,
      await startContest(app, actor, contest.kind, movedOn(contest.options, stageCount(contest))),
    );
  }
  if (previous?.source !== 'pool') return refuse(context, { refused: 'gone' });
  return showStart(
    context,
    await startRound(app, actor, { mode: previous.mode, options: movedOn(previous.options, 1), previous }),
  );
};

const review: Control = async (_interaction, [roundId = ''], context) => {
  const reviewed = await reviewRound(context.app, context.actor, roundId);
  return isRefusal(reviewed)
    ? refuse(context, reviewed)
    : note(reviewMessage(context.t, reviewed.round, reviewed.review, reviewed.list));
};

const share: Control = async (_interaction, [roundId = ''], context) => {
  const { app, actor } = context;
  const change = await markShared(app, actor, roundId, true);
  if (!change || change.refusal) return refuse(context, change?.refusal ?? { refused: 'gone' });
  const message = shareMessage(await publicSentences(context), project(change.session), actor.name);
  return { kind: 'post', private: false, message, ifUndelivered: () => markShared(app, actor, roundId, false) };
};

/** Takes down a message that belongs to no round. */
const hide: Control = async (_interaction, [phraseId], context) => {
  const { app, actor } = context;
  if (!actor.isModerator) return refuse(context, { refused: 'moderators-only' });
  if (phraseId) await app.store.phrases.remove(phraseId);
  const t = await publicSentences(context);
  // Anyone can read a command's options from its reply, so blanking that is not enough.
  return update({ content: `-# ${t('board.hidden')}`, files: [] }, (messageId) => app.messages.delete(messageId));
};

export const resultControls = { again, review, share, hide };

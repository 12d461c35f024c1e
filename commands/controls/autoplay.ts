// What a moderator can do about autoplay from the channel itself, since /settings is for managers.
import { boardOf } from '../../src/boards/posting.js';
import { note } from '../../src/discord/reply.js';
import { startAutoplay, stopAutoplay } from '../../src/hosting/autoplay.js';
import { roundAt } from '../../src/play/rounds.js';
import { AUTOPLAY_IDS, pausedNote } from '../../src/hosting/views/autoplay.js';
import { control, type Handler, mayManage } from '../context.js';
import { answerOnBoard, redraw } from './replies.js';

export const pauseAutoplay: Handler<{ roundId: string }> = async (interaction, { roundId }, context) => {
  const { app, actor, t } = context;
  const mayPause = actor.isModerator || mayManage(interaction);
  const autoplay = await app.store.autoplays.find(actor.channelId);
  if (autoplay && mayPause) await stopAutoplay(app, autoplay, 'pause', actor.at);
  const round = await roundAt(app, roundId, actor.at);
  if (!round) return answerOnBoard(interaction, context, null);
  const refusal = !autoplay ? t('autoplay.notHere') : !mayPause && t('autoplay.moderatorsOnly');
  return redraw(context, boardOf(app, round), refusal ? { content: refusal } : pausedNote(t));
};

export const resumeAutoplay = control(AUTOPLAY_IDS.resume, async (interaction, _none, { app, actor, t }) => {
  const autoplay = await app.store.autoplays.find(actor.channelId);
  if (!autoplay) return note(t('autoplay.notHere'));
  if (!autoplay.isPaused) return note(t('autoplay.resumed'));
  if (!actor.isModerator && !mayManage(interaction)) return note(t('autoplay.moderatorsOnly'));
  await startAutoplay(app, autoplay, actor.at);
  return note(t('autoplay.resumed'));
});

// Takes a match on to its next word, and posts the cards that no tap asked for.
import type { App } from '../boards/app.js';
import { showLater, takeOver } from '../boards/display.js';
import { postOnce, WAIT_FOR_DISCORD_MS } from '../boards/post-once.js';
import { cardOf } from '../contests/cards.js';
import { canPostIn } from '../contests/draw.js';
import { changePace } from '../contests/pace.js';
import { onCard, stageAt } from '../contests/stages.js';
import { openNextWord, theBot } from '../contests/start.js';
import { CONTEST_IDS } from '../contests/views/ids.js';
import { awaitingTap, expectsWord, LONGEST_WAIT_MS, nextStepAt, stopped } from '../rules/contests/pace.js';
import { isOpen, type Stage, stageIdAt } from '../rules/contests/stage.js';
import type { Obstacle } from '../rules/posts.js';
import { isRefusal } from '../rules/refusal.js';

/** For a match between words. Gives the time at which to look again, or null. */
export async function goOn(app: App, stageId: string): Promise<number | null> {
  const [stage, now] = [await app.store.stages.find(stageId), app.now()];
  if (!stage?.interlude || !expectsWord(stage)) return null;
  const { is, ends } = stage.interlude;
  if (now < ends) return ends;

  const hasLapsed = is === 'waiting' || now - ends > LONGEST_WAIT_MS;
  if (!hasLapsed && !app.isConnected()) return now + WAIT_FOR_DISCORD_MS;
  if (!hasLapsed && canPostIn(app, stage) && !isRefusal(await openNextWord(app, theBot(stage.placeId, now), stage)))
    return null;
  // If a tap has changed it meanwhile, that holds.
  const change = await changePace(app, stageId, (current) =>
    current.version === stage.version ? (hasLapsed ? stopped : awaitingTap)(current, now) : current,
  );
  return change && nextStepAt(change.stage);
}

/**
 * Posts the card of a stage that the bot began by itself. If it may have landed unheard of, no second is posted while
 * the stage is open, but its ending is, so that the result is never lost. Gives the time at which to look again, or null.
 */
export async function postCard(app: App, stageId: string): Promise<number | null> {
  const now = app.now();
  const own = await stageAt(app, stageId, now);
  const stage = own && (await onCard(app, own));
  if (!stage || stage.messageId) return null;
  if (!app.isConnected()) return now + WAIT_FOR_DISCORD_MS;
  const { channelId, sentAt, deadline } = stage;
  const wasTriedBeforeItsEnd = !isOpen(stage) && sentAt !== null && sentAt < deadline;
  const card = cardOf(app, stage);
  const sent = await postOnce(app, {
    channelId,
    key: `card:${stageId}`,
    message: await card.draw(),
    triedAt: wasTriedBeforeItsEnd ? null : sentAt,
    recordTry: (at) => app.store.stages.setSentAt(stage, at),
  });
  if ('unconfirmed' in sent) return isOpen(stage) ? deadline : null;
  const id = 'id' in sent ? sent.id : await findOrWithdraw(app, stage, sent.obstacle);
  if (!id) return null;
  await takeOver(app, card, id);
  // The card may be as an earlier try drew it.
  if (sentAt !== null) await showLater(app, card);
  return null;
}

/** A refusal speaks only of the last try, and an earlier one may have landed unheard of. Gives that card's id. */
async function findOrWithdraw(app: App, stage: Stage, obstacle: Obstacle): Promise<string | null> {
  const id = await app.messages.findWithControl(stage.channelId, CONTEST_IDS.join({ stageId: stage.id }));
  if (!id) await withdraw(app, stage, obstacle);
  return id;
}

/** A word must not run where nobody can see it. Its match then waits for a tap, whose reply needs no permission. */
async function withdraw(app: App, stage: Stage, obstacle: Obstacle): Promise<void> {
  const { stages, events } = app.store;
  const { id, contest, position } = stage;
  if (contest.eventId) await events.record(contest.eventId, { obstacle });
  await app.locks.hold('deal', id, async () => {
    const [previous, now] = [await stages.find(stageIdAt(contest.id, position - 1)), app.now()];
    await stages.withdraw(stage, previous && awaitingTap(previous, now), now);
  });
}

// What a homework puts before its class: the card, kept up to date, and the reminder.
import type { App } from '../../boards/app.js';
import { addressOf } from '../../boards/display.js';
import { postOnce, WAIT_FOR_DISCORD_MS } from '../../boards/post-once.js';
import type { Address } from '../../discord/messages.js';
import type { Message } from '../../discord/reply.js';
import { ENGLISH, sentencesIn } from '../../languages/language.js';
import type { Homework } from '../../rules/homework.js';
import { cardMessage, reminderMessage } from '../views/homework.js';
import { LEARNING_IDS } from '../views/ids.js';

const classSentences = async ({ store }: App, { placeId }: Homework) =>
  sentencesIn((await store.places.settings(placeId)).language ?? ENGLISH);

export const cardAddress = (app: App, homework: Homework, messageId: string): Address =>
  addressOf(app, { session: homework, isPrivate: false }, messageId);

export const drawCard = async (app: App, homework: Homework): Promise<Message> =>
  cardMessage(await classSentences(app, homework), homework, await app.store.homework.countFinished(homework.id));

/** Redraws the card. False if that is worth trying again. */
export async function showHomework(app: App, id: string): Promise<boolean> {
  const homework = await app.store.homework.find(id);
  if (!homework?.messageId) return true;
  const card = await drawCard(app, homework);
  return (await app.messages.edit(cardAddress(app, homework, homework.messageId), card)) !== 'failed';
}

/** A crash can come before a card is posted, or before it is put on record. Only its channel can tell which. */
async function hasCard(app: App, { id: homeworkId, channelId, messageId }: Homework): Promise<boolean> {
  if (messageId) return true;
  const found = await app.messages.findWithControl(channelId, LEARNING_IDS.start({ homeworkId }));
  if (found) await app.store.homework.setCard(homeworkId, found);
  return found !== null;
}

/** Pings the homework's role once, unless it is closed or its date has passed. Gives the time at which to try again. */
export async function remindClass(app: App, id: string): Promise<number | null> {
  const homework = await app.store.homework.find(id);
  if (!homework || homework.isClosed || homework.dueAt <= app.now()) return null;
  if (!app.isConnected()) return app.now() + WAIT_FOR_DISCORD_MS;
  if (!app.hasBot(homework.placeId) || !(await hasCard(app, homework))) return null;
  const posted = await postOnce(app, {
    channelId: homework.channelId,
    key: `homework:${id}`,
    message: reminderMessage(await classSentences(app, homework), await app.roles.withoutLostRole(homework)),
    triedAt: homework.sentAt,
    recordTry: (at) => app.store.homework.noteReminder(id, at),
    findBy: LEARNING_IDS.onward({ homeworkId: id }),
  });
  if (!('id' in posted)) app.log.warn({ server: homework.placeId, ...posted }, "A homework's reminder did not go out");
  return null;
}

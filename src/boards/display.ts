// Keeps posted messages true. A session has one full message in its channel, and each of its messages shows its ending.
import type { Address, Edited } from '../discord/messages.js';
import type { Afterwards, Message, Narrator, Posted, Reply } from '../discord/reply.js';
import { sentencesIn } from '../languages/language.js';
import { isLater } from '../rules/place.js';
import type { Round } from '../rules/round.js';
import { shrunkBoard } from '../views/board.js';
import type { App } from './app.js';

/** Between the edits of a message that a crowd keeps changing. */
export const REST_MS = 2000;
const PRIVATE_BOARDS_KEPT = 4;

/** A game that runs in a channel and is shown there: a round, or something above rounds that has a card. */
export type Session = Pick<Round, 'id' | 'version' | 'placeId' | 'channelId' | 'messageId' | 'alphabet' | 'startedAt'>;

/** One version of a session, and how it is shown. */
export interface Display {
  readonly session: Session;
  readonly isOpen: boolean;
  /** Only its player sees it. */
  readonly isPrivate: boolean;
  readonly draw: () => Promise<Message>;
  readonly inWords?: Narrator;
  /** The messages that have to show it as it now stands. */
  readonly messageIds: () => Promise<readonly string[]> | readonly string[];
  /** Makes a public message the session's own, unless it has a later one. Gives the session as it was stored before. */
  readonly record: (messageId: string) => Promise<Display | null>;
  /** Hears of an older message that could not be shrunk, and so still shows the session. */
  readonly onUnshrunk?: (messageId: string) => Promise<void>;
  /** Hears that a reply has shown it. */
  readonly onShown?: () => Promise<void>;
}

export const sentencesFor = ({ alphabet, boardLanguage }: Pick<Session, 'alphabet'> & { boardLanguage?: string }) =>
  sentencesIn(boardLanguage ?? alphabet.language);

export function addressOf(
  app: App,
  { session, isPrivate }: { session: Pick<Session, 'placeId' | 'channelId'>; isPrivate: boolean },
  messageId: string,
): Address {
  return { channelId: !isPrivate && app.hasBot(session.placeId) ? session.channelId : null, messageId };
}

export const editAll = (app: App, display: Display, ids: readonly string[], message: Message): Promise<Edited[]> =>
  Promise.all(ids.map((id) => app.messages.edit(addressOf(app, display, id), message)));

type Post = Extract<Reply, { kind: 'post' }>;

/** Replies with a new message. A public one takes over from the session's last, unless nobody else can see it. */
export function postDisplay(app: App, display: Display, message: Message, note?: Message): Post {
  const afterwards: Afterwards = (shown) => noteNewMessage(app, display, shown, message);
  const ifUndelivered = () => showLater(app, display);
  return { kind: 'post', message, note, private: display.isPrivate, afterwards, ifUndelivered };
}

async function noteNewMessage(app: App, display: Display, shown: Posted, message: Message): Promise<void> {
  if (display.isPrivate || shown.isPrivate) await syncMessages(app, display, shown, { ...message, content: '' });
  else await takeOver(app, display, shown.id);
}

/** Makes a message that has just been posted the session's full one. */
export async function takeOver(app: App, drawn: Display, messageId: string): Promise<void> {
  const current = await drawn.record(messageId);
  if (!current) return;
  // Replies can overtake one another, so the message just posted may be the older one, or already out of date.
  const { messageId: previous, version } = current.session;
  const other = previous === messageId ? null : previous;
  const older = other && isLater(other, messageId) ? messageId : other;
  const isBehind = version > drawn.session.version && !app.messages.wasSent(messageId, version);
  await Promise.all([
    older && shrink(app, current, older),
    older !== messageId && isBehind && redrawOn(app, current, messageId),
  ]);
}

/** For a private board that was posted in its player's direct messages, where the older ones would pile up. */
export async function takeOverPrivately(app: App, display: Display, messageId: string): Promise<void> {
  const older = app.privateBoards.get(display.session.id) ?? [];
  app.privateBoards.set(display.session.id, [messageId]);
  await Promise.all(older.filter((id) => id !== messageId).map((id) => shrink(app, display, id)));
}

async function shrink(app: App, display: Display, messageId: string): Promise<void> {
  const message = shrunkBoard(sentencesFor(display.session), display.session.version);
  if ((await app.messages.edit(addressOf(app, display, messageId), message)) === 'done') return;
  app.unshrunk.set(messageId, true);
  await display.onUnshrunk?.(messageId);
}

async function redrawOn(app: App, display: Display, messageId: string): Promise<void> {
  const edited = await app.messages.edit(addressOf(app, display, messageId), await display.draw());
  if (edited === 'failed') await showLater(app, display);
}

/** After a session was drawn on one message, brings its other messages up to date. Gives those that it could not. */
export async function syncMessages(app: App, display: Display, shown: Posted, message: Message): Promise<string[]> {
  const { id: sessionId, messageId } = display.session;
  if (display.isPrivate) {
    const known = (app.privateBoards.get(sessionId) ?? []).filter((id) => id !== shown.id);
    app.privateBoards.set(sessionId, [...known, shown.id].slice(-PRIVATE_BOARDS_KEPT));
  }
  // A message that has only just been posted is about to shrink the one on record.
  const isOutgoing = (id: string): boolean => id === messageId && isLater(shown.id, id) && !shown.isPrivate;
  const others = (await display.messageIds()).filter((id) => id !== shown.id && !isOutgoing(id));
  const edited = await editAll(app, display, others, message);
  if (edited.includes('failed')) await showLater(app, display);
  await display.onShown?.();
  // A late tap made a shrunk message grow back.
  if (messageId && isLater(messageId, shown.id) && !app.unshrunk.has(shown.id)) await shrink(app, display, shown.id);
  return others.filter((_, n) => edited[n] !== 'done');
}

/** Redraws an open session's public message now, or soon if that was done just before. */
export function refresh(app: App, sessionId: string, find: () => Promise<Display | null>): void {
  app.timers.throttle(sessionId, REST_MS, async () => {
    const display = await find();
    if (display?.isOpen && display.session.messageId) await redrawOn(app, display, display.session.messageId);
  });
}

/** Has a job show what Discord did not take. */
export const showLater = (app: App, { session: { id, placeId } }: Display): Promise<void> =>
  app.store.jobs.schedule({ kind: 'redraw', subject: id, placeId, dueAt: app.now() });

/** Redraws every message of a session that can still be reached. False if that is worth trying again. */
export async function showAsItStands(app: App, display: Display): Promise<boolean> {
  const ids = await display.messageIds();
  return ids.length === 0 || !(await editAll(app, display, ids, await display.draw())).includes('failed');
}

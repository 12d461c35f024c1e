// Keeps posted messages true. A channel has one full board for each session, and every board shows its ending.
import pLimit from 'p-limit';
import type { Address, Edited } from '../discord/messages.js';
import type { Afterwards, Message, Posted, Reply } from '../discord/reply.js';
import { onCard } from '../play/contests.js';
import type { Erased } from '../play/retention.js';
import { findSession, recordBoard } from '../play/sessions.js';
import { isStage, isTakenDown, type Session, type Stage } from '../rules/contest.js';
import { isLater } from '../rules/place.js';
import { isPrivate, type Round } from '../rules/round.js';
import { goneBoard, shrunkBoard } from '../views/board.js';
import { present } from '../views/parts.js';
import type { App } from './app.js';
import { dealtDrawer, draw, sentencesFor } from './draw.js';

/** Between the edits of a message that a crowd keeps changing. */
export const REST_MS = 2000;
const PRIVATE_BOARDS_KEPT = 4;
const EDITS_AT_ONCE = 10;

export const isOnlyForOne = (session: Session): boolean => !isStage(session) && isPrivate(session);

export function addressOf(app: App, session: Session, messageId: string): Address {
  const byChannel = !isOnlyForOne(session) && app.hasBot(session.placeId);
  return { channelId: byChannel ? session.channelId : null, messageId };
}

type Post = Extract<Reply, { kind: 'post' }>;

/** Replies with a new board. A public one takes over from the session's last, unless nobody else can see it. */
export function postBoard(app: App, session: Session, message: Message, note?: Message): Post {
  const afterwards: Afterwards = (shown) => noteNewBoard(app, session, shown, message);
  const ifUndelivered = () => showLater(app, session);
  return {
    kind: 'post',
    message,
    note,
    private: isOnlyForOne(session),
    afterwards,
    ifUnseen: afterwards,
    ifUndelivered,
  };
}

export async function noteNewBoard(app: App, session: Session, shown: Posted, message: Message): Promise<void> {
  if (isOnlyForOne(session) || shown.isPrivate) await syncBoards(app, session, shown, { ...message, content: '' });
  else await takeOver(app, session, shown.id);
}

/** Follows a reply with someone's own board. */
export async function tellBoard(app: App, round: Round, tell: Parameters<Afterwards>[1]): Promise<void> {
  const board = await draw(app, round);
  const id = await tell(board);
  if (id) await syncBoards(app, round, { id, isPrivate: true }, board);
}

/** Replies with a stage's new card, and then with the board that it dealt to whoever began it. */
export async function postCardAndBoard(app: App, stage: Stage, round: Round): Promise<Reply> {
  const afterwards: Afterwards = async ({ id }, tell) => {
    await Promise.all([tellBoard(app, round, tell), takeOver(app, stage, id)]);
  };
  return { kind: 'post', private: false, message: await draw(app, stage), afterwards };
}

async function takeOver(app: App, drawn: Session, messageId: string): Promise<void> {
  const current = await recordBoard(app, isStage(drawn) ? await onCard(app, drawn) : drawn, messageId);
  if (!current) return;
  // Replies can overtake one another, so the board just posted may be the older one, or already out of date.
  const previous = current.messageId;
  const older = previous && isLater(previous, messageId) ? messageId : previous;
  await Promise.all([
    older && shrink(app, current, older),
    older !== messageId && current.version > drawn.version && redraw(app, current, messageId),
  ]);
}

async function shrink(app: App, session: Session, messageId: string): Promise<void> {
  const message = shrunkBoard(sentencesFor(session), session.version);
  if ((await app.messages.edit(addressOf(app, session, messageId), message)) === 'done') return;
  app.unshrunk.set(messageId, true);
  if (!isStage(session)) await app.store.rounds.addOlderBoard(session.id, messageId);
}

async function redraw(app: App, session: Session, messageId: string): Promise<void> {
  await app.messages.edit(addressOf(app, session, messageId), await draw(app, session));
}

/** The messages that have to show a session as it now stands. */
async function boardsToUpdate(app: App, session: Session): Promise<readonly string[]> {
  if (isOnlyForOne(session)) return session.status === 'open' ? [] : (app.privateBoards.get(session.id) ?? []);
  return present([session.messageId, ...(isTakenDown(session) ? await app.store.rounds.olderBoards(session.id) : [])]);
}

const editAll = (app: App, session: Session, ids: readonly string[], message: Message): Promise<Edited[]> =>
  Promise.all(ids.map((id) => app.messages.edit(addressOf(app, session, id), message)));

/** After a session was drawn on one message, brings its other messages up to date. Gives those that it could not. */
export async function syncBoards(app: App, session: Session, shown: Posted, message: Message): Promise<string[]> {
  const { id: shownId } = shown;
  if (isOnlyForOne(session)) {
    const known = (app.privateBoards.get(session.id) ?? []).filter((id) => id !== shownId);
    app.privateBoards.set(session.id, [...known, shownId].slice(-PRIVATE_BOARDS_KEPT));
    if ('stageId' in session && (await showsOnCard(app, session.stageId, session))) refresh(app, session.stageId);
  }
  const { messageId } = session;
  // A board that has only just been posted is about to shrink the one on record.
  const isOutgoing = (id: string): boolean => id === messageId && isLater(shownId, id) && !shown.isPrivate;
  const others = (await boardsToUpdate(app, session)).filter((id) => id !== shownId && !isOutgoing(id));
  const edited = await editAll(app, session, others, message);
  if (edited.includes('failed')) await showLater(app, session);
  if (isStage(session) && session.status === 'open' && session.lastCall) await redrawDealt(app, session);
  // A late tap made a shrunk board grow back.
  if (messageId && isLater(messageId, shownId) && !app.unshrunk.has(shownId)) await shrink(app, session, shownId);
  return others.filter((_, n) => edited[n] !== 'done');
}

/** A card shows who has finished, and that of two players every guess. */
async function showsOnCard(app: App, stageId: string, { status }: Round): Promise<boolean> {
  return status !== 'open' || (await app.store.contests.stage(stageId))?.seats.length === 2;
}

/** Redraws an open session's public message now, or soon if that was done just before. */
export function refresh(
  app: App,
  id: string,
  find: () => Promise<Session | null> = () => app.store.contests.stage(id),
): void {
  app.timers.throttle(id, REST_MS, async () => {
    const session = await find();
    if (session?.status === 'open' && session.messageId) await redraw(app, session, session.messageId);
  });
}

export const refreshTally = (app: App, { id }: Round): void => refresh(app, id, () => findSession(app, id));

/** Has a job show an ending that Discord did not take. */
export async function showLater(app: App, { id, placeId, status }: Session): Promise<void> {
  if (status !== 'open') await app.store.jobs.schedule({ kind: 'show-ending', subject: id, placeId, dueAt: app.now() });
}

/** Redraws every board of a session that can still be reached. False if that is worth trying again. */
export async function showAsItStands(app: App, session: Session): Promise<boolean> {
  const shown = isStage(session) ? await onCard(app, session) : session;
  const ids = await boardsToUpdate(app, shown);
  const edited = ids.length > 0 ? await editAll(app, shown, ids, await draw(app, shown)) : [];
  if (isStage(session) && session.status !== 'open') await redrawDealt(app, session);
  return !edited.includes('failed');
}

/** Brings the entrants' own boards up to date with their stage. */
async function redrawDealt(app: App, stage: Stage): Promise<void> {
  const rounds = (await app.store.contests.rounds(stage)).filter(
    ({ id, status }) => app.privateBoards.has(id) && (status === 'open' || stage.status !== 'open'),
  );
  if (rounds.length === 0) return;
  const drawDealt = await dealtDrawer(app, stage, rounds);
  await pLimit(EDITS_AT_ONCE).map(rounds, async (round) => {
    if (!app.timers.stopped) await editAll(app, round, app.privateBoards.get(round.id) ?? [], drawDealt(round));
  });
}

/** Blanks the boards of a round that was erased while open, and takes its player off a card. */
export async function showErased(app: App, { round, olderBoards }: Erased): Promise<void> {
  if (round.source === 'stage') refresh(app, round.stageId);
  if (round.status !== 'open') return;
  const ids = isPrivate(round) ? (app.privateBoards.get(round.id) ?? []) : present([round.messageId, ...olderBoards]);
  await editAll(app, round, ids, goneBoard(sentencesFor(round)));
}

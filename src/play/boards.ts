// Posts a round's boards, and keeps the chat to one full board that is up to date.
import type { Message, Reply } from '../discord/reply.js';
import { isPrivate, type Round } from '../rules/round.js';
import { shrunkBoard } from '../views/board.js';
import { settle, withLock } from './advance.js';
import type { App } from './app.js';
import { draw } from './draw.js';

const RACE_REST_MS = 2000;

/** Message ids grow with time. */
const isNewer = (id: string, than: string): boolean => BigInt(id) > BigInt(than);

/** Replies with a new board, which takes over from the round's last one. */
export function postBoard(app: App, round: Round, message: Message): Reply {
  if (isPrivate(round.mode)) return { kind: 'post', message, private: true };
  return { kind: 'post', message, private: false, afterwards: (messageId) => adopt(app, round, messageId) };
}

async function adopt(app: App, drawn: Round, messageId: string): Promise<void> {
  const { rounds } = app.store;
  const round = await withLock(app, drawn.id, async () => {
    const current = rounds.recall(drawn.id) ?? (await rounds.find(drawn.id));
    if (current && isNewer(messageId, current.messageId ?? '0')) await rounds.setMessage(current, messageId);
    return current;
  });
  if (!round) return;

  // Replies can overtake one another, so the board just posted may be the older one, or already out of date.
  const previous = round.messageId;
  const older = previous && isNewer(previous, messageId) ? messageId : previous;
  if (round.mode === 'race' && round.status === 'open') closeOnTime(app, round);
  await Promise.all([
    older && shrink(app, round, older),
    older !== messageId && round.version > drawn.version && redraw(app, round, messageId),
  ]);
}

function shrink(app: App, { mode, channelId, version }: Round, messageId: string): Promise<void> {
  return app.messages.edit({ channelId, messageId }, shrunkBoard(mode === 'race' ? Infinity : version));
}

async function redraw(app: App, round: Round, messageId: string): Promise<void> {
  await app.messages.edit({ channelId: round.channelId, messageId }, await draw(app, round));
}

/** After a round was drawn on `shownId`, brings its other messages up to date. */
export async function spread(app: App, round: Round, shownId: string, message: Message): Promise<void> {
  const { raceId, channelId, messageId } = round;
  if (raceId && round.status !== 'open') followRace(app, raceId);
  if (round.mode === 'race' && round.status !== 'open') app.timers.cancel(round.id);
  if (!messageId || !isNewer(messageId, shownId)) return;
  await app.messages.edit({ channelId, messageId }, message);
  // A late tap made a shrunk board grow back. One that never shrank is in use, and stays.
  if (!app.messages.hasFailed(shownId)) await shrink(app, round, shownId);
}

/** Redraws a race's public board soon. */
export function followRace(app: App, raceId: string): void {
  app.timers.throttle(raceId, RACE_REST_MS, async () => {
    const race = await settle(app, raceId);
    if (race?.status === 'open') closeOnTime(app, race);
    if (race?.messageId) await redraw(app, race, race.messageId);
  });
}

/** The deadline holds without this timer, which only shows the result before anyone taps. */
export function closeOnTime(app: App, { id, deadline }: Round): void {
  if (deadline === null) return;
  app.timers.after(id, deadline - app.now(), () => followRace(app, id));
}

// Shows a guess that was typed into the chat, which has no interaction to answer.
import type { Message } from '../discord/reply.js';
import type { RoundChange } from '../play/rounds.js';
import { isPrivate, type Round } from '../rules/round.js';
import type { App } from './app.js';
import { draw } from './draw.js';
import { addressOf, noteNewBoard, REST_MS, showLater, syncBoards } from './posting.js';

/** Short enough for one person's typing, and Discord's limit on a channel slows a crowd's further. */
const TYPING_REST_MS = 200;

async function boardOf(app: App, round: Round): Promise<string | null | undefined> {
  return isPrivate(round)
    ? app.privateBoards.get(round.id)?.at(-1)
    : (await app.store.rounds.current(round.id))?.messageId;
}

/** False if the board is gone, or out of reach. */
async function editInPlace(app: App, round: Round, id: string, message: Message): Promise<boolean> {
  const edited = await app.messages.edit(addressOf(app, round, id), message);
  if (edited === 'failed') await showLater(app, round);
  if (isPrivate(round)) await syncBoards(app, round, { id, isPrivate: true }, message);
  return edited !== 'refused' && !app.messages.isDeleted(id);
}

async function postAgain(app: App, round: Round, message: Message): Promise<boolean> {
  const sent = await app.messages.post(round.channelId, message);
  if (typeof sent !== 'object' || 'refused' in sent) {
    app.chat.forget(round.channelId);
    return false;
  }
  await noteNewBoard(app, round, { id: sent.id, isPrivate: false }, message);
  return true;
}

/** Updates the board in place, or posts it again if chat has pushed it away. `remark` goes above it. */
export function showTyped(app: App, { session: round, credits, vote }: RoundChange, remark?: string): void {
  const show = async (): Promise<void> => {
    if (round.status === 'open' && (await app.store.rounds.current(round.id))?.status !== 'open') return;
    const id = await boardOf(app, round);
    const message = { ...(await draw(app, round, credits)), content: remark };
    const isInSight = id && !app.chat.hasPushedAway(round.channelId, id);
    if (isInSight && (await editInPlace(app, round, id, message))) return;
    if (!(await postAgain(app, round, message)) && id && !isInSight) await editInPlace(app, round, id, message);
  };
  // A stop drops what is waiting, and no later guess would show an ending.
  if (round.status === 'open')
    app.timers.throttle(`typed:${round.id}`, vote || remark ? REST_MS / 2 : TYPING_REST_MS, show);
  else void app.timers.run(show);
}

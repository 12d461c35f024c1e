// Shows a guess that was typed into the chat, which has no interaction to answer.
import { newNonce } from '../discord/messages.js';
import type { Message } from '../discord/reply.js';
import type { RoundChange } from '../play/rounds.js';
import { kindOf } from '../rules/place.js';
import { isPrivate, type Round } from '../rules/round.js';
import type { App } from './app.js';
import { addressOf, type Display, REST_MS, showLater, syncMessages, takeOver, takeOverPrivately } from './display.js';
import { boardOf, findBoard } from './posting.js';

/** Short enough for one person's typing, and Discord's limit on a channel slows a crowd's further. */
const TYPING_REST_MS = 200;

async function newestMessageOf(app: App, round: Round): Promise<string | null | undefined> {
  return isPrivate(round)
    ? app.privateBoards.get(round.id)?.at(-1)
    : (await app.store.rounds.current(round.id))?.messageId;
}

/** False if the board is gone, or out of reach. */
async function editInPlace(app: App, board: Display, id: string, message: Message): Promise<boolean> {
  const edited = await app.messages.edit(addressOf(app, board, id), message);
  if (edited === 'failed') await showLater(app, board);
  if (board.isPrivate) await syncMessages(app, board, { id, isPrivate: true }, message);
  return edited !== 'refused' && !app.messages.isDeleted(id);
}

async function post(app: App, board: Display, message: Message, nonce: string): Promise<'done' | 'failed' | 'refused'> {
  const { channelId } = board.session;
  const sent = await app.messages.post(channelId, message, nonce);
  if (typeof sent !== 'object' || 'refused' in sent) {
    app.chat.forget(channelId);
    return sent === 'failed' ? 'failed' : 'refused';
  }
  await (board.isPrivate ? takeOverPrivately : takeOver)(app, board, sent.id);
  return 'done';
}

/** False if the board was not posted. If that may pass, a job tries again, since no older board may be in reach. */
async function postAgain(app: App, board: Display, message: Message): Promise<boolean> {
  const nonce = newNonce();
  const posted = await post(app, board, message, nonce);
  if (posted === 'failed') {
    const { id, version, placeId } = board.session;
    await app.store.jobs.schedule({ kind: 'repost', subject: `${id} ${version} ${nonce}`, placeId, dueAt: app.now() });
  }
  return posted === 'done';
}

/** Does a `repost` job. False if that is worth trying again. */
export async function repost(app: App, subject: string): Promise<boolean> {
  const [roundId = '', version, nonce = ''] = subject.split(' ');
  const board = await findBoard(app, roundId);
  // A later move has shown a board of its own.
  if (board?.session.version !== Number(version)) return true;
  return (await post(app, board, await board.draw(), nonce)) !== 'failed';
}

/** Posts the board at the bottom of the chat, under a remark. */
export async function bringBackTyped(app: App, round: Round, remark: string): Promise<void> {
  const board = boardOf(app, round);
  await postAgain(app, board, { ...(await board.draw()), content: remark });
}

/** Updates the board in place, or posts it again if chat has pushed it away. `remark` goes above it. */
export function showTyped(app: App, { round, credits, vote }: RoundChange, remark?: string): void {
  const board = boardOf(app, round, credits);
  const show = async (): Promise<void> => {
    if (round.status === 'open' && (await app.store.rounds.current(round.id))?.status !== 'open') return;
    const id = await newestMessageOf(app, round);
    const message = { ...(await board.draw()), content: remark };
    // In a direct message, the board stays next to what is being typed.
    const isInSight = id && kindOf(round.placeId).shared && !app.chat.hasPushedAway(round.channelId, id);
    if (isInSight && (await editInPlace(app, board, id, message))) return;
    if (!(await postAgain(app, board, message)) && id && !isInSight) await editInPlace(app, board, id, message);
  };
  // An ending is shown at once, because a stop drops throttled work and no later guess would redraw the board.
  if (round.status === 'open')
    app.timers.throttle(`typed:${round.id}`, vote || remark ? REST_MS / 2 : TYPING_REST_MS, show);
  else void app.timers.run(show);
}

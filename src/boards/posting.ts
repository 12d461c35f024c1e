// A round's boards.
import type { Afterwards, Narrator } from '../discord/reply.js';
import { frameOf } from '../play/dealer.js';
import { recordBoard } from '../play/rounds.js';
import { channelSlot, isPrivate, isTakenDown, type Round } from '../rules/round.js';
import type { Credit } from '../rules/scoring.js';
import { present } from '../views/parts.js';
import type { App } from './app.js';
import { type Display, refresh, syncMessages } from './display.js';
import { describeBoard, drawBoard } from './draw.js';

/** Time for a count, or a next word, to be stored. */
const STORING_MS = 1000;

/** Nothing else would read out a word that comes without a tap. */
async function nextWordAfter(app: App, round: Round) {
  const { nextAt } = await frameOf(app.dealers, round);
  if (nextAt === undefined) return undefined;
  const inWords: Narrator = async (reader) => {
    const next = await app.store.rounds.inSlot(channelSlot(round.channelId));
    return { text: next ? await describeBoard(app, next, reader) : '' };
  };
  return { at: nextAt + STORING_MS, inWords };
}

function narratorOf(app: App, round: Round): Narrator {
  const counted: Narrator = async (reader) => {
    const now = await app.store.rounds.find(round.id);
    if (!now) return { text: '' };
    return { text: await describeBoard(app, now, reader), sequel: await nextWordAfter(app, now) };
  };
  const { status, countAt } = round;
  const count = status === 'open' && countAt !== null ? { at: countAt + STORING_MS, inWords: counted } : null;
  return async (reader) => ({
    text: await describeBoard(app, round, reader),
    sequel: count ?? (await nextWordAfter(app, round)),
  });
}

/** `credits` saves a read when the caller has just stored them. */
export function boardOf(app: App, round: Round, credits?: Credit[]): Display {
  const { rounds } = app.store;
  const isOpen = round.status === 'open';
  const inWords = narratorOf(app, round);
  return {
    session: round,
    isOpen,
    isPrivate: isPrivate(round),
    inWords,
    draw: async () => ({ ...(await drawBoard(app, round, credits)), inWords }),
    async messageIds() {
      // Until it ends, only the private board that was used last is kept up to date.
      if (isPrivate(round)) return (app.privateBoards.get(round.id) ?? []).slice(isOpen ? -1 : 0);
      return present([round.messageId, ...(isTakenDown(round) ? await rounds.olderBoards(round.id) : [])]);
    },
    async record(messageId) {
      const before = await recordBoard(app, round.id, messageId);
      return before && boardOf(app, before);
    },
    onUnshrunk: (messageId) => rounds.addOlderBoard(round.id, messageId),
  };
}

export async function findBoard(app: App, roundId: string): Promise<Display | null> {
  const round = await app.store.rounds.find(roundId);
  return round && boardOf(app, round);
}

export const refreshBoard = (app: App, { id }: Round): void => refresh(app, id, () => findBoard(app, id));

/** Follows a reply with someone's own board. */
export async function tellBoard(app: App, round: Round, tell: Parameters<Afterwards>[1]): Promise<void> {
  const board = boardOf(app, round);
  const message = await board.draw();
  const id = await tell(message);
  if (id) await syncMessages(app, board, { id, isPrivate: true }, message);
}

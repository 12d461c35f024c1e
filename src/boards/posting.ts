// A round's boards.
import type { Afterwards, Narrator } from '../discord/reply.js';
import { recordBoard } from '../play/rounds.js';
import { HOSTED_PAUSE_MS } from '../rules/deal.js';
import { channelSlot, isHosted, isPrivate, isTakenDown, type Round } from '../rules/round.js';
import type { Credit } from '../rules/scoring.js';
import { present } from '../views/parts.js';
import type { App } from './app.js';
import { type Display, refresh, syncMessages } from './display.js';
import { describeBoard, drawBoard } from './draw.js';

/** Time for a count, or a next word, to be stored. */
const STORING_MS = 1000;

/** The word after a hosted one comes without a tap, so nothing else would read it out. */
function nextWordAfter(app: App, round: Round) {
  if (round.status === 'open' || !isHosted(round)) return undefined;
  const inWords: Narrator = async (reader) => {
    const next = await app.store.rounds.inSlot(channelSlot(round.channelId));
    return { text: next ? await describeBoard(app, next, reader) : '' };
  };
  return { at: round.touchedAt + HOSTED_PAUSE_MS + STORING_MS, inWords };
}

function narratorOf(app: App, round: Round): Narrator {
  const counted: Narrator = async (reader) => {
    const now = await app.store.rounds.find(round.id);
    return now ? { text: await describeBoard(app, now, reader), sequel: nextWordAfter(app, now) } : { text: '' };
  };
  const { status, countAt } = round;
  const sequel =
    status === 'open' && countAt !== null ? { at: countAt + STORING_MS, inWords: counted } : nextWordAfter(app, round);
  return async (reader) => ({ text: await describeBoard(app, round, reader), sequel });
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

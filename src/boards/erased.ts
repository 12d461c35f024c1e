// Blanks the boards of a round that was erased while open. The round is gone by then, so the job holds all that it needs.
import { sentencesIn } from '../languages/language.js';
import type { Round } from '../rules/round.js';
import type { Job } from '../store/jobs.js';
import { goneBoard } from '../views/board.js';
import { present } from '../views/parts.js';
import type { App } from './app.js';
import { addressOf, sentencesFor } from './display.js';

export function blankingJob(round: Round, olderBoards: readonly string[]): Omit<Job, 'dueAt'> {
  const { id, placeId, channelId, messageId } = round;
  const subject = present([id, channelId, sentencesFor(round).language, messageId, ...olderBoards]).join(' ');
  return { kind: 'blank-boards', subject, placeId };
}

/** False if that is worth trying again. */
export async function blankBoards(app: App, { subject, placeId }: Job): Promise<boolean> {
  const [roundId = '', channelId = '', language = '', ...publicIds] = subject.split(' ');
  const session = { placeId: placeId ?? '', channelId };
  const addresses = [
    ...publicIds.map((id) => addressOf(app, { session, isPrivate: false }, id)),
    ...(app.privateBoards.get(roundId) ?? []).map((id) => addressOf(app, { session, isPrivate: true }, id)),
  ];
  const blank = goneBoard(sentencesIn(language));
  return !(await Promise.all(addresses.map((address) => app.messages.edit(address, blank)))).includes('failed');
}

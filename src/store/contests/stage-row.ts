// A stage as it is stored: its own row, its contest's, and its seats.
import { join, sqltag as sql } from '@prisma/client/runtime/client';
import type { Stage as StageRow } from '../../generated/sqlite/client.js';
import { alphabetOf } from '../../languages/language.js';
import { contestOf, isContestKind } from '../../rules/contests/contest.js';
import type { Seat } from '../../rules/contests/pairing.js';
import { beginsHeld, INTERLUDES, isOpen, OPEN_PHASES, type Stage, stageSlot } from '../../rules/contests/stage.js';
import { asDifficulty, type Entry } from '../../rules/word.js';
import type { Db, Tx } from '../database/open.js';
import type { Provider } from '../database/url.js';
import { readOptions } from '../round-row.js';
import { insertAll } from '../sql.js';

export const IS_OPEN = sql`"phase" IN (${join(OPEN_PHASES)})`;

export const paceColumns = ({ isHeld, idleWords, interlude }: Stage) => ({
  isHeld,
  idleWords,
  interlude: interlude?.is ?? null,
  interludeEnds: interlude && new Date(interlude.ends),
});

/** `holdsSlot` can keep the slot of a stage that has ended. */
export function stageRow(stage: Stage, holdsSlot = isOpen(stage)): StageRow {
  const { contest, alphabet, facts, startedAt, deadline, aliveAt, sentAt, seats: _seats, ...same } = stage;
  return {
    ...same,
    ...facts,
    ...paceColumns(stage),
    sentAt: sentAt === null ? null : new Date(sentAt),
    topic: facts.topic ?? null,
    contestId: contest.id,
    slot: holdsSlot ? stageSlot(stage) : null,
    language: alphabet.language,
    startedAt: new Date(startedAt),
    deadline: new Date(deadline),
    aliveAt: new Date(aliveAt),
  };
}

export async function readStage(db: Db, id: string): Promise<Stage | null> {
  const row = await db.stage.findUnique({ where: { id }, omit: { slot: true } });
  const stored = row && (await db.contest.findUnique({ where: { id: row.contestId }, omit: { words: true } }));
  if (!row || !stored || !isContestKind(stored.kind)) return null;
  const { contestId, language, meaning, category, topic, difficulty, ranked, interludeEnds, ...same } = row;
  const { kind, hostId, eventId } = stored;
  const contest = { id: contestId, kind, hostId, eventId, options: readOptions(stored) };
  const interlude = INTERLUDES.find((name) => name === row.interlude);
  return {
    ...same,
    contest,
    seats: contestOf(contest).pairing
      ? await db.seat.findMany({ where: { contestId }, orderBy: { number: 'asc' } })
      : [],
    alphabet: alphabetOf(language),
    facts: { meaning, category, topic, difficulty, ranked },
    startedAt: row.startedAt.getTime(),
    deadline: row.deadline.getTime(),
    aliveAt: row.aliveAt.getTime(),
    sentAt: row.sentAt?.getTime() ?? null,
    isHeld: row.isHeld ?? beginsHeld(contest),
    interlude: interlude && interludeEnds ? { is: interlude, ends: interludeEnds.getTime() } : null,
  };
}

export async function writeSeats(tx: Tx, provider: Provider, stage: Stage, seats: readonly Seat[]): Promise<void> {
  const [contestId, placeId] = [stage.contest.id, stage.placeId];
  await tx.seat.deleteMany({ where: { contestId } });
  const rows = seats.map((seat) => ({ ...seat, contestId, placeId }));
  if (rows.length > 0) await tx.$executeRaw(insertAll(provider, 'Seat', rows));
}

/** A line for each, with tabs between its parts. No word has a tab or a line break, and in a meaning they become spaces. */
export const writeEntries = (entries: readonly Entry[]): string =>
  entries
    .map(({ word, spelling, difficulty, category, meaning, topic }) =>
      [word, spelling, difficulty, category, meaning?.replace(/[\t\n]/g, ' '), topic].join('\t'),
    )
    .join('\n');

export const readEntries = (text: string): Entry[] =>
  (text ? text.split('\n') : []).map((line) => {
    const [word, spelling = null, difficulty, category = null, meaning = null, topic = null] = line
      .split('\t')
      .map((part) => part || null);
    return { word: word ?? '', spelling, difficulty: asDifficulty(difficulty ?? null), category, meaning, topic };
  });

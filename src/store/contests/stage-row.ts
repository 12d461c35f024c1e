// A stage as it is stored: its own row, its contest's, and its seats.
import { join, sqltag as sql } from '@prisma/client/runtime/client';
import type { Stage as StageRow } from '../../generated/sqlite/client.js';
import { alphabetOf } from '../../languages/language.js';
import { contestOf, isContestKind } from '../../rules/contests/contest.js';
import { isOpen, OPEN_PHASES, type Stage, stageSlot } from '../../rules/contests/stage.js';
import { asDifficulty, type Entry } from '../../rules/word.js';
import type { Db } from '../database/open.js';
import { readOptions } from '../round-row.js';

export const IS_OPEN = sql`"phase" IN (${join(OPEN_PHASES)})`;

/** `holdsSlot` can keep the slot of a stage that has ended. */
export function stageRow(stage: Stage, holdsSlot = isOpen(stage)): StageRow {
  const { contest, alphabet, facts, startedAt, deadline, aliveAt, seats: _seats, ...same } = stage;
  return {
    ...same,
    ...facts,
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
  const { contestId, language, meaning, category, topic, difficulty, ranked, ...same } = row;
  const contest = { id: contestId, kind: stored.kind, hostId: stored.hostId, options: readOptions(stored) };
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
  };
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

import type { Round as Row } from '../generated/sqlite/client.js';
import type { Counts, Move, Round } from '../rules/round.js';
import { slotOf } from '../rules/slots.js';

function writeMoves({ moves, status }: Round): string {
  return moves.map(({ guess, playerId, at }) => [guess, status === 'open' ? playerId : null, at].join(',')).join(' ');
}

function readMove(text: string): Move {
  const [guess = '', playerId = '', at] = text.split(',');
  return { guess, playerId: playerId || null, at: Number(at) };
}

function readCounts(text: string): Counts {
  const [special = 0, uppercase = 0, lowercase = 0] = text.split(' ').map(Number);
  return { special, uppercase, lowercase };
}

/** The columns that a step can have changed. Naming no others spares their indexes. */
export function changedColumns(round: Round): Partial<Row> {
  const { version, status, hinted, secret, meaning, difficulty } = round;
  return {
    version,
    hinted,
    moves: writeMoves(round),
    touchedAt: new Date(round.touchedAt),
    ...(status !== 'open' && { status, slot: slotOf(round) }),
    ...(round.mode === 'evil' && { secret, meaning, difficulty }),
  };
}

export function toRow(round: Round): Row {
  const { asked, counts, deadline, ...same } = round;
  return {
    ...same,
    slot: slotOf(round),
    moves: writeMoves(round),
    counts: counts && [counts.special, counts.uppercase, counts.lowercase].join(' '),
    startedAt: new Date(round.startedAt),
    touchedAt: new Date(round.touchedAt),
    deadline: deadline === null ? null : new Date(deadline),
    askedStrikes: asked.strikes,
    askedDifficulty: asked.difficulty,
    askedCategory: asked.category,
    askedRounds: asked.rounds,
  };
}

export function fromRow(row: Omit<Row, 'slot'>): Round {
  const { askedStrikes, askedDifficulty, askedCategory, askedRounds, ...same } = row;
  return {
    ...same,
    moves: row.moves ? row.moves.split(' ').map(readMove) : [],
    counts: row.counts === null ? null : readCounts(row.counts),
    startedAt: row.startedAt.getTime(),
    touchedAt: row.touchedAt.getTime(),
    deadline: row.deadline?.getTime() ?? null,
    asked: { strikes: askedStrikes, difficulty: askedDifficulty, category: askedCategory, rounds: askedRounds },
  };
}

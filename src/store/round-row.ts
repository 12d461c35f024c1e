// Between a round and its row.
import type { Contest as ContestRow, Round as RoundRow } from '../generated/sqlite/client.js';
import { alphabetOf } from '../languages/language.js';
import type { Counts } from '../rules/digits.js';
import { missesOf } from '../rules/engine.js';
import { isFormMode, modeOf, takesFrom } from '../rules/modes.js';
import {
  factsOf,
  gameOf,
  isPrivate,
  isTakenDown,
  type Move,
  type Options,
  type Round,
  slotOf,
  type Terms,
} from '../rules/round.js';

type Asked = Pick<ContestRow, `asked${Capitalize<keyof Options>}`>;

export const writeOptions = (options: Options): Asked => ({
  askedStrikes: options.strikes,
  askedDifficulty: options.difficulty,
  askedCategory: options.category,
  askedRounds: options.rounds,
  askedLanguage: options.language,
  askedPrompt: options.prompt,
  askedSeconds: options.seconds,
  askedFrom: options.from,
});

export const readOptions = (row: Asked): Options => ({
  strikes: row.askedStrikes,
  difficulty: row.askedDifficulty,
  category: row.askedCategory,
  rounds: row.askedRounds,
  language: row.askedLanguage,
  prompt: row.askedPrompt,
  seconds: row.askedSeconds,
  from: row.askedFrom,
});

/** Only an open, shared round stores who made each move. A private one has one player, and a finished one has been paid. */
function writeMoves(round: Round): string {
  const named = round.status === 'open' && !isPrivate(round);
  return round.moves
    .map(({ guess, playerId, at, isHint }) => [guess, named ? playerId : null, at].join(',') + (isHint ? ',hint' : ''))
    .join(' ');
}

export function readMoves(text: string, ownerId: string | null): Move[] {
  return (text ? text.split(' ') : []).map((move) => {
    const [guess = '', playerId = '', at, hint] = move.split(',');
    return { guess, playerId: playerId || ownerId, at: Number(at), ...(hint && { isHint: true }) };
  });
}

function readCounts(text: string): Counts {
  const [special = 0, uppercase = 0, lowercase = 0] = text.split(' ').map(Number);
  return { special, uppercase, lowercase };
}

/** The columns that play can have changed. Writing the others too would update their indexes on every guess. */
export function changedColumns(round: Round): Partial<RoundRow> {
  const { version, status, hinted, hinterId, countAt, hidden, shared, secret, spelling, startedAt, touchedAt } = round;
  const { meaning, difficulty } = factsOf(round);
  const solved = round.source === 'dealer' && status === 'won';
  return {
    version,
    hinted,
    moves: writeMoves(round),
    touchedAt: new Date(touchedAt),
    ...(hinted && { hinterId: status === 'open' || isPrivate(round) ? hinterId : null }),
    ...(modeOf(round).takesVotes && { countAt: countAt === null ? null : new Date(countAt) }),
    ...((status !== 'open' || round.setAside) && {
      status,
      hidden,
      shared,
      setAside: round.setAside,
      slot: slotOf(round),
      addresseeId: null,
    }),
    ...(modeOf(round).wordChanges && { secret, spelling, meaning, difficulty }),
    // Nothing shows a member's word again once it has been taken down, so it is not kept.
    ...(isTakenDown(round) && isFormMode(round.mode) && { secret: '', spelling: null, clue: null, moves: '' }),
    ...(solved && { strikes: missesOf(gameOf(round)).length, milliseconds: touchedAt - startedAt }),
  };
}

function writeTerms(terms: Terms): Partial<RoundRow> {
  switch (terms.source) {
    case 'pool':
    case 'missed':
      return { ...terms.facts, ...writeOptions(terms.options) };
    case 'lesson':
      return {
        ...terms.facts,
        ...writeOptions(terms.options),
        article: terms.article,
        boardLanguage: terms.boardLanguage,
      };
    case 'day':
      return { ...terms.facts, day: terms.day };
    case 'member':
      return { clue: terms.clue, addresseeId: terms.addresseeId, ...writeOptions(terms.options) };
    case 'phrase':
      return { counts: [terms.counts.special, terms.counts.uppercase, terms.counts.lowercase].join(' ') };
    case 'dealer':
      return terms.facts;
  }
}

function readTerms(row: RoundRow): Terms {
  const { mode, meaning, category, topic, difficulty, ranked } = row;
  const { day, clue, addresseeId, counts, placing, ratingChange, article, boardLanguage } = row;
  const facts = { meaning, category, topic, difficulty, ranked };
  if (takesFrom('pool', mode)) return { source: 'pool', mode, facts, options: readOptions(row) };
  if (takesFrom('missed', mode)) return { source: 'missed', mode, facts, options: readOptions(row) };
  if (takesFrom('lesson', mode) && boardLanguage)
    return { source: 'lesson', mode, facts, options: readOptions(row), article, boardLanguage };
  if (takesFrom('day', mode) && day) return { source: 'day', mode, facts, day };
  if (takesFrom('member', mode)) return { source: 'member', mode, clue, addresseeId, options: readOptions(row) };
  if (takesFrom('phrase', mode) && counts) return { source: 'phrase', mode, counts: readCounts(counts) };
  if (takesFrom('dealer', mode)) return { source: 'dealer', mode, facts, placing, ratingChange };
  throw new Error(`The stored round ${row.id} does not fit its mode, ${mode}`);
}

export function toRow(round: Round): Partial<RoundRow> {
  const { id, mode, status, placeId, channelId, starterId, seriesId, position, secret, spelling, maxStrikes } = round;
  return {
    id,
    mode,
    status,
    placeId,
    channelId,
    starterId,
    seriesId,
    position,
    secret,
    spelling,
    maxStrikes,
    dealer: round.deal?.dealer ?? null,
    dealId: round.deal?.id ?? null,
    slot: slotOf(round),
    language: round.alphabet.language,
    ranked: false,
    startedAt: new Date(round.startedAt),
    ...writeTerms(round),
    ...changedColumns(round),
  };
}

export function fromRow(row: RoundRow): Round {
  const { id, version, status, placeId, channelId, messageId, starterId, seriesId, position } = row;
  const { secret, spelling, maxStrikes, hinted, hinterId, hidden, shared, dealer, dealId } = row;
  const terms = readTerms(row);
  return {
    id,
    version,
    status,
    placeId,
    channelId,
    messageId,
    starterId,
    seriesId,
    position,
    secret,
    spelling,
    maxStrikes,
    hinted,
    hinterId,
    deal: dealer && dealId ? { dealer, id: dealId } : null,
    countAt: row.countAt?.getTime() ?? null,
    hidden,
    shared,
    setAside: row.setAside,
    ...terms,
    alphabet: alphabetOf(row.language),
    moves: readMoves(row.moves, isPrivate(terms) ? starterId : null),
    startedAt: row.startedAt.getTime(),
    touchedAt: row.touchedAt.getTime(),
  };
}

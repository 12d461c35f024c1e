// Compares what the players were told with what is stored. Each finding is a sentence.
import { CONTESTS } from '../../src/rules/contests/contest.js';
import { readStore, type Stored } from './stored.js';
import type { Board, Guess, Transcript } from './transcript.js';

type Round = Stored['rounds'][number];
type Result = Stored['results'][number];
type Findings = Generator<string>;

const PERIODS = ['all', 'season', 'month', 'week', 'day'];

export async function audit(transcript: Transcript, url: string): Promise<{ lost: string[]; doubled: string[] }> {
  // Play may go on during the read, and only what was acknowledged before it has to be in it.
  const shown = [...transcript.shown];
  const accepted = [...transcript.accepted];
  const champions = [...transcript.champions];
  const stored = await readStore(url);
  const rounds = new Map(stored.rounds.map((round) => [round.id, round]));
  const stages = new Map(stored.stages.map((stage) => [stage.id, { ...stage, moves: [] }]));
  const stageStatus = ({ stageId, status }: Round) => {
    const stage = stageId === null ? null : stages.get(stageId);
    // A racer whom an outage cut short counts as little as one whose race was cancelled.
    return stage?.wasInterrupted && status === 'expired' ? 'cancelled' : stage && stage.status;
  };
  const results = groupBy(stored.results, ({ roundId }) => roundId);
  const resultsOf = (roundId: string): Result[] => results.get(roundId) ?? [];
  const idOf = (name: string): string => transcript.idOf(name);

  const lost = [
    ...shown.flatMap((board) => [
      ...missingFrom((board.isRace ? stages : rounds).get(board.roundId), resultsOf(board.roundId), board, idOf),
    ]),
    ...droppedGuesses(accepted, rounds),
    ...champions
      .filter(
        ([id, name]) =>
          !stored.seats.some((seat) => seat.isWinner && seat.contestId === id && seat.userId === idOf(name)),
      )
      .map(([id, name]) => `Contest ${id} was shown as won by ${name}, who is not its winner`),
    ...stored.rounds.flatMap((round) => [...unpaid(round, resultsOf(round.id), stageStatus(round))]),
  ];
  const doubled = [
    ...surplusMoves(stored.rounds, transcript.sent),
    ...stored.rounds.flatMap((round) => [...overpaid(round, resultsOf(round.id), stageStatus(round))]),
    ...sharedSlots(stored),
    ...wrongTotals(stored),
    ...wrongRatings(stored),
  ];
  return { lost: [...new Set(lost)], doubled: [...new Set(doubled)] };
}

function groupBy<Item>(items: readonly Item[], keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return groups;
}

const sum = <Item>(items: readonly Item[], valueOf: (item: Item) => number): number =>
  items.reduce((total, item) => total + valueOf(item), 0);

const movesPaid = (results: Result[]): number => sum(results, ({ hits, misses }) => hits + misses);

function* missingFrom(
  round: Pick<Round, 'status' | 'moves'> | undefined,
  results: Result[],
  board: Board,
  idOf: (name: string) => string,
): Findings {
  const name = `Round ${board.roundId}`;
  if (!round) {
    yield `${name} was shown, and is not stored`;
    return;
  }
  for (const [place, guess] of board.guesses.entries()) {
    if (round.moves[place]?.guess !== guess) yield `${name} showed "${guess}" as move ${place + 1}, which it lacks`;
  }
  const ended = board.status === 'ended' ? round.status !== 'open' : round.status === board.status;
  if (board.status !== 'open' && !ended) yield `${name} was shown as ${board.status}, and is ${round.status}`;

  // A finished round keeps no players in its moves.
  const mover = round.moves[board.guesses.length - 1]?.playerId;
  if (board.guesser && mover && mover !== idOf(board.guesser)) yield `${name} gives ${board.guesser}'s move to another`;
  for (const { name: player, points } of board.points) {
    const paid = results.some((result) => result.userId === idOf(player) && result.points === points);
    if (!paid) yield `${name} showed ${points} points for ${player}, who has no such result`;
  }
}

function* droppedGuesses(accepted: readonly Guess[], rounds: ReadonlyMap<string, Round>): Findings {
  for (const { roundId = '', text } of accepted) {
    const kept = rounds.get(roundId)?.moves.some(({ guess }) => guess === text);
    if (!kept) yield `Round ${roundId} accepted "${text}", which it lacks`;
  }
}

/** A round's moves are paid when it ends, and a racer's when the stage closes. `stage` is that stage's status. */
const movesDue = ({ status, moves }: Round, stage: string | null | undefined): number =>
  status === 'open' || status === 'cancelled' || (stage !== null && stage !== 'closed') ? 0 : moves.length;

function* unpaid(round: Round, results: Result[], stage: string | null | undefined): Findings {
  if (movesPaid(results) < movesDue(round, stage)) yield `Round ${round.id} has moves that are in no result`;
  if (round.status === 'open' && stage !== null && stage !== 'open')
    yield `Round ${round.id} did not end with its race`;
}

function* overpaid(round: Round, results: Result[], stage: string | null | undefined): Findings {
  // Everyone who voted for a move has it in their result.
  const shares = round.mode === 'vote' ? results.length : 1;
  if (movesPaid(results) > shares * movesDue(round, stage))
    yield `Round ${round.id} has results for more moves than it ended with`;
}

/**
 * Each stored move uses up one guess that was sent to its round, or else one that named no round: its owner's if the
 * round is private, and otherwise one typed in its channel.
 */
function* surplusMoves(rounds: readonly Round[], sent: readonly Guess[]): Findings {
  const aimed = groupBy(sent, ({ roundId, text }) => `${roundId ?? ''} ${text}`);
  const typed = sent.filter(({ roundId }) => roundId === undefined);
  const useTyped = ({ mode, stageId, starterId, channelId }: Round, text: string): Guess | undefined => {
    const isPrivate = mode === 'solo' || stageId !== null;
    const index = typed.findIndex(
      (guess) => guess.text === text && (isPrivate ? guess.playerId === starterId : guess.channelId === channelId),
    );
    return index < 0 ? undefined : typed.splice(index, 1)[0];
  };
  // A word that gave way to a contest comes back as a new round, with the moves that it had.
  const setAside = rounds.filter((round) => round.setAside);
  const isCarriedOver = ({ id, channelId, secret }: Round, text: string): boolean =>
    setAside.some(
      (old) =>
        old.id < id &&
        old.channelId === channelId &&
        old.secret === secret &&
        old.moves.some(({ guess }) => guess === text),
    );
  for (const round of rounds) {
    const { id, moves } = round;
    for (const [guess, copies] of groupBy(moves, (move) => move.guess)) {
      const source = aimed.get(`${id} ${guess}`)?.pop() ?? useTyped(round, guess);
      if (copies.length > 1) yield `Round ${id} holds "${guess}" ${copies.length} times`;
      else if (!source && !isCarriedOver(round, guess)) yield `Round ${id} holds "${guess}", which nobody sent to it`;
    }
  }
}

function* sharedSlots({ rounds, stages }: Stored): Findings {
  const placeOf = ({ mode, placeId, channelId, starterId, stageId, setAside }: Round): string => {
    // Autoplay's word stays open while an event has its channel, but nobody can play it.
    if (setAside) return `What is set aside in channel ${channelId}`;
    if (mode === 'solo') return `Player ${starterId} of server ${placeId}`;
    return stageId ? `Racer ${starterId} of race ${stageId}` : `Channel ${channelId}`;
  };
  const held = [
    ...rounds.filter(({ status }) => status === 'open').map(placeOf),
    ...stages.filter(({ status }) => status === 'open').map(({ channelId }) => `Channel ${channelId}`),
  ];
  for (const [place, rivals] of groupBy(held, (slot) => slot)) {
    if (rivals.length > 1) yield `${place} has ${rivals.length} open rounds`;
  }
}

const whose = ({ placeId, userId }: { placeId: string; userId: string }) => `Player ${userId} of server ${placeId}`;

/** A rating counts each race in which not all came out level, and each pairing of a contest that has a winner. */
function* wrongRatings({ rounds, stages, seats, ratings }: Stored): Findings {
  const closed = new Map(stages.filter(({ status }) => status === 'closed').map((stage) => [stage.id, stage]));
  const raced = rounds.filter(({ mode, stageId, moves, status, starterId }) => {
    const stage = closed.get(stageId ?? '');
    const wasFinishedEarly = stage && stage.lastedMs < 1000 * (stage.askedSeconds ?? CONTESTS.race.seconds.usual);
    const wasCutShort = wasFinishedEarly && status === 'expired' && starterId !== stage.hostId;
    const isExcused = stage?.wasInterrupted && status === 'expired';
    return mode === 'racer' && stage && moves.length > 0 && !wasCutShort && !isExcused;
  });
  const racers = [...groupBy(raced, ({ stageId }) => stageId ?? '').values()]
    .filter((field) => new Set(field.map(({ placing }) => placing)).size > 1)
    .flatMap((field) => field.map(({ placeId, starterId }) => ({ placeId, userId: starterId })));
  const paired = [...groupBy(seats, ({ contestId }) => contestId).values()]
    .filter((field) => field.some(({ isWinner }) => isWinner))
    .flatMap((field) =>
      field.flatMap((loser) => field.flatMap((winner) => (winner.number === loser.lostTo ? [winner, loser] : []))),
    );
  const due = groupBy([...racers, ...paired], whose);
  const rated = new Map(ratings.map((rating) => [whose(rating), rating.games]));
  for (const player of new Set([...due.keys(), ...rated.keys()])) {
    const [games, played] = [rated.get(player) ?? 0, due.get(player)?.length ?? 0];
    if (games !== played) yield `${player} is rated on ${games} games, and played ${played}`;
  }
}

function* wrongTotals({ results, standings }: Stored): Findings {
  const earned = groupBy(
    results.filter(({ ranked }) => ranked),
    whose,
  );
  const totals = groupBy(standings, whose);
  for (const player of new Set([...earned.keys(), ...totals.keys()])) {
    const own = earned.get(player) ?? [];
    const due = {
      points: sum(own, ({ credited }) => credited),
      played: own.length,
      wins: sum(own, ({ won }) => Number(won)),
      hits: sum(own, ({ hits }) => hits),
      misses: sum(own, ({ misses }) => misses),
    };
    for (const period of PERIODS) {
      // A run may pass midnight, so the rows of one kind of period are added up.
      const rows = totals.get(player)?.filter((row) => row.period.split(':')[0] === period) ?? [];
      const columns = ['points', 'played', 'wins', 'hits', 'misses'] as const;
      const wrong = columns.filter((column) => sum(rows, (row) => row[column]) !== due[column]);
      if (wrong.length > 0) yield `${player} has ${period} totals that differ from their results: ${wrong.join(', ')}`;
    }
  }
}

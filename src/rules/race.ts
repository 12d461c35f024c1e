import { isHost, lapse, type Person, type Step } from './endings.js';
import { missesOf } from './engine.js';
import { barrier } from './guess.js';
import type { Refusal } from './refusal.js';
import { gameOf, openRound, revise, type Round, type Status } from './round.js';

export const RACE_MS = 2 * 60_000;
export const MAX_ROUNDS = 10;

// These ids are derived, so the primary key allows one board to a racer and one word to each place in a match.
export const racerId = (raceId: string, userId: string): string => `${raceId}.${userId}`;
export const matchRaceId = (seriesId: string, position: number): string =>
  position === 1 ? seriesId : `${seriesId}-${position}`;

/** The race that a racer's board belongs to. Any other round stands for itself. */
export const familyOf = (roundId: string): string => roundId.replace(/\..*/, '');

export const wordsInMatch = (race: Pick<Round, 'asked'>): number => race.asked.rounds ?? 1;

export function openRacer(race: Round, userId: string, now: number): Round {
  const fresh = { version: 0, messageId: null, startedAt: now, touchedAt: now };
  return openRound(
    { ...race, ...fresh, id: racerId(race.id, userId), mode: 'racer', raceId: race.id, starterId: userId },
    now,
  );
}

export function finishRace(race: Round, person: Person, now: number): Step | Refusal {
  const refusal = barrier(race, person.id);
  if (refusal) return refusal;
  if (!isHost(race, person)) return { refused: 'host-only' };
  return { round: revise(race, { status: 'closed' }, now), quitters: [person.id] };
}

/** Ends the boards still open when their race ends. Finishing early gives up your own board, and nobody else's. */
export function endRacers({ round: race, quitters = [] }: Step, racers: readonly Round[]): Step[] {
  return racers
    .filter((racer) => racer.status === 'open')
    .map(
      (racer) =>
        lapse(racer, race.touchedAt) ?? {
          round: revise(racer, { status: race.status }, race.touchedAt),
          quitters: quitters.filter((id) => id === racer.starterId && racer.moves.length > 0),
        },
    );
}

/** How someone did over one word or several. Strikes and time count for solved words only. */
export interface Placing {
  readonly userId: string;
  readonly solved: number;
  readonly strikes: number;
  readonly milliseconds: number;
  /** Of their latest board. */
  readonly status: Status;
}

/** Best first: most words solved, then fewest strikes, then least time since joining. */
export function placings(racers: readonly Round[]): Placing[] {
  const totals = new Map<string, Placing>();
  for (const racer of racers.toSorted((a, b) => a.startedAt - b.startedAt)) {
    const { starterId: userId, status } = racer;
    if (!userId) continue;
    const { solved = 0, strikes = 0, milliseconds = 0 } = totals.get(userId) ?? {};
    const won = status === 'won';
    totals.set(userId, {
      userId,
      status,
      solved: solved + Number(won),
      strikes: strikes + (won ? missesOf(gameOf(racer)).length : 0),
      milliseconds: milliseconds + (won ? racer.touchedAt - racer.startedAt : 0),
    });
  }
  return [...totals.values()].sort(
    (a, b) => b.solved - a.solved || a.strikes - b.strikes || a.milliseconds - b.milliseconds,
  );
}

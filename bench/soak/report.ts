// What a soak counts, and how it is printed.
import type { Outcome } from './run.js';

const PLAY = [
  'shared rounds',
  'solo rounds',
  'evil rounds',
  'vote rounds',
  'votes counted',
  'races',
  'duels won',
  'tournaments won',
  'autoplay words',
  'event words',
  'rounds won',
  'rounds lost',
  'Play again',
  'taps',
  'taps at once',
  '/guess',
  'Solve',
  'joins',
  'Finish',
] as const;

const FAULTS = [
  'kills',
  'cut off by a kill',
  'dropped gateways',
  '5xx',
  '429',
  '403',
  'lost answers',
  'late replies',
  'overtaken replies',
  'repeated events',
  'deleted boards',
] as const;

export type Counter = (typeof PLAY)[number] | (typeof FAULTS)[number];

/** Counts what really happened, since zeros from a run that tried nothing would prove nothing. */
export class Tally {
  constructor(private readonly counts = new Map<Counter, number>()) {}

  copy(): Tally {
    return new Tally(new Map(this.counts));
  }

  add(what: Counter, count = 1): void {
    this.counts.set(what, this.of(what) + count);
  }

  of(what: Counter): number {
    return this.counts.get(what) ?? 0;
  }

  get missing(): Counter[] {
    return [...PLAY, ...FAULTS].filter((what) => this.of(what) === 0);
  }
}

const MOST_EXAMPLES = 5;

export const passed = ({ lost, doubled, stuck, crashes, shortfalls }: Outcome): boolean =>
  [lost, doubled, stuck, crashes, shortfalls].every((findings) => findings.length === 0);

const figure = (name: string, count: number): string => `  ${name.padEnd(22)}${count.toLocaleString('en').padStart(8)}`;

const findings = (name: string, found: readonly string[]): string[] => [
  figure(name, found.length),
  ...found.slice(0, MOST_EXAMPLES).map((finding) => `      ${finding}`),
];

export function report(outcome: Outcome): string {
  const counts = (names: readonly Counter[]) => names.map((name) => figure(name, outcome.tally.of(name)));
  return [
    'Played',
    figure('guesses sent', outcome.sent),
    figure('guesses acknowledged', outcome.acknowledged),
    ...counts(PLAY),
    'Faults',
    ...counts(FAULTS),
    'The bot',
    ...findings('errors logged', outcome.errors),
    ...findings('crashes', outcome.crashes),
    'Findings',
    ...findings('lost', outcome.lost),
    ...findings('doubled', outcome.doubled),
    ...findings('stuck', outcome.stuck),
    ...outcome.shortfalls.map((shortfall) => `Too little was exercised: ${shortfall}`),
    passed(outcome) ? 'Passed' : 'FAILED',
  ].join('\n');
}

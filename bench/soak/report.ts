import type { Outcome } from './run.js';
import { FAULTS, type Happening, PLAY } from './tally.js';

const MOST_EXAMPLES = 5;

export const passed = ({ lost, doubled, stuck, crashes, shortfalls }: Outcome): boolean =>
  [lost, doubled, stuck, crashes, shortfalls].every((findings) => findings.length === 0);

const figure = (name: string, count: number): string => `  ${name.padEnd(22)}${count.toLocaleString('en').padStart(8)}`;

const findings = (name: string, found: readonly string[]): string[] => [
  figure(name, found.length),
  ...found.slice(0, MOST_EXAMPLES).map((finding) => `      ${finding}`),
];

export function report(outcome: Outcome): string {
  const counts = (names: readonly Happening[]) => names.map((name) => figure(name, outcome.tally.of(name)));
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

export const PLAY = [
  'shared rounds',
  'solo rounds',
  'evil rounds',
  'races',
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

export const FAULTS = [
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

export type Happening = (typeof PLAY)[number] | (typeof FAULTS)[number];

/** Counts what really happened, since zeros from a run that tried nothing would prove nothing. */
export class Tally {
  constructor(private readonly counts = new Map<Happening, number>()) {}

  copy(): Tally {
    return new Tally(new Map(this.counts));
  }

  add(what: Happening, count = 1): void {
    this.counts.set(what, this.of(what) + count);
  }

  of(what: Happening): number {
    return this.counts.get(what) ?? 0;
  }

  get missing(): Happening[] {
    return [...PLAY, ...FAULTS].filter((what) => this.of(what) === 0);
  }
}

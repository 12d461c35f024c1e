// The model of a player. Its figures are assumptions, and were not measured on people.
import { type Game, type Mask, maskOf } from '../../src/rules/engine.js';
import { pick, type Random } from '../../src/rules/random.js';

const BY_FREQUENCY = Array.from('eaitronslcudpmhgbfywkvxzjq');
const FAVOURITES = 6;
const RAREST = 6;
/** The chance of thinking of a word that fits is this, times the square of the share that is revealed. */
const INSIGHT = 0.9;
/** The chance of typing such a word, rather than tapping one of its letters. */
const BOLDNESS = 0.3;

/** Median seconds. */
const DELAYS = {
  player: { notice: 4, think: 4 },
  joker: { notice: 1.5, think: 0.6 },
  react: 1,
  readNote: 1.5,
  typeWord: 4,
  travel: 0.15,
};

export class Person {
  /** Some people are always quicker than others. */
  private readonly pace: number;

  constructor(
    readonly id: string,
    readonly role: 'player' | 'joker',
    private readonly words: readonly string[],
    private readonly random: Random,
  ) {
    this.pace = role === 'joker' ? 1 : this.scatter(0.4);
  }

  /** In milliseconds. `travel` is one way between a phone and the bot, and `react` is seeing that a key has gone. */
  delay(step: 'notice' | 'think' | 'react' | 'readNote' | 'typeWord' | 'travel'): number {
    const median = step === 'notice' || step === 'think' ? DELAYS[this.role][step] : DELAYS[step];
    return 1000 * median * this.scatter(0.5) * (step === 'travel' ? 1 : this.pace);
  }

  /** Uses only what the board shows. */
  choose(game: Game): string {
    const untried = BY_FREQUENCY.filter((letter) => !game.guesses.includes(letter));
    if (this.role === 'joker') return pick(untried.slice(-RAREST), this.random);

    const word = this.thinkOfWord(maskOf(game), game.guesses);
    if (word === undefined) return pick(untried.slice(0, FAVOURITES), this.random);
    const letters = untried.filter((letter) => word.includes(letter));
    return this.random() < BOLDNESS ? word : pick(letters, this.random);
  }

  private thinkOfWord(mask: Mask, guesses: readonly string[]): string | undefined {
    const revealed = mask.filter((mark) => mark !== null).length / mask.length;
    if (this.random() >= INSIGHT * revealed ** 2) return undefined;
    const hidden = `[^${guesses.filter((guess) => guess.length === 1).join('')}]`;
    const pattern = new RegExp(`^${mask.map((mark) => mark ?? hidden).join('')}$`);
    const fitting = this.words.filter(
      (word) => word.length === mask.length && pattern.test(word) && !guesses.includes(word),
    );
    return fitting.length > 0 ? pick(fitting, this.random) : undefined;
  }

  /** A log-normal factor whose median is 1. */
  private scatter(sigma: number): number {
    const normal = Math.sqrt(-2 * Math.log(1 - this.random())) * Math.cos(2 * Math.PI * this.random());
    return Math.exp(sigma * normal);
  }
}

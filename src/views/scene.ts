// The gallows or the balloons: which picture a round is at, and its stand-in as text.
import type { APIEmbed } from 'discord.js';
import type { Translate } from '../languages/catalogue.js';
import type { Outcome } from '../rules/engine.js';
import { type Board, strikesOn, type Surroundings } from './projection.js';
import { codeBlock } from './text.js';

/** All that a picture of a round depends on. */
export interface Scene {
  readonly gentle: boolean;
  readonly strikes: number;
  readonly limit: number;
  readonly outcome: Outcome;
}

/** An open round is at a phase from 0 to 11. Even phases are whole steps, a limb or a balloon; odd ones are half steps. */
export const PHASES = 12;

export type Phase = number | 'won' | 'lost';

export function phaseOf({ strikes, limit, outcome }: Scene): Phase {
  if (outcome !== 'open') return outcome;
  const stride = limit <= PHASES / 2 ? 2 : 1;
  const steps = Math.floor((strikes * PHASES) / (limit * stride));
  return Math.min(steps * stride, PHASES - 1);
}

/** The name of the scene's file in data/pictures, such as `gallows_4` or `gentle_won`. */
export function pictureName(scene: Scene): string {
  return `${scene.gentle ? 'gentle' : 'gallows'}_${phaseOf(scene)}`;
}

/** A board's picture with its alt text, or else the drawing for its description. */
export function sceneOf(
  t: Translate,
  board: Board,
  { look }: Surroundings,
): { thumbnail?: APIEmbed['thumbnail']; art?: string } {
  const { status, maxStrikes: limit } = board;
  const outcome = status === 'open' || status === 'won' ? status : 'lost';
  const scene = { gentle: look.gentle, strikes: strikesOn(board), limit, outcome } as const;
  const url = look.pictures?.get(pictureName(scene));
  if (!url) return look.textArt ? { art: codeBlock(drawing(scene)) } : {};
  const description = t(`board.picture.${look.gentle ? 'balloons' : 'gallows'}.${outcome}`, {
    strikes: scene.strikes,
    limit,
  });
  return { thumbnail: { url, description } };
}

/** The scene as six lines for a code block. It uses none of the marks that stand for a hidden letter or a strike. */
export function drawing(scene: Scene): string[] {
  return (scene.gentle ? balloons : gallows)(phaseOf(scene)).map((line) => line.trimEnd());
}

// prettier-ignore
const ESCAPED = [
  '+-----+',
  '|     |',
  '|',
  '|     \\(^o^)/',
  '|        |',
  '======= / \\',
];

function gallows(phase: Phase): string[] {
  if (phase === 'won') return ESCAPED;
  const reached = phase === 'lost' ? PHASES : phase;
  const from = (first: number, mark: string): string => (reached >= first ? mark : ' '.repeat(mark.length));
  const face = phase === 'lost' ? '>.<' : 'o.o';
  const body = reached >= 4 ? '|' : from(3, "'");
  return [
    '+-----+',
    '|     |',
    `|   ${from(1, '(')}${from(2, face)}${from(1, ')')}`,
    `|   ${from(6, 'o')}${from(5, '/')}${body}${from(7, '\\')}${from(8, 'o')}`,
    `|   ${from(10, '.')}${from(9, '/')} ${from(11, '\\')}${from(12, '.')}`,
    '=======',
  ];
}

// prettier-ignore
const FLOWN = [
  " ' () () () '",
  '.  () () ()  .',
  '    \\ | /',
  '   \\(^o^)/',
  '    (   )',
  '     " "',
];

function balloons(phase: Phase): string[] {
  if (phase === 'won') return FLOWN;
  const reached = phase === 'lost' ? PHASES : phase;
  // A balloon is whole until its phase, shrinks for one more, and is then gone.
  const row = (lastWhole: number[]): string =>
    lastWhole.map((last) => (reached <= last ? '()' : reached === last + 1 ? 'o ' : '  ')).join(' ');
  return [
    `   ${row([0, 4, 2])}`,
    `   ${row([6, 10, 8])}`,
    phase === 'lost' ? '' : `    ${reached < 8 ? '\\' : ' '} | ${reached < 10 ? '/' : ' '}`,
    `    (${phase === 'lost' ? ';.;' : 'o.o'})`,
    '    (   )',
    '     " "',
  ];
}

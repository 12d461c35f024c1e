import { STAGES, stageOf, type Scene, type Stage } from './stage.js';

/** The scene as six lines for a code block. It uses none of the marks that stand for a hidden letter or a strike. */
export function drawing(scene: Scene): string[] {
  return (scene.gentle ? balloons : gallows)(stageOf(scene)).map((line) => line.trimEnd());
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

function gallows(stage: Stage): string[] {
  if (stage === 'won') return ESCAPED;
  const reached = stage === 'lost' ? STAGES : stage;
  const from = (first: number, mark: string): string => (reached >= first ? mark : ' '.repeat(mark.length));
  const face = stage === 'lost' ? '>.<' : 'o.o';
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

function balloons(stage: Stage): string[] {
  if (stage === 'won') return FLOWN;
  const reached = stage === 'lost' ? STAGES : stage;
  // A balloon is whole until its stage, shrinks for one more, and is then gone.
  const row = (lastWhole: number[]): string =>
    lastWhole.map((last) => (reached <= last ? '()' : reached === last + 1 ? 'o ' : '  ')).join(' ');
  return [
    `   ${row([0, 4, 2])}`,
    `   ${row([6, 10, 8])}`,
    stage === 'lost' ? '' : `    ${reached < 8 ? '\\' : ' '} | ${reached < 10 ? '/' : ' '}`,
    `    (${stage === 'lost' ? ';.;' : 'o.o'})`,
    '    (   )',
    '     " "',
  ];
}

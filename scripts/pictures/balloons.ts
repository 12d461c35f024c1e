import { PHASES, type Phase } from '../../src/views/scene.js';
import { INK, oval, type Brush } from './brush.js';
import { COLOURS, confetti, face, landscape, moodAt } from './scenery.js';

const FUR = '#e0a368';
const PALE_FUR = '#ffe7c7';
const PAW = { x: 60, y: 84 };

/** In the order in which they pop, which is also from back to front. */
const BUNCH = [
  { x: 38, y: 22, colour: COLOURS.purple },
  { x: 86, y: 22, colour: COLOURS.yellow },
  { x: 62, y: 18, colour: COLOURS.green },
  { x: 33, y: 48, colour: COLOURS.orange },
  { x: 87, y: 47, colour: COLOURS.blue },
  { x: 60, y: 45, colour: COLOURS.red },
];

/** A bear with six balloons. Each shrinks at an odd phase and pops at the next. */
export function balloons(brush: Brush, phase: Phase): void {
  landscape(brush, phase);
  const reached = phase === 'won' ? 0 : phase === 'lost' ? PHASES : phase;
  const popped = Math.floor(reached / 2);
  const shrinking = reached % 2 === 1;
  const left = BUNCH.slice(popped).map((balloon, index) => ({
    ...balloon,
    scale: shrinking && index === 0 ? 0.62 : 1,
    turn: (balloon.x - PAW.x) / 2,
  }));

  for (const { x, y } of left) brush.line(`M${x} ${y}Q${(x + PAW.x) / 2} ${y + 26} ${PAW.x} ${PAW.y}`, INK, 1);
  const latest = BUNCH[popped - 1];
  if (latest && !shrinking && phase !== 'lost') brush.at(latest, () => burst(brush, latest.colour));
  for (const place of left) brush.at(place, () => balloon(brush, place.colour));

  if (phase === 'lost') {
    BUNCH.forEach(({ colour }, index) => {
      const place = { x: index < 3 ? 12 + index * 12 : 56 + index * 12, y: 115 + (index % 2) * 5, turn: index * 50 };
      brush.at(place, () => brush.fill('M-5 0q2-5 5-2q5-2 5 3q-5 4-10-1Z', colour));
    });
    brush.at({ x: 64, y: 66, scale: 1.4 }, () => bear(brush, phase));
  } else if (phase === 'won') {
    // prettier-ignore
    confetti(brush, [[12, 14], [10, 44], [114, 48], [22, 88], [112, 70], [42, 78], [38, 100], [116, 94]]);
    brush.at({ x: 83, y: 78, turn: -8 }, () => bear(brush, phase));
  } else {
    brush.at({ x: 81, y: 84 }, () => bear(brush, phase));
  }
}

function balloon(brush: Brush, colour: string): void {
  brush.shape('M0 13l2.5 4h-5Z', colour);
  brush.shape('M0-13c16 0 15 22 0 27c-15-5-16-27 0-27Z', colour);
  brush.line('M-7-2q0-5 4-6.5', '#ffffffc0', 2.6);
}

function burst(brush: Brush, colour: string): void {
  for (let turn = 0; turn < 360; turn += 45) brush.at({ turn }, () => brush.line('M0-5v-5', colour, 2.4));
}

/** Drawn around the middle of its head. */
function bear(brush: Brush, phase: Phase): void {
  brush.tube(phase === 'lost' ? 'M-9 17l-6 9' : 'M-8 19Q-19 15-21 2', FUR, 6);
  brush.tube(phase === 'won' ? 'M8 19Q19 16 22 6' : 'M9 17l6 9', FUR, 6);
  brush.shape(oval(0, 23, 11.5, 12), FUR);
  brush.fill(oval(0, 25, 6.5, 7), PALE_FUR);
  for (const x of [-11.5, 11.5]) {
    brush.shape(oval(x * 0.8, 33.5, 5, 4), FUR);
    brush.shape(oval(x, -11.5, 5), FUR);
    brush.fill(oval(x, -11.5, 2.6), PALE_FUR);
  }
  brush.shape(oval(0, 0, 16, 14), FUR);
  brush.fill(oval(0, 5.5, 6.8, 6.2), PALE_FUR);
  face(brush, moodAt(phase));
  brush.fill(oval(0, 1.8, 2, 1.4), INK);
}

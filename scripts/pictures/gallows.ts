import { PHASES, type Phase } from '../../src/views/scene.js';
import { INK, oval, type Brush } from './brush.js';
import { COLOURS, confetti, face, landscape, moodAt } from './scenery.js';

const WOOD = '#d1904f';
const ROPE = '#ffe9b0';
const SKIN = '#ffd9ad';

/** How far the limbs swing out, in degrees. */
const RESTING = { arm: -52, leg: -12 };

const SIDES = [
  { mirrored: true, armPhase: 5, legPhase: 9 },
  { mirrored: false, armPhase: 7, legPhase: 11 },
];

/** A doll in winter clothes, put together piece by piece and hung up by its bobble hat. */
export function gallows(brush: Brush, phase: Phase): void {
  landscape(brush, phase);
  frame(brush);
  if (phase === 'won') {
    brush.tube('M76 15v6', ROPE, 2.6);
    // prettier-ignore
    confetti(brush, [[42, 50], [54, 34], [98, 33], [116, 50], [38, 76], [117, 84], [47, 96], [106, 99]]);
    brush.at({ x: 78, y: 58, turn: 6, scale: 0.95 }, () => doll(brush, phase));
  } else {
    brush.tube('M76 15v19', ROPE, 2.6);
    if (phase === 0) hook(brush);
    else brush.at({ x: 76, y: 48, turn: phase === 'lost' ? 5 : 0 }, () => doll(brush, phase));
  }
  brush.tube('M72.5 8.5v10M76 8.5v10M79.5 8.5v10', ROPE, 1.8);
}

function frame(brush: Brush): void {
  brush.tube('M24 38L47 15', '#b5753b', 5);
  brush.tube('M23 112V13', WOOD, 8);
  brush.tube('M15 13.5H88', WOOD, 7);
  brush.tube('M12 115H40', '#b5753b', 6);
  brush.line('M22 48v14M24.5 80v10M44 13h12', '#a96a33', 1.3);
  brush.fill(oval(23, 13.5, 1.5), INK);
}

function hook(brush: Brush): void {
  brush.tube('M76 37v6a7.5 7.5 0 1 1-7.5 8', '#dfe6f2', 3.2);
  brush.shape(oval(76, 36, 3.6), COLOURS.red);
}

/** Drawn around the middle of its head. Each odd phase adds a part, and the next one dresses it. */
function doll(brush: Brush, phase: Phase): void {
  const reached = typeof phase === 'number' ? phase : PHASES;
  const swing = phase === 'won' ? { arm: -122, leg: -32 } : phase === 'lost' ? { arm: -38, leg: -10 } : RESTING;

  for (const { mirrored, armPhase, legPhase } of SIDES) {
    brush.at({ mirrored }, () => {
      brush.at({ x: 5.5, y: 36, turn: swing.leg }, () => {
        if (reached >= legPhase) brush.tube('M0 0v15', '#4669d8', 6.5);
        if (reached > legPhase) brush.shape('M-3.5 14h7q6 1 6 6h-13Z', COLOURS.yellow);
      });
      brush.at({ x: 9, y: 21, turn: swing.arm }, () => {
        if (reached >= armPhase) brush.tube('M0 0v16', COLOURS.red, 6);
        if (reached > armPhase) brush.shape(oval(0, 19, 4.4), COLOURS.yellow);
      });
    });
  }
  if (reached >= 3) brush.shape('M-8 14h16q4 10 3.5 23q-11.5 4-23 0q-.5-13 3.5-23Z', COLOURS.red);
  if (reached >= 4) brush.line('M-9.3 24.5q9.3 2.5 18.6 0M-10 31.5q10 2.5 20 0', '#fff', 3);

  brush.shape(oval(0, 0, 16, 15), SKIN);
  brush.at({ y: 2.5 }, () => face(brush, moodAt(phase)));
  if (reached >= 2) {
    brush.shape('M-15-8c1-15 29-15 30 0Z', '#22bfae');
    brush.tube('M-14.5-6.5q14.5-5 29 0', '#fff', 3.6);
    brush.shape(oval(0, -21, 3.6), COLOURS.yellow);
  }
}

import type { Phase } from '../../src/views/scene.js';
import { INK, oval, type Brush } from './brush.js';

export const COLOURS = {
  red: '#ff5d6c',
  orange: '#ff9c3f',
  yellow: '#ffd83d',
  green: '#45d17f',
  blue: '#4a8cff',
  purple: '#b478ff',
};

/** The day wears on as the strikes mount. A picture brings its own sky, so it looks the same on every theme. */
export function landscape(brush: Brush, phase: Phase): void {
  const night = phase === 'lost';
  const reached = typeof phase === 'number' ? phase : 0;
  if (night) brush.wash('#4b4f9e', '#9a86cf');
  else if (reached >= 10) brush.wash('#c9a5ee', '#ffc79b');
  else if (reached >= 6) brush.wash('#ffd98f', '#fff6dc');
  else brush.wash('#8fd6ff', '#e3f7ff');

  if (night) {
    brush.fill('M112 10a11 11 0 1 0 9 16a9.5 9.5 0 0 1-9-16Z', '#fff3b8');
    brush.fill(oval(116, 48, 1.4) + oval(42, 52, 1.4) + oval(8, 36, 1.2) + oval(94, 8, 1.2), '#fff3b8');
  } else {
    const height = reached >= 10 ? 101 : reached >= 6 ? 40 : 19;
    brush.fill(oval(113, height, 13), '#fff6c080');
    brush.fill(oval(113, height, 9), reached >= 6 ? '#ffad66' : '#ffe06b');
    brush.line('M-4 76h18M2 70h4', '#ffffffc0', 10);
  }
  brush.fill('M40 116Q100 94 132 104V128H40Z', night ? '#56899a' : '#a5e293');
  brush.fill('M0 110Q44 103 128 117V128H0Z', night ? '#3f7a7c' : '#68c96f');
}

export function confetti(brush: Brush, places: readonly (readonly [number, number])[]): void {
  const colours = [COLOURS.red, COLOURS.blue, COLOURS.orange, COLOURS.purple];
  places.forEach(([x, y], index) => {
    brush.at({ x, y, turn: 35 + index * 67 }, () => brush.line('M-2 0h4', colours[index % colours.length] ?? INK, 3.4));
  });
}

export type Mood = 'calm' | 'unsure' | 'worried' | 'sad' | 'overjoyed';

export function moodAt(phase: Phase): Mood {
  if (phase === 'won') return 'overjoyed';
  if (phase === 'lost') return 'sad';
  return phase >= 9 ? 'worried' : phase >= 5 ? 'unsure' : 'calm';
}

/** A face about 24 wide, around the origin. */
export function face(brush: Brush, mood: Mood): void {
  brush.fill(oval(-9.5, 4, 3, 2.2) + oval(9.5, 4, 3, 2.2), '#ff8f9b99');
  if (mood === 'overjoyed') brush.line('M-8.5 0q3-5 6 0M2.5 0q3-5 6 0', INK, 2);
  else {
    brush.fill(oval(-5.5, -1, 2.1, 2.6) + oval(5.5, -1, 2.1, 2.6), INK);
    brush.fill(oval(-6.1, -2, 0.8) + oval(4.9, -2, 0.8), '#fff');
  }

  if (mood === 'calm') brush.line('M-3.2 5q3.2 3.6 6.4 0', INK, 1.8);
  if (mood === 'unsure') brush.line('M-2.6 6.4h5.2', INK, 1.8);
  if (mood === 'worried') brush.fill(oval(0, 6.8, 2.3, 2.8), INK);
  if (mood === 'sad') brush.line('M-3 8q3-3.4 6 0M-9.5-3.6l4-1.8M9.5-3.6l-4-1.8', INK, 1.7);
  if (mood === 'overjoyed') {
    brush.fill('M-4.6 3.6h9.2a4.6 6 0 0 1-9.2 0Z', INK);
    brush.fill(oval(0, 7.6, 2.4, 1.5), COLOURS.red);
  }
  if (mood === 'worried') brush.fill('M19-9q6 7.5 0 8q-6-.5 0-8Z', '#3fa9f5');
}

// Redraws data/pictures: npx tsx scripts/pictures/build.ts
import { mkdirSync, writeFileSync } from 'node:fs';
import { createCanvas } from '@napi-rs/canvas';
import { dataPath } from '../../src/paths.js';
import { PHASES, type Phase } from '../../src/views/scene.js';
import { balloons } from './balloons.js';
import { Brush, SIZE } from './brush.js';
import { gallows } from './gallows.js';

const phases: Phase[] = [...Array(PHASES).keys(), 'won', 'lost'];

mkdirSync(dataPath('pictures'), { recursive: true });
for (const [theme, draw] of Object.entries({ gallows, gentle: balloons })) {
  for (const phase of phases) {
    const canvas = createCanvas(SIZE, SIZE);
    draw(new Brush(canvas.getContext('2d')), phase);
    writeFileSync(dataPath('pictures', `${theme}_${phase}.png`), canvas.toBuffer('image/png'));
  }
}

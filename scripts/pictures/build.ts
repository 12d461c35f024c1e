// Redraws data/pictures: npx tsx scripts/pictures/build.ts
import { mkdirSync, writeFileSync } from 'node:fs';
import { createCanvas } from '@napi-rs/canvas';
import { dataPath } from '../../src/paths.js';
import { STAGES, type Stage } from '../../src/views/stage.js';
import { balloons } from './balloons.js';
import { Brush, SIZE } from './brush.js';
import { gallows } from './gallows.js';

const stages: Stage[] = [...Array(STAGES).keys(), 'won', 'lost'];

mkdirSync(dataPath('pictures'), { recursive: true });
for (const [theme, draw] of Object.entries({ gallows, gentle: balloons })) {
  for (const stage of stages) {
    const canvas = createCanvas(SIZE, SIZE);
    draw(new Brush(canvas.getContext('2d')), stage);
    writeFileSync(dataPath('pictures', `${theme}_${stage}.png`), canvas.toBuffer('image/png'));
  }
}

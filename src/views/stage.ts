import type { Outcome } from '../rules/engine.js';

/** All that a picture of a round depends on. */
export interface Scene {
  readonly gentle: boolean;
  readonly strikes: number;
  readonly limit: number;
  readonly outcome: Outcome;
}

/** An open round is at a stage from 0 to 11. Even stages are whole steps, a limb or a balloon; odd ones are half steps. */
export const STAGES = 12;

export type Stage = number | 'won' | 'lost';

export function stageOf({ strikes, limit, outcome }: Scene): Stage {
  if (outcome !== 'open') return outcome;
  const stride = limit <= STAGES / 2 ? 2 : 1;
  const steps = Math.floor((strikes * STAGES) / (limit * stride));
  return Math.min(steps * stride, STAGES - 1);
}

/** The name of the scene's file in data/pictures, such as `gallows_4` or `gentle_won`. */
export function pictureName(scene: Scene): string {
  return `${scene.gentle ? 'gentle' : 'gallows'}_${stageOf(scene)}`;
}

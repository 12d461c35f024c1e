import type { Control } from '../discord/handlers.js';
import type { Action } from '../views/actions.js';
import type { App } from './app.js';
import * as race from './race-controls.js';
import * as result from './result-controls.js';
import * as round from './round-controls.js';
import { takeSecret } from './supplied.js';

/** Every control that a board or its forms can hold, by the prefix of its custom id. */
export const boardControls: Record<Action | 'secret', Control<App>> = {
  ...round,
  ...race,
  ...result,
  secret: takeSecret,
};

import { expect, it } from 'vitest';
import { commands } from '../../commands/index.js';

// Messages that are already posted hold these. Add to the list, and never take from it.
const RELEASED = `again answer cancel compose erase finish giveup hint join key menu next
  ranks replay resume review season secret share solve spare surrender`.split(/\s+/);

it('has one handler for each prefix of a custom id that was ever posted', () => {
  expect(commands.flatMap((command) => Object.keys(command.controls ?? {})).sort()).toEqual(RELEASED);
});

import type { ControlInteraction } from '../../src/discord/handlers.js';
import { note, type Reply } from '../../src/discord/reply.js';
import { IDS } from '../../src/views/ids.js';
import { chosenIn, type Command, type Context, control } from '../context.js';
import { firstScreen, menuControls, turnTo, usualStrikes } from '../controls/menu.js';
import { helpMessage, PAGE_NAMES } from './pages.js';

async function showPage(interaction: ControlInteraction, _none: unknown, context: Context): Promise<Reply> {
  const page = PAGE_NAMES.find((name) => name === chosenIn(interaction)) ?? 'start';
  return turnTo(interaction, context, helpMessage(context.t, page, await usualStrikes(context)));
}

export const help: Command = {
  name: 'help',
  define: (t) => ({ description: t('commands.help.about') }),
  isPrivate: () => true,
  run: async (_interaction, context) => note(await firstScreen(context)),
  controls: [control(IDS.help, showPage), ...menuControls],
};

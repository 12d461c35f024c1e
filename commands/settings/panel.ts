// The panel that Set up and /settings show open.
import type { Control } from '../../src/discord/handlers.js';
import { note, update } from '../../src/discord/reply.js';
import { IDS } from '../../src/views/ids.js';
import { answerInPanel, panelMessage, type PanelPart } from '../../src/views/settings-panel.js';
import { managersOnly } from '../../src/views/settings.js';
import { type Context, mayManage } from '../context.js';
import { activitySection } from './activity.js';
import { autoplaySection } from './autoplay.js';
import { championSection } from './champion.js';
import { channelsSection } from './channels.js';
import { dailyPostSection } from './daily-post.js';
import { eventsSection } from './events.js';
import { moderationSection } from './moderation.js';
import { gameSection, languageSection } from './preferences.js';
import { reviewSection } from './review.js';
import { managersControl, type Section, settingsOf, type Subcommand } from './subcommand.js';
import { timeZoneSection } from './time-zone.js';

/** In the order of their lines and controls. */
const SECTIONS: readonly Section[] = [
  languageSection,
  timeZoneSection,
  channelsSection,
  dailyPostSection,
  autoplaySection,
  eventsSection,
  championSection,
  activitySection,
  gameSection,
  moderationSection,
  reviewSection,
];

async function partsOf(context: Context): Promise<PanelPart[]> {
  const settings = await settingsOf(context);
  return Promise.all(SECTIONS.map(async ({ show }) => show(context, settings)));
}

const panel = async (context: Context) => panelMessage(context.t, await partsOf(context));

/** The control's note takes the place of the list, above controls that are up to date. */
const inPanel = ({ prefix, read }: Control<Context>): Control<Context> => ({
  prefix,
  read(interaction) {
    const run = read(interaction);
    if (!run) return null;
    return async (context) => {
      if (!mayManage(interaction)) return note(managersOnly(context.t));
      const reply = await run(context);
      return reply.kind === 'post' ? update(answerInPanel(context.t, reply.message, await partsOf(context))) : reply;
    };
  },
});

export const overview: Subcommand = {
  name: 'show',
  define: (t) => ({ description: t('commands.settings.show.about') }),
  run: async (_options, context) => note(await panel(context)),
};

export const panelControls = [
  managersControl(IDS.setUp, async (_interaction, _values, context) => note(await panel(context))),
  managersControl(IDS.allSettings, async (_interaction, _values, context) => update(await panel(context))),
  ...SECTIONS.flatMap(({ controls = [] }) => controls.map(inPanel)),
];

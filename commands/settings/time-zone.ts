// Where a server's midnight falls.
import { ApplicationCommandOptionType as Type } from 'discord.js';
import { note, openForm, type Reply } from '../../src/discord/reply.js';
import { readTimeZone, suggestTimeZones } from '../../src/languages/time-zones.js';
import { describeNextPost } from '../../src/views/daily-post-settings.js';
import { TEXT_INPUT } from '../../src/views/forms.js';
import { IDS } from '../../src/views/ids.js';
import { lines } from '../../src/views/parts.js';
import { timeZonePart } from '../../src/views/settings-panel.js';
import { timeZoneForm, timeZoneSet, whichTimeZone } from '../../src/views/time-zone.js';
import { type Context, control } from '../context.js';
import { postStateOf } from './daily-post.js';
import { save, type Section, type Subcommand } from './subcommand.js';

async function chooseTimeZone(context: Context, text: string): Promise<Reply> {
  const { app, actor, t } = context;
  const { placeId, at } = actor;
  const read = readTimeZone(text);
  if ('candidates' in read) return note(whichTimeZone(t, text, read.candidates, at));
  const post = await postStateOf(context, read.zone);
  const follows = lines(timeZoneSet(t, read.zone, at), post && describeNextPost(t, post));
  const saved = await save(context, () => ({ timeZone: read.zone }), follows);
  // The job works out the post's new time, or ends if there is no post.
  await app.store.jobs.schedule({ kind: 'daily-post', subject: placeId, placeId, dueAt: at });
  await app.store.events.wake(placeId, at);
  await app.store.champions.wake(placeId, at);
  return saved;
}

export const timeZone: Subcommand = {
  name: 'timezone',
  define: (t) => ({
    description: t('commands.settings.timezone.about'),
    options: [
      {
        type: Type.String,
        name: 'zone',
        description: t('commands.settings.timezone.zone'),
        required: true,
        autocomplete: true,
      },
    ],
  }),
  suggestions: (options) => suggestTimeZones(options.getFocused()).map((value) => ({ name: value, value })),
  run: (options, context) => chooseTimeZone(context, options.getString('zone', true)),
};

export const timeZoneSection: Section = {
  show: ({ t }, settings) => timeZonePart(t, settings.timeZone),
  controls: [
    // The button opens the form, and a text that could mean several zones gets a select.
    control(IDS.timeZone, (interaction, _values, context) => {
      if (interaction.isModalSubmit()) return chooseTimeZone(context, interaction.fields.getTextInputValue(TEXT_INPUT));
      if (interaction.isStringSelectMenu()) return chooseTimeZone(context, interaction.values.join());
      return openForm(timeZoneForm(context.t));
    }),
  ],
};

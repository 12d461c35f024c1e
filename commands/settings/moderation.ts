// Who may supply words, and who is ranked.
import { ApplicationCommandOptionType as Type } from 'discord.js';
import { note } from '../../src/discord/reply.js';
import { statsIn } from '../../src/play/stats.js';
import { IDS } from '../../src/views/ids.js';
import { blockedWordsMessage, moderationPart } from '../../src/views/settings-panel.js';
import { confirmUnrank } from '../../src/views/settings.js';
import { plain } from '../../src/views/text.js';
import { control } from '../context.js';
import { block, unblock } from './block.js';
import { save, type Section, settingsOf, type Subcommand } from './subcommand.js';

const role: Subcommand = {
  name: 'role',
  define: (t) => ({
    description: t('commands.settings.role.about'),
    options: [{ type: Type.Role, name: 'role', description: t('commands.settings.role.role') }],
  }),
  run(options, context) {
    const id = options.getRole('role')?.id ?? null;
    // The @everyone role has the server's id.
    return save(context, () => ({ supplierRoleId: id === context.actor.placeId ? null : id }));
  },
};

const unrank: Subcommand = {
  name: 'unrank',
  define: (t) => ({
    description: t('commands.settings.unrank.about'),
    options: [{ type: Type.User, name: 'member', description: t('commands.settings.unrank.member'), required: true }],
  }),

  async run(options, { app, actor: { placeId, at }, t }) {
    const { id, displayName } = options.getUser('member', true);
    const name = (await app.store.members.find(placeId, id))?.name ?? displayName;
    const { played, rating, titles } = await statsIn(app, placeId, id, at);
    const isRanked = played > 0 || rating !== null || titles > 0;
    return note(isRanked ? confirmUnrank(t, id, name) : t('settings.unrank.notRanked', { name: plain(name, 32) }));
  },
};

export const moderation = [role, block, unblock, unrank];

export const moderationSection: Section = {
  show: ({ t }, settings) => moderationPart(t, settings),
  controls: [
    control(IDS.blockedWords, async (_interaction, _values, context) =>
      note(blockedWordsMessage(context.t, (await settingsOf(context)).blockedWords)),
    ),
  ],
};

import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { PermissionFlagsBits } from 'discord.js';
import type { Command } from '../src/discord/handlers.js';
import { subcommand } from '../src/discord/options.js';
import { note, update, type Upload } from '../src/discord/reply.js';
import type { App } from '../src/play/app.js';
import { confirmErasure, PRIVACY_NOTES } from '../src/views/privacy.js';

async function asFile(data: object, sizeLimit: number): Promise<Upload> {
  const json = Buffer.from(JSON.stringify(data, null, 1));
  const name = 'hangman-data.json';
  return json.length > sizeLimit ? { name: `${name}.gz`, data: await promisify(gzip)(json) } : { name, data: json };
}

export const privacy: Command<App> = {
  definition: {
    name: 'privacy',
    description: 'See or erase what is stored about you',
    options: [
      subcommand('export', 'Get everything that is stored about you'),
      subcommand('delete', 'Erase everything that is stored about you'),
    ],
  },

  isPrivate: () => true,

  async run({ options, user, appPermissions, attachmentSizeLimit }, app) {
    if (options.getSubcommand() === 'delete') return note(confirmErasure(user.id));
    if (!appPermissions.has(PermissionFlagsBits.AttachFiles)) return note(PRIVACY_NOTES.cannotAttach);
    const file = await asFile(await app.store.exportPerson(user.id), attachmentSizeLimit);
    return note({ content: PRIVACY_NOTES.exported, files: [file] });
  },

  controls: {
    async erase({ user }, [askedId], app) {
      if (askedId !== user.id) return note(PRIVACY_NOTES.notYours);
      await app.store.erasePerson(user.id);
      return update({ content: PRIVACY_NOTES.erased });
    },
    spare: () => update({ content: PRIVACY_NOTES.spared }),
  },
};

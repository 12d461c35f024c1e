import { ApplicationCommandOptionType as Type } from 'discord.js';
import { note } from '../../src/discord/reply.js';
import { readEntry, takeWordOut } from '../../src/play/list-words.js';
import { findList } from '../../src/play/word-lists.js';
import { isRefusal } from '../../src/rules/refusal.js';
import { filterInSlices } from '../../src/slices.js';
import { wordTakenOut } from '../../src/views/list-words.js';
import { code } from '../../src/views/text.js';
import { loosely } from '../../src/words/categories.js';
import { refuse } from '../context.js';
import { listNames, matching } from '../options.js';
import type { Subcommand } from './subcommand.js';

/** Of a long list's words that hold what has been typed, only this many are ranked. */
const MOST_MATCHES = 1000;

export const removeWord: Subcommand = {
  name: 'removeword',
  define: (t) => ({
    description: t('commands.settings.removeword.about'),
    options: (['list', 'word'] as const).map((name) => ({
      type: Type.String,
      name,
      description: t(`commands.settings.removeword.${name}`),
      required: true,
      autocomplete: true,
    })),
  }),

  async suggestions(options, context) {
    const { app, actor } = context;
    const { name, value: typed } = options.getFocused(true);
    if (name === 'list') return matching(await listNames(context), typed);
    const list = await findList(app, actor.placeId, options.getString('list') ?? '');
    const entries = (list && (await app.words.list(actor.placeId, list.name))?.entries) ?? [];
    const wanted = loosely(typed.slice(0, 100).trim());
    const found = await filterInSlices(entries, ({ word }) => loosely(word).includes(wanted));
    const words = found.slice(0, MOST_MATCHES).map(({ word, spelling }) => spelling ?? word);
    return matching(words, typed);
  },

  async run(options, context) {
    const { app, actor, t } = context;
    const name = options.getString('list', true);
    const list = await findList(app, actor.placeId, name);
    if (!list) return note(t('settings.lists.unknown', { name: code(name) }));
    const read = readEntry({ word: options.getString('word', true), meaning: '' }, list.language);
    const removed = isRefusal(read) ? read : await takeWordOut(app, actor.placeId, list.name, read.word);
    return isRefusal(removed) ? refuse(context, removed) : note(wordTakenOut(t, list.name, removed));
  },
};

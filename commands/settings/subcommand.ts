import type {
  APIApplicationCommandSubcommandOption,
  AutocompleteInteraction,
  ChatInputCommandInteraction,
} from 'discord.js';
import { isResting } from '../../src/hosting/daily-post.js';
import { type Choice, note, type Reply } from '../../src/discord/reply.js';
import type { Translate } from '../../src/languages/catalogue.js';
import { dayAt } from '../../src/rules/calendar.js';
import { nextPostAt } from '../../src/rules/daily-post.js';
import type { Settings } from '../../src/rules/place.js';
import { settingsMessage } from '../../src/views/settings.js';
import type { Context } from '../context.js';

/** One part of /settings. It runs only for a manager, in a server. */
export interface Subcommand {
  readonly name: string;
  readonly define: (t: Translate) => Pick<APIApplicationCommandSubcommandOption, 'description' | 'options'>;
  readonly run: (options: ChatInputCommandInteraction['options'], context: Context) => Promise<Reply>;
  /** For its options with autocomplete. */
  readonly suggestions?: (
    options: AutocompleteInteraction['options'],
    context: Context,
  ) => Choice[] | Promise<Choice[]>;
}

export const settingsOf = ({ app, actor }: Context): Promise<Settings> => app.store.places.settings(actor.placeId);

/** A word that has been drawn stands for its whole day, whatever list is chosen after that. */
async function isDailyListWaiting({ app, actor }: Context, { dailyList, timeZone }: Settings): Promise<boolean> {
  const today = dailyList && (await app.store.dailyWords.find(actor.placeId, dayAt(actor.at, timeZone)));
  if (!today) return false;
  const list =
    today.category === dailyList ? await app.words.listOrTheme(actor.placeId, dailyList, today.language) : null;
  return !list?.entries.some(({ word }) => word === today.word);
}

export async function show(context: Context, settings: Settings, content?: string): Promise<Reply> {
  const { app, actor, t } = context;
  const post = await app.store.dailyPosts.find(actor.placeId);
  const dailyPost = post && {
    post,
    nextAt: Math.max(actor.at, nextPostAt(post, actor.at, settings.timeZone)),
    isResting: await isResting(app, post, actor.at),
  };
  const language = settings.language ?? actor.bringsLanguage;
  const dailyListWaits = await isDailyListWaiting(context, settings);
  const readsChat = app.chatRounds.readsServers;
  return note(settingsMessage(t, { ...settings, language, dailyPost, dailyListWaits, readsChat }, content));
}

/** Saves a change, and shows the settings as they now stand. */
export async function save(
  context: Context,
  edit: (current: Settings) => Partial<Settings>,
  confirmation = context.t('settings.saved'),
): Promise<Reply> {
  return show(context, await context.app.store.places.change(context.actor.placeId, edit), confirmation);
}

// What every handler is given beside its interaction.
import { type BaseInteraction, PermissionFlagsBits } from 'discord.js';
import type { App } from '../src/boards/app.js';
import type { Circumstances } from '../src/discord/actor.js';
import type { CustomId } from '../src/discord/custom-id.js';
import * as Discord from '../src/discord/handlers.js';
import { note, type Reply } from '../src/discord/reply.js';
import type { Queue } from '../src/files/queue.js';
import type { Translate } from '../src/languages/catalogue.js';
import { sentencesIn } from '../src/languages/language.js';
import type { Reader } from '../src/play/list-uploads.js';
import { placeLanguage } from '../src/play/place-language.js';
import type { Actor } from '../src/rules/place.js';
import type { Refusal } from '../src/rules/refusal.js';
import { learnersLanguageOf, type Round } from '../src/rules/round.js';
import type { Links } from '../src/views/privacy.js';
import type readWordList from '../src/words/worker.js';
import { refusalNote } from './controls/refusals.js';

export interface Context extends Circumstances {
  readonly app: App & {
    readonly apiUrl: string | undefined;
    readonly links: Links;
  };
  /** In the actor's own language, for what only they will read. */
  readonly t: Translate;
}

export interface Command extends Discord.Command<Context> {
  /** Its description and options, in one language. */
  readonly define: (t: Translate) => Omit<Discord.SlashDefinition, 'name'>;
}

export interface MemberCommand extends Discord.MemberCommand<Context> {
  /** What the menu shows, in one language. In English that is its name. */
  readonly label: (t: Translate) => string;
}

export type Handler<Values> = Discord.Handler<Values, Context>;

export const control: <Values>(id: CustomId<Values>, handle: Handler<Values>) => Discord.Control<Context> =
  Discord.control;

/** The bot checks this itself, because a server can override who is offered a command. */
export const mayManage = ({ memberPermissions }: BaseInteraction): boolean =>
  memberPermissions?.has(PermissionFlagsBits.ManageGuild) ?? false;

/** The value of the entry that was chosen, if the control is a select. */
export const chosenIn = (interaction: Discord.ControlInteraction): string | null =>
  (interaction.isStringSelectMenu() ? interaction.values[0] : null) ?? null;

/** A reader whose language we lack gets the place's. That comes from the cache, as a read here could reorder taps. */
export const privateSentences = ({ store }: App, actor: Actor): Translate =>
  sentencesIn(actor.language ?? store.places.recallLanguage(actor.placeId) ?? actor.bringsLanguage);

/** For a reply about a round. That to a lesson is in its board's language, as a learner's Discord may be in the word's. */
export function aboutRound(context: Context, round: Round | undefined): Context {
  const language = round && learnersLanguageOf(round);
  return language ? { ...context, t: sentencesIn(language) } : context;
}

/** In the place's language, for a public message that belongs to no round. */
export async function publicSentences({ app, actor }: Context): Promise<Translate> {
  return sentencesIn(await placeLanguage(app, actor));
}

export const refuse = ({ t }: Context, refusal: Refusal): Reply => note(refusalNote(t, refusal));

/** For a command that reads or sends a file. Only a few run at once, and a person has only a few places in the queue. */
export async function inFileQueue({ app, actor, t }: Context, work: (queue: Queue) => Promise<Reply>): Promise<Reply> {
  const { queue } = await import('../src/files/queue.js');
  const reply = await queue.join(actor.id, app.timers.stopping, () => work(queue));
  return typeof reply === 'string' ? note(t(`files.${reply}`)) : reply;
}

/** Reads word files on the queue's thread. */
export const readerFor = async ({ app, actor }: Context, queue: Queue): Promise<Reader> => ({
  read: (task) => queue.run<typeof readWordList>('words', task),
  language: await placeLanguage(app, actor),
});

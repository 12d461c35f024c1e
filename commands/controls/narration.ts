// A screen reader does not announce an edit, and reads a board badly. So whoever has asked for it gets a new private
// message in plain sentences, whenever a reply shows them a board.
import type { Afterwards, Message, Narrator, Reply } from '../../src/discord/reply.js';
import type { Context } from '../context.js';

type Tell = (message: Message) => Promise<unknown>;

/** It says nothing to anyone who has not asked for it. */
export async function narrate(listener: Pick<Context, 'app' | 'actor'>, inWords: Narrator | undefined, tell: Tell) {
  const { app, actor } = listener;
  if (!inWords || !(await app.store.people.usesScreenReader(actor.id))) return;
  const { text, sequel } = await inWords(actor);
  if (text) await tell({ content: text });
  if (!sequel) return;
  const later = (): Promise<void> => narrate(listener, sequel.inWords, tell);
  app.timers.after(`narrate:${actor.channelId}:${actor.id}`, sequel.at - app.now(), later);
}

/** Narrates the board of a reply, and any board that follows the reply in private. */
export function withNarration(reply: Reply, context: Context): Reply {
  if (reply.kind !== 'post' && reply.kind !== 'update') return reply;
  // A redraw with a note is a refusal or a question, and that should be the last thing heard.
  const inWords = reply.kind === 'update' && reply.note ? undefined : reply.message.inWords;
  if (!inWords && !reply.afterwards) return reply;

  const narrating =
    (work: Afterwards | undefined, shownInWords?: Narrator): Afterwards =>
    async (shown, tell) => {
      const tellAndNarrate = async (more: Message) => {
        const id = await tell(more);
        await narrate(context, more.inWords, tell);
        return id;
      };
      await Promise.all([work?.(shown, tellAndNarrate), narrate(context, shownInWords, tell)]);
    };
  const afterwards = narrating(reply.afterwards, inWords);
  return reply.kind === 'post' && reply.ifUnseen
    ? { ...reply, afterwards, ifUnseen: narrating(reply.ifUnseen) }
    : { ...reply, afterwards };
}

// A screen reader does not announce an edit, and reads a board badly. So whoever has asked for it gets a new private
// message in plain sentences, whenever a reply shows them a board.
import type { App } from '../../src/boards/app.js';
import type { Afterwards, Message, Reply } from '../../src/discord/reply.js';
import type { Actor } from '../../src/rules/place.js';
import type { Context } from '../context.js';

type Tell = Parameters<Afterwards>[1];

/** Undefined for anyone who has not asked for it. */
export async function narrationOf(app: App, reader: Actor, inWords: Message['inWords']): Promise<string | undefined> {
  return inWords && (await app.store.people.usesScreenReader(reader.id)) ? inWords(reader) : undefined;
}

export async function narrate({ app, actor }: Context, inWords: Message['inWords'], tell: Tell): Promise<void> {
  const content = await narrationOf(app, actor, inWords);
  if (content) await tell({ content });
}

/** Narrates the board of a reply, and any board that follows the reply in private. */
export function withNarration(reply: Reply, context: Context): Reply {
  if ((reply.kind !== 'post' && reply.kind !== 'update') || !reply.afterwards) return reply;
  const { message, afterwards: itsOwn } = reply;
  const afterwards: Afterwards = async (shown, tell) => {
    const tellAndNarrate: Tell = async (more) => {
      const id = await tell(more);
      await narrate(context, more.inWords, tell);
      return id;
    };
    await Promise.all([itsOwn(shown, tellAndNarrate), narrate(context, message.inWords, tell)]);
  };
  return { ...reply, afterwards };
}

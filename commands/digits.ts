import { ApplicationCommandOptionType as Type } from 'discord.js';
import { customId } from '../src/discord/handlers.js';
import { post, type Reply } from '../src/discord/reply.js';
import { supplyGate } from '../src/play/moderation.js';
import { keepPhrase, type KeptPhrase, recallPhrase } from '../src/play/supplied.js';
import { playDigits } from '../src/rules/digits.js';
import { isRefusal, type Refusal } from '../src/rules/refusal.js';
import { type DigitsGame, digitsMessage } from '../src/views/digits.js';
import { MAX_TYPED_PHRASE } from '../src/views/forms.js';
import { type Command, type Context, publicSentences, refuse } from './context.js';
import { askForSecret, NO_REQUEST } from './controls/secret.js';

async function watch(context: Context, phrase: Omit<DigitsGame, 'placeId' | 'turns' | 'won'>): Promise<Reply> {
  const { app, actor } = context;
  const game = { ...phrase, placeId: actor.placeId, ...playDigits(phrase.digits, app.random) };
  return post(digitsMessage(await publicSentences(context), game));
}

async function watchKept(context: Context, kept: KeptPhrase | Refusal): Promise<Reply> {
  if (isRefusal(kept)) return refuse(context, kept);
  const names = await context.app.store.members.names(context.actor.placeId, [kept.authorId]);
  const quote = { ...kept, author: names.get(kept.authorId) ?? '' };
  return watch(context, { ...kept, quote, againId: customId('phrase', kept.id) });
}

export const digits: Command = {
  name: 'digits',
  define: (t) => ({
    description: t('commands.digits.about'),
    options: [
      { type: Type.String, name: 'phrase', description: t('commands.digits.phrase'), max_length: MAX_TYPED_PHRASE },
    ],
  }),

  async run({ options }, context) {
    const text = options.getString('phrase');
    if (text === null) return askForSecret(context, { ...NO_REQUEST, mode: 'digits' });
    return watchKept(context, await keepPhrase(context.app, context.actor, text));
  },

  controls: {
    phrase: async (_interaction, [id = ''], context) =>
      watchKept(context, await recallPhrase(context.app, context.actor, id)),

    // The first release stored no phrase. Its button holds the counts, and the digits in hexadecimal after a leading 1.
    async replay({ customId: againId }, [packed = '', special, uppercase, lowercase], context) {
      if (!/^[\da-f]+$/.test(packed)) return refuse(context, { refused: 'phrase-gone' });
      const digits = BigInt(`0x${packed}`).toString().slice(1);
      const counts = { special: Number(special), uppercase: Number(uppercase), lowercase: Number(lowercase) };
      const refusal = await supplyGate(context.app, context.actor, [digits]);
      return refusal ? refuse(context, refusal) : watch(context, { digits, counts, quote: null, againId });
    },
  },
};

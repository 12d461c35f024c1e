import { ApplicationCommandOptionType as Type } from 'discord.js';
import { actorOf } from '../src/discord/actor.js';
import type { Command } from '../src/discord/handlers.js';
import { note, post } from '../src/discord/reply.js';
import type { App } from '../src/play/app.js';
import { channelGate, supplyGate } from '../src/play/gates.js';
import { askForSecret } from '../src/play/supplied.js';
import { playDigits, readPhrase } from '../src/rules/digits.js';
import { digitsGame, PHRASE_FIELD, phraseProblem, quotePhrase, readReplayId } from '../src/views/digits.js';
import { MAX_TYPED_LENGTH } from '../src/views/forms.js';
import { NOTES } from '../src/views/notes.js';

export const digits: Command<App> = {
  definition: {
    name: 'digits',
    description: "Hangman on a phrase's digits: the computer plays it, or the channel does",
    options: [
      {
        type: Type.String,
        name: 'phrase',
        description: 'For the computer to play. Leave it out to hide a phrase for the channel',
        max_length: MAX_TYPED_LENGTH,
      },
    ],
  },

  async run(interaction, app) {
    const text = interaction.options.getString('phrase');
    if (text === null) return askForSecret(app, interaction, { mode: 'digits', strikes: null, previousId: null });
    const phrase = readPhrase(text);
    if ('problem' in phrase) return note(phraseProblem(phrase));
    const quote = quotePhrase(text, actorOf(interaction).name);
    return (
      (await supplyGate(app, interaction, [text])) ??
      post(digitsGame(phrase, quote, playDigits(phrase.digits, app.random)))
    );
  },

  controls: {
    async replay(interaction, parts, app) {
      const phrase = readReplayId(parts);
      if (!phrase) return note(NOTES.gone);
      const quote = interaction.message?.embeds[0]?.fields.find(({ name }) => name === PHRASE_FIELD)?.value;
      return (
        (await channelGate(app, interaction)) ?? post(digitsGame(phrase, quote, playDigits(phrase.digits, app.random)))
      );
    },
  },
};

import { ApplicationCommandOptionType as Type } from 'discord.js';
import { actorOf } from '../src/discord/actor.js';
import type { Command } from '../src/discord/handlers.js';
import { note } from '../src/discord/reply.js';
import type { App } from '../src/play/app.js';
import { postBoard } from '../src/play/boards.js';
import { draw } from '../src/play/draw.js';
import { guess as play } from '../src/play/guess.js';
import { channelSlot } from '../src/rules/slots.js';
import { explain, NOTES } from '../src/views/notes.js';

export const guess: Command<App> = {
  definition: {
    name: 'guess',
    description: "Play a letter or the whole word in this channel's round",
    options: [
      { type: Type.String, name: 'text', description: 'A letter, or the whole word', required: true, max_length: 200 },
    ],
  },

  async run(interaction, app) {
    const actor = actorOf(interaction);
    const running = await app.store.rounds.inSlot(channelSlot(actor.channelId));
    const played = running && (await play(app, actor, running.id, interaction.options.getString('text', true)));
    if (!played) return note(NOTES.noRound);
    if (played.refusal) return note(explain(played.refusal));
    return postBoard(app, played.round, await draw(app, played.round, played.credits));
  },
};

import { ButtonStyle } from 'discord.js';
import { customId } from '../discord/custom-id.js';
import type { Message } from '../discord/reply.js';
import { button, row } from './parts.js';

export const confirmErasure = (userId: string): Message => ({
  content:
    'This erases your name, points, results and streaks in every server, with your private rounds and the words that you set. It cannot be undone.',
  components: [
    row(button('Delete my data', customId('erase', userId), ButtonStyle.Danger), button('Keep it', customId('spare'))),
  ],
});

export const PRIVACY_NOTES = {
  exported: 'This is everything that is stored about you.',
  cannotAttach: 'I may not attach files in this channel. Use `/privacy export` in a direct message to me.',
  erased: 'Your data has been erased. Messages that are already in the chat stay there.',
  spared: 'Nothing was deleted.',
  notYours: 'That question was for someone else.',
} as const;

import { InteractionResponseType as Callback, MessageFlags } from 'discord.js';
import { z } from 'zod';
import { choices } from './common.js';
import { formBody } from './form.js';
import { messageBody } from './message.js';

export const callbackBody = z.discriminatedUnion('type', [
  z.object({ type: z.literal(Callback.ChannelMessageWithSource), data: messageBody }),
  z.object({
    type: z.literal(Callback.DeferredChannelMessageWithSource),
    data: z.object({ flags: z.literal([0, MessageFlags.Ephemeral]).nullish() }).nullish(),
  }),
  z.object({ type: z.literal(Callback.DeferredMessageUpdate) }),
  z.object({ type: z.literal(Callback.UpdateMessage), data: messageBody }),
  z.object({ type: z.literal(Callback.ApplicationCommandAutocompleteResult), data: z.object({ choices }) }),
  z.object({ type: z.literal(Callback.Modal), data: formBody }),
]);

export type CallbackBody = z.infer<typeof callbackBody>;

import { GatewayIntentBits as Intent } from 'discord.js';
import { BOT_USER } from './ids.js';
import type { Message } from './message.js';
import { BOT_MEMBERSHIP } from './server.js';

export const intentFor = ({ channel }: Message): Intent =>
  channel.server ? Intent.GuildMessages : Intent.DirectMessages;

/** The data of MESSAGE_CREATE. */
export function messageEvent(message: Message, hasContentIntent: boolean): object {
  const { author, channel, pings } = message;
  const { server } = channel;
  const mentionsBot = pings.includes(BOT_USER.id);
  // A bot may always read its own messages, its direct messages and those that mention it.
  const isReadable = hasContentIntent || !author || !server || mentionsBot;
  const member = { ...(author?.membership ?? BOT_MEMBERSHIP), permissions: undefined, deaf: false, mute: false };
  return {
    ...message.toJSON(),
    ...(server && { guild_id: server.id, member }),
    content: isReadable ? message.content : '',
    channel_type: channel.toJSON().type,
    mentions: mentionsBot ? [BOT_USER] : [],
    mention_everyone: pings.includes('everyone'),
    edited_timestamp: null,
    pinned: false,
    tts: false,
  };
}

import { ButtonStyle, ComponentType } from 'discord.js';
import { contentTypeOf, type Attachment } from '../../src/sandbox/discord/cdn.js';
import type { Channel } from '../../src/sandbox/discord/channel.js';
import type { Message } from '../../src/sandbox/discord/message.js';
import type { Places } from '../../src/sandbox/discord/places.js';
import type { ActionRow } from '../../src/sandbox/discord/schemas/message.js';
import { entriesOf } from '../../src/sandbox/discord/selects.js';
import type { ButtonView, FileView, MessageView, SelectView } from './protocol.js';

/** The page's own server hands out the loopback's files and emojis, under the same paths. */
function onThisServer(address: string): string {
  const { pathname, search } = new URL(address);
  return pathname + search;
}

const fileView = ({ name, url, size, description }: Attachment): FileView => ({
  name,
  size,
  description,
  url: onThisServer(url),
  isImage: contentTypeOf(name)?.startsWith('image/') ?? false,
});

const labelOf = ({ emoji, label }: { emoji?: { name?: string | null }; label?: string }): string =>
  [emoji?.name, label].filter(Boolean).join(' ');

function controlView(control: ActionRow['components'][number], where: Channel): ButtonView | SelectView {
  const disabled = control.disabled ?? false;
  if (control.type === ComponentType.Button) {
    const style = ButtonStyle[control.style].toLowerCase();
    return { kind: 'button', label: labelOf(control), style, disabled, customId: control.custom_id, url: control.url };
  }
  const { custom_id: customId, placeholder = 'Make a selection' } = control;
  const entries = entriesOf(control, where).map((option) => ({ ...option, label: labelOf(option) }));
  return { kind: 'select', placeholder, disabled, customId, entries };
}

export function messageView(message: Message, places: Places): MessageView {
  const { id, edits, loading, content, cause } = message;
  const mentioned = message.text.match(/(?<=<(?:@[!&]?|#))\d+/g) ?? [];
  const embeds = message.embeds.map(({ image, thumbnail, ...words }) => {
    const shown = message.files.find(({ url }) => url === image?.url);
    return {
      ...words,
      image: shown && fileView(shown),
      thumbnail: thumbnail ? onThisServer(thumbnail.url) : undefined,
    };
  });
  return {
    id,
    edits,
    loading,
    content,
    embeds,
    time: message.createdAt.getTime(),
    private: message.private,
    author: message.author?.name,
    usedBy: cause?.command ? { name: cause.person.name, command: cause.command } : undefined,
    rows: message.components.map((row) => row.components.map((control) => controlView(control, message.channel))),
    files: message.attachments.map(fileView),
    names: Object.fromEntries(mentioned.map((who) => [who, places.nameOf(who) ?? 'unknown'])),
  };
}

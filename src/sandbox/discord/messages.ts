import type { EventEmitter } from 'node:events';
import { contentTypeOf, type Attachment, type Cdn, type Upload } from './cdn.js';
import type { Memory } from './memory.js';
import { textOf, type Message } from './message.js';
import { pingsOf } from './pings.js';
import { Refusal } from './refusal.js';
import type { Embed, MessageBody } from './schemas/message.js';

/** `message.isVisibleTo(player)` says whose screen an event reaches. */
export interface MessageEvents {
  messageCreate: [message: Message];
  messageEdit: [message: Message];
  messageDelete: [message: Message];
}

export interface Draft {
  readonly body: MessageBody;
  readonly uploads: readonly Upload[];
}

const MAX_FILES = 10;
const OWN_FILE = 'attachment://';

function withFileAddresses(embed: Embed, files: readonly Attachment[]): Embed {
  const locate = (picture: Embed['image']) => {
    if (!picture?.url.startsWith(OWN_FILE)) return picture;
    const file = files.findLast(({ name }) => OWN_FILE + name === picture.url);
    if (file && contentTypeOf(file.name)?.startsWith('image/')) return { url: file.url };
    throw new Refusal('invalidBody', `${picture.url} names no attached picture`);
  };
  return {
    ...embed,
    ...(embed.image && { image: locate(embed.image) }),
    ...(embed.thumbnail && { thumbnail: locate(embed.thumbnail) }),
  };
}

/** Posts, edits and deletes messages. A refused change leaves no trace. */
export class Messages {
  constructor(
    private readonly known: Memory<Message>,
    private readonly cdn: Cdn,
    private readonly events: Pick<EventEmitter<MessageEvents>, 'emit'>,
    private readonly time: () => number,
  ) {}

  find(id: string): Message | undefined {
    return this.known.get(id);
  }

  /** Oldest first. */
  all(): Message[] {
    return [...this.known.values()].filter(({ deleted }) => !deleted).sort((a, b) => a.id.localeCompare(b.id));
  }

  /** Without a draft, the message is the placeholder of a deferral. */
  post(message: Message, draft?: Draft): Message {
    if (draft) this.write('post', message, draft);
    else if (!message.private) message.channel.admit('post', '');
    return this.publish(message, draft?.body);
  }

  /** Posts what a person wrote, which no rule for bots applies to. */
  say(message: Message, content: string): Message {
    message.channel.archived = false;
    return this.publish(Object.assign(message, { content, loading: false }));
  }

  edit(message: Message, draft: Draft): Message {
    if (message.deleted) throw new Refusal('unknownMessage');
    this.write('edit', message, draft);
    message.edits++;
    this.known.set(message.id, message);
    this.events.emit('messageEdit', message);
    return message;
  }

  delete(message: Message): void {
    message.deleted = true;
    this.events.emit('messageDelete', message);
  }

  private publish(message: Message, body?: MessageBody): Message {
    message.createdAt = new Date(this.time());
    message.pings = pingsOf(message, body?.allowed_mentions);
    this.known.set(message.id, message);
    this.events.emit('messageCreate', message);
    return message;
  }

  private write(change: 'post' | 'edit', message: Message, draft: Draft): void {
    const { content = message.content, embeds = message.embeds, components = message.components } = draft.body;
    const files = this.filesAfter(message, draft);
    const next = {
      content: content?.trim() ?? '',
      embeds: (embeds ?? []).map((embed) => withFileAddresses(embed, files)),
      components: components ?? [],
      files,
    };
    if (Object.values(next).every(({ length }) => length === 0)) throw new Refusal('emptyMessage');
    if (!message.private) message.channel.admit(change, textOf(next));
    Object.assign(message, next, { loading: false });
  }

  private filesAfter(message: Message, { body, uploads }: Draft): Attachment[] {
    const listed = (id: string | number) => body.attachments?.find((entry) => String(entry.id) === String(id));
    const kept = message.files.filter(({ id }) => body.attachments === undefined || listed(id));
    if (kept.length + uploads.length > MAX_FILES) throw new Refusal('invalidBody', `more than ${MAX_FILES} files`);
    const added = uploads.map((upload, index) => ({
      ...this.cdn.add(upload, 'attachments'),
      description: listed(index)?.description ?? undefined,
    }));
    return [...kept, ...added];
  }
}

import { ComponentType, MessageFlags, MessageType } from 'discord.js';
import { attachmentPayload, type Attachment } from './cdn.js';
import type { Channel } from './channel.js';
import { APPLICATION_ID, BOT_USER, newId } from './ids.js';
import { embedTexts, type Embed, type ActionRow } from './schemas/message.js';
import { entriesOf } from './selects.js';

export interface Person {
  readonly id: string;
  readonly name: string;
}

/** A person who writes a message of their own. */
export interface Author extends Person {
  readonly user: object;
  readonly membership: object;
  readonly permissions: bigint;
}

/** Who made the bot speak, and with which command if it was one. */
export interface Cause {
  readonly person: Person;
  readonly command?: string | undefined;
  /** True if that command was a user command. */
  readonly fromApps?: boolean | undefined;
  /** Whose account brought the app. It stays the same through other people's taps. */
  readonly installerId?: string | undefined;
}

/** A button that is no link, or one entry of a select. */
export interface Control {
  readonly label: string;
  readonly customId: string;
  /** Only a select's entry has one. */
  readonly value?: string;
  readonly disabled: boolean;
}

export function controlsOf(rows: readonly ActionRow[], where?: Channel): Control[] {
  return rows
    .flatMap((row) => row.components)
    .flatMap((part): Control[] => {
      const { custom_id: customId, disabled = false } = part;
      if (customId === undefined) return [];
      if (part.type === ComponentType.Button)
        return [{ label: part.label ?? part.emoji?.name ?? '', customId, disabled }];
      return entriesOf(part, where).map(({ label, value }) => ({ label, customId, value, disabled }));
    });
}

export const textOf = ({ content, embeds }: Pick<Message, 'content' | 'embeds'>): string =>
  [content, ...embeds.flatMap(embedTexts)].filter(Boolean).join('\n');

/** A command's mention, and any options after it, as a sentence writes them: `/leaderboard season:2`. */
const withoutIds = (text: string): string => text.replace(/<(\/[^:<>]+):\d+>(?:( )`(\w+:[^`]*)`)?/g, '`$1$2$3`');

function typeOf(cause: Cause | undefined): MessageType {
  if (!cause?.command) return MessageType.Default;
  return cause.fromApps ? MessageType.ContextMenuCommand : MessageType.ChatInputCommand;
}

/** A message as it stands now: an edit changes this very object. */
export class Message {
  readonly id = newId();
  createdAt = new Date();
  content = '';
  embeds: readonly Embed[] = [];
  components: readonly ActionRow[] = [];
  /** Every file, also those that an embed shows. */
  files: readonly Attachment[] = [];
  /** The ids of the people and roles that it pinged when it was new, and `everyone`. */
  pings: readonly string[] = [];
  /** True while Discord would show "thinking…". */
  loading = true;
  deleted = false;
  edits = 0;
  readonly private: boolean;
  /** By person: when their action last drew this message, as a number that only rises. */
  readonly lastUsedBy = new Map<string, number>();

  constructor(
    readonly channel: Channel,
    readonly cause: Cause | undefined,
    flags: number | null | undefined,
    /** The bot's own messages have none. */
    readonly author?: Author,
  ) {
    this.private = cause !== undefined && ((flags ?? 0) & MessageFlags.Ephemeral) !== 0;
  }

  /** The content and the text of the embeds, still in markdown, with commands named in code spans. */
  get text(): string {
    return withoutIds(textOf(this));
  }

  /** True if the bot posted it by itself, in answer to no interaction. */
  get isUnprompted(): boolean {
    return !this.cause && !this.author;
  }

  get controls(): Control[] {
    return controlsOf(this.components, this.channel);
  }

  /** The files that stand under the message, which leaves out those in an embed. */
  get attachments(): Attachment[] {
    const embedded = this.embeds.flatMap(({ image, thumbnail }) => [image?.url, thumbnail?.url]);
    return this.files.filter(({ url }) => !embedded.includes(url));
  }

  /** The value of the embed field whose name starts so, after any emoji. */
  field(name: string): string | undefined {
    const fields = this.embeds.flatMap((embed) => embed.fields ?? []);
    const found = fields.find((field) => field.name.replace(/^[^\p{L}\p{N}]+/u, '').startsWith(name));
    return found && withoutIds(found.value);
  }

  isVisibleTo(viewer: Person & { readonly channel: Channel }): boolean {
    return viewer.channel === this.channel && (!this.private || viewer.id === this.cause?.person.id);
  }

  /** What is on a screen that stops updating now. */
  snapshot(): Pick<Message, 'text' | 'content' | 'embeds' | 'components'> {
    return { text: this.text, content: this.content, embeds: this.embeds, components: this.components };
  }

  toJSON() {
    return {
      id: this.id,
      type: typeOf(this.cause),
      channel_id: this.channel.id,
      author: this.author?.user ?? BOT_USER,
      ...(this.cause && { application_id: APPLICATION_ID, webhook_id: APPLICATION_ID }),
      timestamp: this.createdAt,
      flags: (this.private ? MessageFlags.Ephemeral : 0) | (this.loading ? MessageFlags.Loading : 0),
      content: this.content,
      embeds: this.embeds,
      components: this.components,
      attachments: this.attachments.map(attachmentPayload),
      mentions: [],
      mention_roles: [],
    };
  }
}

// A sentence names a command in a code span. On the way out, that becomes a mention, which people can tap.
import {
  type APIApplicationCommand,
  type APIApplicationCommandOption,
  type APIEmbed,
  ApplicationCommandOptionType as Type,
  ApplicationCommandType,
  embedLength,
} from 'discord.js';
import type { Message } from './reply.js';

const MAX_LENGTH = { content: 2000, description: 4096, field: 1024, embeds: 6000 };

/** An escaped character, a block of code or a code span. Reading all three keeps the backticks paired as Discord does. */
const MARKUP = /\\.|```[^]*?```|`[^`]+`/g;
/** The options follow the command, as in `/leaderboard season:2`. */
const COMMAND_SPAN = /^`\/(?<path>[^:]+?)(?: (?<options>[^\s:]+:.*))?`$/;

/** All that can be run under this name. A command that has subcommands cannot be run by itself. */
function pathsOf(name: string, options: readonly APIApplicationCommandOption[] = []): string[] {
  const below = options.filter((option) => option.type === Type.Subcommand || option.type === Type.SubcommandGroup);
  return below.length > 0 ? below.flatMap((part) => pathsOf(`${name} ${part.name}`, part.options)) : [name];
}

/** Until it has learned the ids that Discord gave this bot's commands, it changes nothing. */
export class CommandMentions {
  #ids = new Map<string, string>();

  learn(registered: readonly APIApplicationCommand[]): void {
    const slashCommands = registered.filter(({ type }) => type === ApplicationCommandType.ChatInput);
    this.#ids = new Map(
      slashCommands.flatMap(({ id, name, options }) => pathsOf(name, options).map((path) => [path, id])),
    );
  }

  /** Only where Discord draws a mention, and only as far as the longer text still fits. */
  addTo(message: Message): Message {
    const { content, embeds = [] } = message;
    const mentioning = embeds.map((embed) => this.#inEmbed(embed));
    const length = mentioning.reduce((sum, embed) => sum + embedLength(embed), 0);
    return {
      ...message,
      content: content && this.#inText(content, MAX_LENGTH.content),
      embeds: length <= MAX_LENGTH.embeds ? mentioning : embeds,
    };
  }

  #inEmbed(embed: APIEmbed): APIEmbed {
    const { description, fields } = embed;
    return {
      ...embed,
      description: description && this.#inText(description, MAX_LENGTH.description),
      fields: fields?.map((field) => ({ ...field, value: this.#inText(field.value, MAX_LENGTH.field) })),
    };
  }

  #inText(text: string, limit: number): string {
    if (!text.includes('`/')) return text;
    const mentioning = text.replace(MARKUP, (markup) => this.#mentionFor(markup) ?? markup);
    return mentioning.length <= limit ? mentioning : text;
  }

  /** A mention cannot carry options, so they stay beside it. */
  #mentionFor(markup: string): string | undefined {
    const { path = '', options } = COMMAND_SPAN.exec(markup)?.groups ?? {};
    const id = this.#ids.get(path);
    return id && `</${path}:${id}>${options ? ` \`${options}\`` : ''}`;
  }
}

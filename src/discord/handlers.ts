import type {
  AutocompleteInteraction,
  ChatInputCommandInteraction,
  MessageComponentInteraction,
  ModalSubmitInteraction,
  RESTPostAPIChatInputApplicationCommandsJSONBody,
  RESTPostAPIContextMenuApplicationCommandsJSONBody,
  UserContextMenuCommandInteraction,
} from 'discord.js';
import type { Reply } from './reply.js';

export type SlashDefinition = RESTPostAPIChatInputApplicationCommandsJSONBody;
export type CommandDefinition = SlashDefinition | RESTPostAPIContextMenuApplicationCommandsJSONBody;

/** A slash command. `Context` is whatever its handlers need beside the interaction. */
export interface Command<Context> {
  readonly name: string;
  /** A deferral fixes who sees the reply, so this must follow from the options alone. Public when left out. */
  readonly isPrivate?: (interaction: ChatInputCommandInteraction) => boolean;
  readonly run: (interaction: ChatInputCommandInteraction, context: Context) => Reply | Promise<Reply>;
  readonly autocomplete?: (interaction: AutocompleteInteraction, context: Context) => Reply | Promise<Reply>;
  /** The buttons, selects and forms on this command's replies, by the prefix of their custom id. */
  readonly controls?: Readonly<Record<string, Control<Context>>>;
}

/** An entry in a member's Apps menu. */
export interface MemberCommand<Context> {
  readonly name: string;
  readonly run: (interaction: UserContextMenuCommandInteraction, context: Context) => Reply | Promise<Reply>;
}

export type ControlInteraction = MessageComponentInteraction | ModalSubmitInteraction;

/** `parts` is what follows the prefix in the custom id. */
export type Control<Context> = (
  interaction: ControlInteraction,
  parts: string[],
  context: Context,
) => Reply | Promise<Reply>;

// A custom id is a handler's prefix and its arguments. Anyone can read it, so it never holds a secret.
// Posted messages outlive releases: a prefix keeps its arguments and their meaning for good.

export const customId = (prefix: string, ...parts: (string | number | null)[]): string => [prefix, ...parts].join(':');

export function readCustomId(id: string): { prefix: string; parts: string[] } {
  const [prefix = '', ...parts] = id.split(':');
  return { prefix, parts };
}

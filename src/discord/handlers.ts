import type {
  AutocompleteInteraction,
  ChatInputCommandInteraction,
  MessageComponentInteraction,
  ModalSubmitInteraction,
  RESTPostAPIChatInputApplicationCommandsJSONBody,
} from 'discord.js';
import type { Reply } from './reply.js';

export type CommandDefinition = RESTPostAPIChatInputApplicationCommandsJSONBody;

/** A slash command. `App` is whatever its handlers need from the running bot. */
export interface Command<App = unknown> {
  readonly definition: CommandDefinition;
  /** A deferral fixes who sees the reply, so this must follow from the options alone. Public when left out. */
  readonly isPrivate?: (interaction: ChatInputCommandInteraction) => boolean;
  readonly run: (interaction: ChatInputCommandInteraction, app: App) => Reply | Promise<Reply>;
  readonly autocomplete?: (interaction: AutocompleteInteraction, app: App) => Reply | Promise<Reply>;
  /** The buttons, selects and forms on this command's replies, by the prefix of their custom id. */
  readonly controls?: Readonly<Record<string, Control<App>>>;
}

export type ControlInteraction = MessageComponentInteraction | ModalSubmitInteraction;

/** `parts` is what follows the prefix in the custom id. */
export type Control<App> = (interaction: ControlInteraction, parts: string[], app: App) => Reply | Promise<Reply>;

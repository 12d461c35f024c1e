import { ApplicationCommandOptionType as OptionType } from 'discord.js';
import type { Upload } from '../../src/sandbox/discord/cdn.js';
import { menuOf } from '../../src/sandbox/player/definitions.js';
import { NoAnswer, NotPossible } from '../../src/sandbox/player/errors.js';
import type { Player } from '../../src/sandbox/player/player.js';
import type { Reply } from '../../src/sandbox/player/reply.js';
import { findEntry } from '../../src/sandbox/terminal/slash-command.js';
import { typeLine } from '../../src/sandbox/terminal/typed-text.js';
import type { Lobby, Sitting } from './lobby.js';
import type { Action, Outcome, Screen, Value } from './protocol.js';
import { formView } from './questions.js';

const unpack = (value: Value): string | number | boolean | Upload =>
  typeof value === 'object' ? { name: value.name, bytes: Buffer.from(value.base64, 'base64') } : value;

/** One browser tab. It turns what is done on the page into what a person would do in Discord. */
export class Visitor {
  private sitting: Sitting | undefined;
  private formOpener: Reply | undefined;

  constructor(private readonly lobby: Lobby) {}

  get screen(): Screen | undefined {
    return this.sitting && this.lobby.screenOf(this.sitting);
  }

  async act(action: Action): Promise<Outcome> {
    try {
      return await this.attempt(action);
    } catch (error) {
      if (!(error instanceof NotPossible || error instanceof NoAnswer)) throw error;
      // The terminal's own help is not on the page.
      return { problem: error.message.replace(':help', '/help') };
    }
  }

  private async attempt(action: Action): Promise<Outcome> {
    const { lobby } = this;
    if (action.kind === 'sit') {
      this.sitting = lobby.seat(action.seat);
      lobby.emit('change');
      return {};
    }
    // Begun at once, so that the very next action already waits for it.
    if (action.kind === 'skip') return lobby.skip(action.minutes * 60_000).then(() => ({}));
    if (!this.sitting) throw new NotPossible('Choose a player first.');
    const { player } = this.sitting;
    // What is done during a restart would never reach the bot.
    await lobby.ready;

    switch (action.kind) {
      case 'dismiss':
        lobby.dismiss(action.messageId);
        return {};
      case 'say':
        player.say(action.line);
        return {};
      case 'app': {
        const { member } = action.values;
        if (typeof member !== 'string') throw new NotPossible('Name a member.');
        return this.outcomeOf(await player.userCommand(action.path, member.replace(/^@/, '')));
      }
      case 'suggest': {
        const choices = await player.autocomplete(action.path, { [action.option]: action.typed });
        return { suggestions: choices.map(({ name }) => name) };
      }
      case 'type':
        return this.outcomeOf(await this.type(player, action.line));
      case 'command': {
        const values = Object.entries(action.values).map(([name, value]) => [name, unpack(value)] as const);
        return this.outcomeOf(await player.command(action.path, Object.fromEntries(values)));
      }
      case 'tap': {
        const message = lobby.discord.messages.find(action.messageId);
        if (!message) throw new NotPossible('That message is gone.');
        const control = { label: '', customId: action.customId, value: action.value, disabled: false };
        return this.outcomeOf(await player.tap(message, control));
      }
      case 'fill': {
        if (!this.formOpener) throw new NotPossible('That form has closed.');
        const answers = action.answers.map((answer) => (answer === null ? undefined : unpack(answer)));
        const written = answers.map((answer) => (typeof answer === 'number' ? String(answer) : answer));
        return this.outcomeOf(await player.fill(this.formOpener, ...written));
      }
    }
  }

  /** A line means what it means in the terminal, except that it never names a file: a page reads none by its path. */
  private type(player: Player, line: string): Promise<Reply> {
    if (line.startsWith('/')) {
      const { entry, rest } = findEntry(menuOf(player.discord.commands), line);
      if (rest.trim() && entry.options.some(({ type }) => type === OptionType.Attachment)) {
        throw new NotPossible(`Choose /${entry.path} from the menu to attach a file.`);
      }
    }
    return typeLine(player, line);
  }

  private outcomeOf(reply: Reply): Outcome {
    if (!reply.form) return {};
    this.formOpener = reply;
    return { form: formView(reply.form, this.lobby.offers, reply.exchange.action.channel) };
  }
}

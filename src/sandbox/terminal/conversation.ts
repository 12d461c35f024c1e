import { setTimeout as sleep } from 'node:timers/promises';
import type { LoopbackDiscord } from '../discord/loopback.js';
import type { Message } from '../discord/message.js';
import { menuOf } from '../player/definitions.js';
import { NoAnswer, NotPossible } from '../player/errors.js';
import { findByLabel } from '../player/labels.js';
import type { Reply } from '../player/reply.js';
import type { SandboxControls } from '../sandbox.js';
import { askForAnswers, describeForm } from './forms.js';
import { helpFor, OWN_COMMANDS, WELCOME } from './help.js';
import type { Keyboard } from './keyboard.js';
import { Screen } from './screen.js';
import { readName, Seats } from './seats.js';
import { readSkip } from './skips.js';
import { typeLine } from './typed-text.js';

const LEAVE = /^:?(quit|exit)$|^:q$/i;
const HELP = /^(:?help|\?|\/|:)$/i;
/** The bot rests between redraws for typed guesses, which piped input would outrun. */
const BETWEEN_CHAT_MESSAGES_MS = 250;

/** An older message that was cut down to a line, as a board is when a newer one replaces it. */
const isRetired = (message: Message, screen: readonly Message[]): boolean =>
  message.edits > 0 &&
  message.embeds.length + message.components.length === 0 &&
  screen.some((other) => other.id > message.id && other.controls.length > 0);

/** Turns each typed line into what a person would do in Discord. It knows no rule of any game. */
class Conversation {
  private readonly discord: LoopbackDiscord;
  private readonly seats: Seats;
  private readonly screen: Screen;

  constructor(
    private readonly sandbox: SandboxControls,
    private readonly keyboard: Keyboard,
  ) {
    const { discord } = sandbox;
    this.discord = discord;
    this.seats = new Seats(discord);
    this.screen = new Screen(discord, keyboard, () => this.seats.player.seat.locale);
  }

  async run(): Promise<void> {
    const { discord, keyboard, seats, screen } = this;
    const onChange = (message: Message) => {
      if (message.isVisibleTo(seats.player) && !isRetired(message, seats.player.screen)) screen.showIfChanged(message);
    };
    discord.on('messageCreate', onChange).on('messageEdit', onChange);
    discord.on('messageCreate', ({ isUnprompted, channel }) => {
      if (!isUnprompted || channel === seats.player.channel) return;
      screen.remark(
        `The bot posted in ${channel.server ? `${channel.server.name}#${channel.name}` : `${channel.name}'s DM`}.`,
      );
    });
    keyboard.completions = () => [...menuOf(discord.commands).map(({ path }) => `/${path} `), ...OWN_COMMANDS];
    screen.showMarkdown(WELCOME);

    for (;;) {
      const line = (await keyboard.ask(seats.prompt))?.trim();
      if (line === undefined || LEAVE.test(line)) return;
      if (line === '') continue;
      await this.explainingFailure(() => this.obey(line));
      await discord.idle();
    }
  }

  private async obey(line: string): Promise<void> {
    if (HELP.test(line)) this.screen.showMarkdown(helpFor(menuOf(this.discord.commands)));
    else if (line.startsWith(':')) await this.obeyOwnCommand(line);
    else await this.fillAnyForm(await typeLine(this.seats.player, line));
  }

  private async obeyOwnCommand(line: string): Promise<void> {
    const [, typed = '', argument = ''] = /^:\s*(\S*)\s*(.*)/.exec(line) ?? [];
    const verb = typed.toLowerCase();
    const skippedMs = readSkip(verb, argument);
    if (skippedMs !== undefined) await this.skip(skippedMs);
    else if (verb === 'say') await this.say(argument);
    else if (verb === 'apps') await this.useApp(this.seats.spell(readName(verb, argument, 'Bo')));
    else this.changeSeat(verb, argument);
  }

  private async skip(ms: number): Promise<void> {
    await this.sandbox.skip(ms);
    const time = `It is <t:${Math.floor(this.discord.time() / 1000)}:f>.`;
    this.screen.showMarkdown(ms === 0 ? `The bot has restarted. ${time}` : time);
  }

  private async say(text: string): Promise<void> {
    this.seats.player.say(text);
    await this.discord.idle();
    await sleep(BETWEEN_CHAT_MESSAGES_MS);
  }

  private async useApp(target: string): Promise<void> {
    const { player } = this.seats;
    const apps = player.apps.map(({ name }) => ({ label: name }));
    if (apps.length === 0) throw new NotPossible('The bot has nothing under Apps here.');
    const labels = apps.map(({ label }) => label).join(', ');
    const wanted = apps.length === 1 ? labels : (await this.keyboard.ask(`Which of ${labels}> `))?.trim();
    if (wanted) await this.fillAnyForm(await player.userCommand(findByLabel(apps, wanted)?.label ?? wanted, target));
  }

  private async fillAnyForm(reply: Reply): Promise<void> {
    const { form } = reply;
    const { player } = this.seats;
    if (!form) return;
    this.screen.showMarkdown(describeForm(form, player.channel));
    let done = false;
    while (!done) {
      done = await this.explainingFailure(async () => {
        const answers = await askForAnswers(form, this.keyboard);
        if (answers) await player.fill(reply, ...answers);
      });
    }
  }

  /** Shows the newest board of the new place, and whatever the bot has posted there unseen. */
  private changeSeat(verb: string, argument: string): void {
    const before = this.seats.player;
    if (!this.seats.change(verb, argument)) throw new NotPossible(`There is no :${verb}. Try :help.`);
    const { screen } = this.seats.player;
    const tappable = ({ controls }: Message) => controls.length > 0;
    const newest = screen.findLast(tappable);
    const wasNewest = before.screen.findLast(tappable);
    const isNews = (message: Message) =>
      (message === newest && message !== wasNewest) || (message.isUnprompted && !this.screen.hasShown(message));
    for (const message of screen.filter(isNews)) this.screen.show(message);
  }

  /** False if it was not possible, and so may be tried again. */
  private async explainingFailure(action: () => Promise<void>): Promise<boolean> {
    try {
      await action();
      return true;
    } catch (error) {
      if (!(error instanceof NotPossible || error instanceof NoAnswer)) throw error;
      this.screen.remark(error.message);
      return error instanceof NoAnswer;
    }
  }
}

/** Resolves when the input ends or the person leaves. */
export async function converse(sandbox: SandboxControls, keyboard: Keyboard): Promise<undefined> {
  await new Conversation(sandbox, keyboard).run();
}

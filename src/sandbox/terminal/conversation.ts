import type { LoopbackDiscord } from '../discord/loopback.js';
import type { Message } from '../discord/message.js';
import { menuOf } from '../player/definitions.js';
import { NoAnswer, NotPossible } from '../player/errors.js';
import type { Reply } from '../player/reply.js';
import { askForAnswers, describeForm } from './forms.js';
import { helpFor, OWN_COMMANDS, WELCOME } from './help.js';
import type { Keyboard } from './keyboard.js';
import { Screen } from './screen.js';
import { Seats } from './seats.js';
import { typeLine } from './typed-text.js';

const LEAVE = /^:?(quit|exit)$|^:q$/i;
const HELP = /^(:?help|\?|\/|:)$/i;
const TRAILING_REQUESTS_MS = 40;

/** An older message that was cut down to a line, as a board is when a newer one replaces it. */
const isRetired = (message: Message, screen: readonly Message[]): boolean =>
  message.edits > 0 &&
  message.embeds.length + message.components.length === 0 &&
  screen.some((other) => other.id > message.id && other.controls.length > 0);

/** Turns each typed line into what a person would do in Discord. It knows no rule of any game. */
class Conversation {
  private readonly seats: Seats;
  private readonly screen: Screen;

  constructor(
    private readonly discord: LoopbackDiscord,
    private readonly keyboard: Keyboard,
  ) {
    this.seats = new Seats(discord);
    this.screen = new Screen(discord, keyboard, () => this.seats.player.seat.locale);
  }

  async run(): Promise<void> {
    const { discord, keyboard, seats, screen } = this;
    const onChange = (message: Message) => {
      if (message.isVisibleTo(seats.player) && !isRetired(message, seats.player.screen)) screen.showIfChanged(message);
    };
    discord.on('messageCreate', onChange).on('messageEdit', onChange);
    keyboard.completions = () => [...menuOf(discord.commands).map(({ path }) => `/${path} `), ...OWN_COMMANDS];
    screen.showMarkdown(WELCOME);

    for (;;) {
      const line = (await keyboard.ask(seats.prompt))?.trim();
      if (line === undefined || LEAVE.test(line)) return;
      if (line === '') continue;
      await this.explainingFailure(() => this.obey(line));
      await discord.quiet(TRAILING_REQUESTS_MS);
    }
  }

  private async obey(line: string): Promise<void> {
    if (HELP.test(line)) this.screen.showMarkdown(helpFor(menuOf(this.discord.commands)));
    else if (line.startsWith(':')) this.changeSeat(line);
    else await this.fillAnyForm(await typeLine(this.seats.player, line));
  }

  private async fillAnyForm(reply: Reply): Promise<void> {
    const { form } = reply;
    const { player } = this.seats;
    if (!form) return;
    this.screen.showMarkdown(describeForm(form));
    let done = false;
    while (!done) {
      done = await this.explainingFailure(async () => {
        const answers = await askForAnswers(form, this.keyboard);
        if (answers) await player.fill(reply, ...answers);
      });
    }
  }

  private changeSeat(line: string): void {
    const [, verb = '', argument = ''] = /^:\s*(\S*)\s*(.*)/.exec(line) ?? [];
    const before = this.seats.player;
    if (!this.seats.change(verb.toLowerCase(), argument)) throw new NotPossible(`There is no :${verb}. Try :help.`);
    const { screen } = this.seats.player;
    const tappable = ({ controls }: Message) => controls.length > 0;
    const newest = screen.findLast(tappable);
    if (newest && newest !== before.screen.findLast(tappable)) this.screen.show(newest);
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
export async function converse(discord: LoopbackDiscord, keyboard: Keyboard): Promise<undefined> {
  await new Conversation(discord, keyboard).run();
}

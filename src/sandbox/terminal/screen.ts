import type { LoopbackDiscord } from '../discord/loopback.js';
import type { Message } from '../discord/message.js';
import { drawMessage } from './draw.js';
import { Downloads } from './files.js';
import type { Keyboard } from './keyboard.js';
import { paint, wrap, type Look } from './layout.js';
import { drawMarkdown, printable } from './markdown.js';

const newsOf = ({ text, controls, files }: Message): string[] => [
  text,
  ...controls.filter(({ disabled }) => !disabled).map(({ label }) => label),
  ...files.map(({ id }) => id),
];

/** Prints messages, and the sandbox's own remarks. A terminal cannot edit, so an edited message is printed again. */
export class Screen {
  private readonly downloads = new Downloads();
  private readonly printed = new WeakMap<Message, readonly string[]>();

  constructor(
    private readonly discord: LoopbackDiscord,
    private readonly keyboard: Keyboard,
    private readonly localeOf: () => string | undefined,
  ) {}

  private get look(): Look {
    const { width, hasColor } = this.keyboard;
    return {
      width,
      hasColor,
      locale: this.localeOf(),
      now: this.discord.time(),
      nameOf: (id) => this.discord.places.nameOf(id),
    };
  }

  show(message: Message): void {
    if (message.loading) return;
    const { look } = this;
    this.printed.set(message, newsOf(message));
    this.keyboard.print([
      ...(message.private ? [paint(look, 'dim', 'Only you can see this:')] : []),
      ...(message.author ? [paint(look, 'bold', `${printable(message.author.name)} says:`)] : []),
      ...drawMessage(message, look),
      ...message.files.map((file) => `Attached: ${this.downloads.pathOf(file)}`),
    ]);
  }

  hasShown(message: Message): boolean {
    return this.printed.has(message);
  }

  /** Leaves out an edit that says nothing new, such as an old board losing its keys. */
  showIfChanged(message: Message): void {
    const known = this.printed.get(message) ?? [];
    if (newsOf(message).some((part) => !known.includes(part))) this.show(message);
  }

  showMarkdown(markdown: string): void {
    this.keyboard.print(drawMarkdown(markdown, this.look));
  }

  remark(text: string): void {
    const { look } = this;
    this.keyboard.print(wrap(text, look.width).map((line) => paint(look, 'yellow', line)));
  }
}

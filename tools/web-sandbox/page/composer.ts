import type { CommandView } from '../protocol.js';
import type { Act } from './connection.js';
import { button, el, onSubmit } from './dom.js';
import { drawCommand, titleOf } from './sheet.js';

const STEPS: Readonly<Record<string, number>> = { ArrowDown: 1, ArrowUp: -1 };
const PLACEHOLDERS = { type: 'Type / for commands, or a guess', say: 'Type / for commands, or chat' };

/** The message box, with the command menu and a chosen command's options above it. */
export class Composer {
  commands: readonly CommandView[] = [];
  readonly element: HTMLElement;
  private readonly above = el('div', { className: 'above' });
  private readonly box = el('input', {
    ariaLabel: 'Message',
    placeholder: PLACEHOLDERS.type,
    autocomplete: 'off',
    autocapitalize: 'off',
    spellcheck: false,
    oninput: () => this.showMenu(0),
    onkeydown: (event) => this.steer(event),
  });
  private highlighted = 0;
  private plainText: keyof typeof PLACEHOLDERS = 'type';

  constructor(private readonly act: Act) {
    const slash = button('slash', () => this.toggleMenu(), '/');
    slash.ariaLabel = 'Commands';
    const line = el('form', { className: 'line', onsubmit: onSubmit(() => this.enter()) }, slash, this.box);
    this.element = el('div', { className: 'composer' }, this.above, line);
  }

  /** Closes the menu or the options, and empties the box. */
  reset(): void {
    this.box.value = '';
    this.above.replaceChildren();
  }

  /** Makes a line without a slash a real chat message, where it otherwise stands for a tap. */
  sendAsChat(on: boolean): void {
    this.plainText = on ? 'say' : 'type';
    this.box.placeholder = PLACEHOLDERS[this.plainText];
  }

  focus(): void {
    this.box.focus();
  }

  /** Types a line into the box, and leaves it there to be sent. */
  fill(line: string): void {
    this.box.value = line;
    this.showMenu(0);
    this.focus();
  }

  /** Options may be typed after a command, as in `strikes:3`. One that takes a file stays matched, and so opens its sheet. */
  private get matches(): CommandView[] {
    const line = this.box.value.toLowerCase();
    if (!line.startsWith('/')) return [];
    const typed = line.slice(1).trimEnd();
    const takesFile = ({ questions }: CommandView) => questions.some(({ input }) => input.kind === 'file');
    const starting = this.commands.filter(
      (command) =>
        command.path.toLowerCase().startsWith(typed) || (takesFile(command) && typed.startsWith(`${command.path} `)),
    );
    return [...new Set([...starting, ...this.commands.filter(({ path }) => path.includes(` ${typed}`))])];
  }

  private toggleMenu(): void {
    this.fill(this.matches.length > 0 ? '' : '/');
  }

  private showMenu(highlighted: number): void {
    const entries = this.matches.map((command) =>
      button('entry', () => this.choose(command), titleOf(command), el('small', {}, command.description)),
    );
    this.above.replaceChildren();
    if (entries.length === 0) return;
    this.above.append(el('div', { className: 'menu' }, ...entries));
    this.highlighted = (highlighted + entries.length) % entries.length;
    entries[this.highlighted]?.classList.add('highlighted');
    entries[this.highlighted]?.scrollIntoView({ block: 'nearest' });
  }

  private steer(event: KeyboardEvent): void {
    if (event.key === 'Escape') this.reset();
    const command = this.matches[this.highlighted];
    const step = STEPS[event.key];
    const isChoice = event.key === 'Tab' && !event.shiftKey;
    if (!command || (step === undefined && !isChoice)) return;
    event.preventDefault();
    if (step === undefined) this.choose(command);
    else this.showMenu(this.highlighted + step);
  }

  /** A command that is typed in full and needs no option runs at once. */
  private async enter(): Promise<void> {
    const line = this.box.value.trim();
    const command = this.matches[this.highlighted];
    const isComplete = command && line === `/${command.path}` && !command.questions.some(({ required }) => required);
    if (command && !isComplete) this.choose(command);
    else if (line !== '') await this.send(line);
  }

  private async send(line: string): Promise<void> {
    this.reset();
    const { problem } = await this.act({ kind: line.startsWith('/') ? 'type' : this.plainText, line });
    if (problem && this.box.value === '') this.box.value = line;
  }

  private choose(command: CommandView): void {
    this.reset();
    if (command.questions.length === 0) return void this.send(`/${command.path}`);
    const sheet = drawCommand(command, this.act, () => {
      sheet.remove();
      this.focus();
    });
    this.above.append(sheet);
    sheet.querySelector<HTMLElement>('input, select')?.focus();
  }
}

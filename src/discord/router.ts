import type { Interaction } from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
import { growingTo } from '../caches.js';
import type { Clock } from '../clock.js';
import { prefixOf } from './custom-id.js';
import type { Command, Control, MemberCommand } from './handlers.js';
import type { Messages } from './messages.js';
import { Lateness, type Pace } from './limits.js';
import { type Message, note, type Posted, type Reply } from './reply.js';
import { Responder } from './responder.js';
import { Turnstile } from './turnstile.js';

/** The few sentences that the router itself has to say. */
export interface Apologies {
  readonly unknown: string;
  readonly stopping: string;
  readonly undelivered: string;
  readonly unseen: string;
  readonly tooFast: (until: number) => string;
  readonly failed: (error: unknown) => string;
}

export interface Handled {
  readonly command: string;
  readonly outcome: 'ok' | 'failed' | 'undelivered';
  readonly seconds: number;
}

interface Parts<Context> {
  readonly contextOf: (interaction: Interaction) => Context;
  /** Every handler's reply passes through this. */
  readonly amend: (reply: Reply, context: Context) => Reply;
  readonly commands: readonly Command<Context>[];
  readonly memberCommands: readonly MemberCommand<Context>[];
  readonly messages: Messages;
  readonly pace: Pace;
  readonly apologies: (locale: string) => Apologies;
  readonly log: Logger;
  readonly clock: Clock;
  readonly observe: (handled: Handled) => void;
}

interface Route<Context> {
  readonly name: string;
  readonly isPrivate?: boolean;
  readonly run: (context: Context) => Reply | Promise<Reply>;
}

/** Takes each interaction to its handler, and the handler's reply to a responder. */
export class Router<Context> {
  readonly #commands: Map<string, Command<Context>>;
  readonly #controls: Map<string, Control<Context>>;
  readonly #seen = new LRUCache<string, true>(growingTo(10_000));
  readonly #working = new Set<Promise<void>>();
  readonly #lateness = new Lateness();
  readonly #turnstile = new Turnstile();
  #stopping = false;

  constructor(private readonly parts: Parts<Context>) {
    this.#commands = new Map(parts.commands.map((command) => [command.name, command]));
    this.#controls = new Map(parts.commands.flatMap(({ controls = [] }) => controls.map((one) => [one.prefix, one])));
  }

  receive(interaction: Interaction): void {
    if (this.#seen.has(interaction.id)) return;
    this.#seen.set(interaction.id, true);
    const work = this.#handle(interaction)
      .catch((err: unknown) => this.parts.log.error({ err }, 'An interaction was left unfinished'))
      .finally(() => this.#working.delete(work));
    this.#working.add(work);
  }

  /** The interactions that have arrived and are not dealt with. */
  workInHand(): Promise<void>[] {
    return [...this.#working];
  }

  /** Turns new interactions away, and resolves when those in hand are answered. */
  async stop(): Promise<void> {
    this.#stopping = true;
    await Promise.all(this.#working);
  }

  async #handle(interaction: Interaction): Promise<void> {
    const { clock, log, messages, observe } = this.parts;
    const apologies = () => this.parts.apologies(interaction.locale);
    const started = performance.now();
    const route: Route<Context> = this.#find(interaction) ?? { name: 'unknown', run: () => note(apologies().unknown) };
    const about = { command: route.name, server: interaction.guildId };
    const responder = new Responder(interaction, route.isPrivate ?? false, messages, clock);
    // A move that cannot be answered would be a hidden strike. Discord decides, as our own clock may be wrong.
    if (this.#lateness.seemsLate(interaction.createdTimestamp)) {
      if (!(await responder.isAnswerable())) {
        log.warn(about, 'Dropped an interaction that came too late');
        return;
      }
      this.#lateness.wasInTime(interaction.createdTimestamp);
    }
    let outcome: Handled['outcome'] = 'ok';

    let reply: Reply;
    try {
      reply = this.#turnAway(interaction) ?? (await this.#run(route, interaction));
    } catch (err) {
      outcome = 'failed';
      log.error({ ...about, err }, 'A handler failed');
      reply = note(apologies().failed(err));
    }

    let shown: Posted | null = null;
    try {
      shown = await responder.send(reply);
    } catch (err) {
      outcome = 'undelivered';
      log.warn({ ...about, err }, 'A reply did not reach Discord');
      await responder.apologise({ content: apologies().undelivered }).catch(() => undefined);
    }

    const ms = performance.now() - started;
    log.info({ ...about, outcome, ms: Math.round(ms) }, 'interaction');
    observe({ command: route.name, outcome, seconds: ms / 1000 });
    if (reply.kind === 'form' || reply.kind === 'choices') return;
    if (outcome === 'undelivered') {
      if (reply.kind !== 'silent') await reply.ifUndelivered?.();
      return;
    }
    const tell = (more: Message) =>
      responder.tell(more).catch((err: unknown) => {
        log.warn({ ...about, err }, 'A note did not reach Discord');
        return null;
      });
    if (reply.kind === 'post' && !reply.private && shown?.isPrivate) {
      await (reply.ifUnseen ?? reply.afterwards)?.(shown, tell);
      await tell({ content: apologies().unseen });
      return;
    }
    if (reply.kind !== 'silent' && reply.note) await tell(reply.note);
    if (shown) await reply.afterwards?.(shown, tell);
  }

  /** Its context is read at once, so that a move's time is that of its arrival. */
  async #run(route: Route<Context>, interaction: Interaction): Promise<Reply> {
    const context = this.parts.contextOf(interaction);
    await this.#turnstile.pass();
    return this.parts.amend(await route.run(context), context);
  }

  #turnAway(interaction: Interaction): Reply | null {
    const { apologies, pace, clock } = this.parts;
    if (this.#stopping) return note(apologies(interaction.locale).stopping);
    // Every keystroke asks for suggestions, so they are not counted.
    const until = interaction.isAutocomplete() ? null : pace.count(interaction.user.id, clock.now());
    return until === null ? null : note(apologies(interaction.locale).tooFast(until));
  }

  #find(interaction: Interaction): Route<Context> | undefined {
    if (interaction.isMessageComponent() || interaction.isModalSubmit()) {
      const name = prefixOf(interaction.customId);
      const run = this.#controls.get(name)?.read(interaction);
      return run ? { name, run } : undefined;
    }
    if (interaction.isUserContextMenuCommand()) {
      const command = this.parts.memberCommands.find(({ name }) => name === interaction.commandName);
      return command && { name: command.name, isPrivate: true, run: (context) => command.run(interaction, context) };
    }
    const name = `/${interaction.commandName}`;
    const { run, autocomplete, isPrivate } = this.#commands.get(interaction.commandName) ?? {};
    if (interaction.isAutocomplete())
      return autocomplete && { name, run: (context) => autocomplete(interaction, context) };
    if (!run || !interaction.isChatInputCommand()) return undefined;
    return { name, isPrivate: isPrivate?.(interaction), run: (context) => run(interaction, context) };
  }
}

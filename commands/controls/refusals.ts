// A refusal's sentence says what to do next. Where one tap can do that, its note has the button too.
import { ButtonStyle } from 'discord.js';
import { CONTEST_IDS } from '../../src/contests/views/ids.js';
import type { Message } from '../../src/discord/reply.js';
import type { Translate } from '../../src/languages/catalogue.js';
import type { GameName } from '../../src/rules/menu.js';
import type { Refusal } from '../../src/rules/refusal.js';
import { IDS } from '../../src/views/ids.js';
import { explain } from '../../src/views/notes.js';
import { button, row } from '../../src/views/parts.js';

const start = (game: GameName): string => IDS.start({ game, language: null, topic: '' });

/** The label and the custom id of each button. */
const STEPS = {
  play: (t) => [t('notes.next.play'), start('together')],
  back: (t) => [t('notes.next.back'), IDS.showGame({})],
  solo: (t) => [t('notes.next.solo'), start('solo')],
  duel: (t) => [t('notes.next.duel'), start('duel')],
  computer: (t) => [t('menu.game.computer.name'), start('computer')],
  menu: (t) => [t('notes.next.menu'), IDS.more({})],
  learn: (t) => [t('menu.learn'), IDS.learn({})],
  decks: (t) => [t('learn.progress.button'), IDS.decks({})],
  join: (t, stageId) => [t('controls.join'), CONTEST_IDS.deal({ stageId })],
  board: (t, stageId) => [t('controls.myBoard'), CONTEST_IDS.deal({ stageId })],
} satisfies Record<string, (t: Translate, dealId: string) => [string, string]>;

/** The likeliest step comes first. */
const NEXT_STEPS: Partial<Record<Refusal['refused'], readonly (keyof typeof STEPS)[]>> = {
  // There is nothing to play, or nothing more.
  'no-game': ['play', 'menu'],
  gone: ['menu'],
  over: ['menu'],
  'contest-over': ['menu'],
  'match-stopped': ['menu'],
  'stage-closed': ['menu'],
  'no-review': ['menu'],
  'no-words': ['menu'],
  'nothing-missed': ['menu'],
  'all-practised': ['menu'],
  'already-tried': ['menu'],
  'daily-shown': ['menu'],
  'needs-role': ['menu'],
  'deck-gone': ['learn'],
  'homework-closed': ['learn'],
  'homework-tried': ['learn'],
  'homework-gone': ['learn'],

  // A deck has to make room.
  'many-decks': ['decks'],
  'decks-full': ['decks'],

  // The game is one tap away.
  'join-first': ['join'],
  'board-first': ['board'],
  'channel-busy': ['back', 'solo'],

  // The game is other people's.
  'not-yours': ['solo'],
  setter: ['solo'],
  addressed: ['solo'],
  'not-invited': ['duel'],
  'not-seated': ['menu'],
  'entries-closed': ['menu'],
  full: ['menu'],
  'knocked-out': ['menu'],

  // There is nobody to play with.
  unseen: ['solo'],
  'not-yourself': ['solo'],
  'needs-rivals': ['solo'],
  'needs-others': ['computer', 'solo'],
  'not-a-bot': ['computer'],
};

export function refusalNote(t: Translate, refusal: Refusal): Message {
  const dealId = 'dealId' in refusal ? refusal.dealId : '';
  const buttons = NEXT_STEPS[refusal.refused]?.map((step, n) =>
    button(...STEPS[step](t, dealId), n === 0 ? ButtonStyle.Primary : ButtonStyle.Secondary),
  );
  return { content: explain(t, refusal), components: buttons && [row(...buttons)] };
}

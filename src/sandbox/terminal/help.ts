import type { MenuEntry } from '../player/definitions.js';
import { usageOf } from './slash-command.js';

export const WELCOME = `**The real bot, on a stand-in for Discord.** Nothing leaves this machine.
Type \`/hangman\`, then letters. Or try \`/digits Aug 18, 2002\`,
\`/arraymath in1.dat in2.dat\` or \`/leaderboard\`. \`:invite Club\` adds the bot
to a new server, and \`:help\` lists the rest.`;

const TYPING = [
  ['e', 'tap that key on the board that you are playing'],
  ['plethora', 'guess the whole word; for one like quit, use /guess'],
  ['[hint]', 'tap that; beside a board, a bare word is a guess'],
  ['play again', 'a label of several words needs no brackets'],
  ['/hangman strikes:3', 'give an option by name, or just in order'],
  [':say e', 'write a real chat message, where e alone is a tap'],
  [':apps Bo', "use the bot's entry under Apps on that person"],
  [':as Bo', 'be someone else'],
  [':mod', 'take or drop moderator rights'],
  [':language es', 'have your Discord in that language'],
  [':channel games', 'go there; also :thread NAME and :server NAME'],
  [':invite Club', 'add the bot to a new server, as its manager'],
  [':dm', 'enter or leave your direct messages'],
  [':group Friends', 'a group DM; :friend Bo is a DM of two'],
  [':guest Elsewhere', 'a server without the bot; :external denies apps there'],
  [':tomorrow', 'skip 24 hours; also :wait MINUTES, and :restart'],
  [':quit', 'leave, as do Ctrl+C and Ctrl+D; scores are not kept'],
] as const;

export const OWN_COMMANDS = [
  ':as ',
  ':mod',
  ':language ',
  ':channel ',
  ':thread ',
  ':server ',
  ':invite ',
  ':dm',
  ':group ',
  ':friend ',
  ':guest ',
  ':external',
  ':say ',
  ':apps ',
  ':tomorrow',
  ':wait ',
  ':restart',
  ':help',
  ':quit',
];

const block = (lines: readonly string[]): string => ['```', ...lines.map((line) => `  ${line}`), '```'].join('\n');

export const helpFor = (menu: readonly MenuEntry[]): string =>
  [
    '**What you can type**',
    block(TYPING.map(([example, effect]) => example.padEnd(21) + effect)),
    "**The bot's commands**, which `/help` explains",
    block(menu.map(usageOf)),
  ].join('\n');

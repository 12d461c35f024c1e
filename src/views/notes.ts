// The private notes of play.
import { ButtonStyle } from 'discord.js';
import type { Message } from '../discord/reply.js';
import type { Refusal } from '../rules/refusal.js';
import type { Status } from '../rules/round.js';
import type { Filter } from '../rules/word.js';
import { actionId } from './actions.js';
import { button, present, row } from './parts.js';
import { code, plural, relativeTime } from './text.js';

const FREE = 'That cost nothing.';

function whyOver(status: Status): string {
  if (status === 'expired') return 'Time ran out for this round.';
  return status === 'cancelled' ? 'A moderator cancelled this round.' : 'This round is already over.';
}

export function explain(refusal: Refusal): string {
  switch (refusal.refused) {
    case 'over':
      return whyOver(refusal.status);
    case 'repeat':
      return `**${refusal.guess.toUpperCase()}** has already been guessed. ${FREE}`;
    case 'wrong-length':
      return `The answer has ${plural(refusal.wanted, refusal.unit)}, and your guess has ${refusal.given}. ${FREE}`;
    case 'not-a-letter':
      return `Guess one letter from A to Z, or the whole word. ${FREE}`;
    case 'not-a-digit':
      return `Guess one digit from 0 to 9, or all the digits. ${FREE}`;
    case 'offensive':
      return `That word is blocked here. ${FREE}`;
    case 'strike-pause':
      return `A strike has just landed, so everyone gets a moment to see it. Try again in 2 seconds. ${FREE}`;
    case 'strike-share':
      return `You have taken your half of the strikes, so the rest are for the others. If nobody else plays, try again ${relativeTime(refusal.until)}. ${FREE}`;
    case 'turn':
      return `This server takes turns. Try again after someone else's guess, or ${relativeTime(refusal.until)}. ${FREE}`;
    case 'setter':
      return 'You set this one, so the guessing is for the others.';
    case 'not-yours':
      return "That board is someone else's.";
    case 'join-first':
      return 'This round is a race. Tap **Join** on its board, and guess on the private board that you get.';
    case 'no-hint':
      return 'This round has no hint.';
    case 'hint-used':
      return 'The hint is already on the board.';
    case 'not-idle':
      return `Only whoever started this round or a moderator can give up. If nobody plays, anyone can ${relativeTime(refusal.until)}.`;
    case 'host-only':
      return 'Only whoever started this race or a moderator can finish it early.';
    case 'moderators-only':
      return 'Only a moderator (Manage Messages) can cancel a round.';
  }
}

export const NOTES = {
  gone: 'That round is no longer stored. Start a new one with `/hangman`.',
  noRound:
    'No round is running in this channel. Start one with `/hangman`. A private board is played with its own keys.',
  running: 'A round is already running. Here it is:',
  justBegun: 'The next round has just begun. If its board is not below, `/hangman` brings it back.',
  needsOthers: 'Nobody else is here to guess. Try `/hangman mode:computer`, or `/digits` with a phrase.',
  channelBusy: 'A round is already running in this channel. Finish it first: `/hangman` brings its board back.',
  raceClosed: 'This race has closed, and you were not in it.',
  wordPlayed: 'That word has already been played. Look further down for its result.',
  resumed: 'Good. The round goes on.',
  reviewTooSoon: 'A review would give the word away, so it has to wait until the round or the race is over.',
  noReview: 'This round has no review.',
  blocked: 'That holds a word that is blocked here, so it was not posted. Try another.',
} as const;

export const onlyInChannels = (channelIds: readonly string[]): string =>
  `In this server, games are played in ${channelIds.map((id) => `<#${id}>`).join(', ')}.`;

export const onlyForRole = (roleId: string): string =>
  `In this server, only members with the <@&${roleId}> role can supply a word or a phrase.`;

export function noWords({ category, difficulty }: Filter, categories: readonly string[]): string {
  const known = categories.slice(0, 45).map((name) => code(name, 32));
  if (category && !categories.includes(category)) {
    const choice = known.length > 0 ? `Choose from ${known.join(', ')}.` : 'The words here have no categories.';
    return `There is no category ${code(category, 50)} here. ${choice}`;
  }
  const wanted = present([difficulty, 'word', category && `in ${code(category, 50)}`]).join(' ');
  const wayOut = difficulty
    ? 'Leave out `difficulty`, or choose another.'
    : 'A manager has blocked them all: see `/settings unblock`.';
  return `There is no ${wanted} to play. ${wayOut}`;
}

export const roundsNeedRace = (rounds: number): string =>
  `A match of ${plural(rounds, 'round')} is a race: use \`mode:race\`, or leave \`rounds\` out.`;

export function confirmGiveUp(roundId: string, boardId: string): Message {
  const confirm = button('Yes, give up', actionId('surrender', roundId, boardId), ButtonStyle.Danger);
  return {
    content: 'Give up? That ends the round, and counts as a loss for you.',
    components: [row(confirm, button('Keep playing', actionId('resume', roundId)))],
  };
}

export const gaveUp = (word: string | null): string =>
  word ? `You gave up. The answer was **${word}**.` : 'You gave up.';

// A round's board, and what is left of one that has been replaced or taken down.
import type { APIEmbed, APIEmbedField } from 'discord.js';
import type { Message } from '../discord/reply.js';
import type { Translate } from '../languages/catalogue.js';
import { modeOf, VOTE_SECONDS } from '../rules/modes.js';
import { kindOf } from '../rules/place.js';
import { countFields } from './digits.js';
import { endButtons, endingEmbed } from './ending.js';
import { MAX_CLUE_LENGTH } from './forms.js';
import { keypadOf } from './keypad.js';
import { maskText } from './mask.js';
import { COLOURS, field, figure, HIT, lines, MISS, present } from './parts.js';
import { type Board, MEANING_LENGTH, strikesOn, type Surroundings } from './projection.js';
import { sceneOf } from './scene.js';
import { bar, nameOf, plain, relativeTime, some, whole } from './text.js';

const MOST_CANDIDATES = 5;
const BAR_LENGTH = 6;
/** Wider than the space within a phrase. */
const EN_SPACE = '\u2002';

export function boardMessage(t: Translate, board: Board, around: Surroundings): Message {
  const { status, version } = board;
  // A finished shared round forgets its players, so a later drawing lacks the last one's name and counts as partial.
  const edition = { version, form: board.guesses.at(-1)?.playerId === null ? 'partial' : 'full' } as const;
  if (status === 'open') return { embeds: openEmbeds(t, board, around), components: keypadOf(t, board), edition };
  const embed =
    status === 'cancelled' || board.hidden ? takenDownBoard(t, board, around) : endingEmbed(t, board, around);
  return { embeds: [embed], components: [endButtons(t, board, around)], edition };
}

/** What is left of a board when a newer one is posted. */
export const shrunkBoard = (t: Translate, version: number): Message => ({
  content: `-# ${t('board.shrunk')}`,
  edition: { version, form: 'replaced' },
});

export const goneBoard = (t: Translate): Message => ({ content: `-# ${t('board.gone')}` });

/** Shows nothing that a member supplied or guessed, since that may be why it was taken down. */
export function takenDownEmbed(
  t: Translate,
  game: string,
  how: 'cancelled' | 'hidden',
  placeId: string,
  more?: string | false | null,
): APIEmbed {
  const description = lines(t(kindOf(placeId).moderated ? `board.${how}` : `board.byAnyone.${how}`), more);
  return { title: t(`board.title.${how}`, { game }), description, color: COLOURS.neutral };
}

function takenDownBoard(t: Translate, board: Board, { credits, names }: Surroundings): APIEmbed {
  const { status, placeId, frame, ranked } = board;
  const game = t(`modes.${board.mode}.title`);
  if (status !== 'cancelled') return takenDownEmbed(t, game, 'hidden', placeId, frame.sequel);
  // Its dealer has said why.
  if (frame.line) return { title: frame.title ?? game, description: frame.line, color: COLOURS.neutral };
  const loser = ranked && credits.find(({ gaveUp }) => gaveUp);
  const loss = loser && t('board.cancellerLost', { name: nameOf(loser.userId, names) });
  if (board.setAside)
    return { title: game, description: lines(t('board.setAside'), loss, frame.sequel), color: COLOURS.neutral };
  return takenDownEmbed(t, game, 'cancelled', placeId, lines(loss, frame.sequel));
}

/**
 * A phone shows the end of a message, so what a player needs most comes last: the strikes, then the word, then the keys.
 * A picture narrows all of its embed, so the word and its clues have a second one.
 */
function openEmbeds(t: Translate, board: Board, around: Surroundings): APIEmbed[] {
  const { guesses, counts, clue, maxStrikes } = board;
  const { thumbnail, art } = sceneOf(t, board, around);
  const guessed = guesses.map(({ guess, hit }) => (hit ? `**${guess}**` : `✗${guess}`));
  const color = COLOURS.open;
  return [
    {
      color,
      thumbnail,
      title: board.frame.title ?? t(`modes.${board.mode}.title`),
      description: lines(art, guesses.length === 0 ? howTo(t, board) : lastGuess(t, board, around), notes(t, board)),
      fields: present([
        ...(counts ? countFields(t, counts, board.mask.length) : []),
        tallyField(t, board),
        figure(t('board.field.guessed'), guessed.join(EN_SPACE).toUpperCase() || '—'),
        figure(t('board.field.strikes'), `${strikesOn(board)}/${maxStrikes}`),
      ]),
    },
    {
      color,
      description: lines(
        clue && t('board.clue', { text: plain(clue, MAX_CLUE_LENGTH) }),
        hints(t, board, around),
        facts(t, board, around),
        maskText(board, around),
      ),
    },
  ];
}

function facts(t: Translate, board: Board, { names }: Surroundings): string {
  const { length, category, topic, difficulty, day, setterId, addresseeId, asked } = board;
  return present([
    t(`board.${modeOf(board).keys}.length`, { count: length }),
    category && plain(category, 40),
    topic && plain(topic, 40),
    asked.from !== null && modeOf(board).source === 'pool' && t('board.number', { number: asked.from }),
    difficulty && t(`words.difficulty.${difficulty}`),
    day && t('units.date', { day }),
    setterId && t('board.setBy', { name: nameOf(setterId, names) }),
    addresseeId && t('board.setFor', { name: nameOf(addresseeId, names) }),
    !board.ranked && modeOf(board).ranked && t('board.unranked'),
  ]).join(' · ');
}

function howTo(t: Translate, board: Board): string | null {
  if (board.count) return null;
  const { takesVotes, keys } = modeOf(board);
  const first = takesVotes
    ? t('board.vote.howTo', { count: board.asked.seconds ?? VOTE_SECONDS.usual })
    : t(`board.${keys}.howTo`);
  return `${first} ${t('board.strikesLose', { count: board.maxStrikes })}`;
}

function notes(t: Translate, board: Board): string {
  const { frame, expiresAt, count, nextHint, maxStrikes } = board;
  const isLastChance = maxStrikes - strikesOn(board) === 1 && maxStrikes > 1;
  return lines(
    modeOf(board).wordChanges && t('board.dodges'),
    modeOf(board).slot === 'addressee' && !board.addresseeId && t('notes.openToAll'),
    isLastChance && t(nextHint ? 'board.lastChanceHint' : 'board.lastChance'),
    frame.line,
    count && t('board.vote.counted', { when: relativeTime(count.endsAt) }),
    !count && expiresAt !== null && `-# ${t('board.expires', { when: relativeTime(expiresAt) })}`,
  );
}

function lastGuess(t: Translate, board: Board, { names }: Surroundings): string | null {
  const last = board.guesses.at(-1);
  if (!last) return null;
  const who = last.playerId
    ? `**${nameOf(last.playerId, names)}**`
    : t(modeOf(board).takesVotes ? 'board.vote.crowd' : 'board.someone');
  return `${last.hit ? HIT : MISS} ${t(last.hit ? 'board.hit' : 'board.miss', { who, guess: last.guess.toUpperCase() })}`;
}

function tallyField(t: Translate, { count }: Board): APIEmbedField | null {
  const { tally = [] } = count ?? {};
  const voters = tally.reduce((sum, { votes }) => sum + votes, 0);
  const rows = tally
    .slice(0, MOST_CANDIDATES)
    .map(({ guess, votes }) => `${bar(votes / voters, BAR_LENGTH)} **${guess.toUpperCase()}** · ${whole(t, votes)}`);
  return voters > 0
    ? field(t('board.field.votes', { voters }), lines(...some(t, rows, MOST_CANDIDATES, tally.length)))
    : null;
}

function hints(t: Translate, board: Board, { names }: Surroundings): string {
  const { givenLetter, hinterId, hint, isPrompted } = board;
  const who = (id: string | null): string => (id ? `**${nameOf(id, names)}**` : t('board.someone'));
  return lines(
    givenLetter && t('board.hint.letter', { who: who(givenLetter.takerId), letter: givenLetter.key.toUpperCase() }),
    board.hintTaken === 'meaning' && !isPrompted && t('board.hint.meaning', { who: who(hinterId) }),
    hint && t('board.meaning', { text: plain(hint.text, MEANING_LENGTH) }),
    hint?.isTwin && `-# ${t('board.twin')}`,
  );
}

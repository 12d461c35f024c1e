// A tournament's card: its lobby, and then its bracket, which is a list of pairs so that a phone can show it.
import { type APIEmbed, type APIEmbedField, ButtonStyle } from 'discord.js';
import type { Message, ActionRow } from '../../discord/reply.js';
import type { Translate } from '../../languages/catalogue.js';
import { type Contest, contestOf } from '../../rules/contests/contest.js';
import { levelOf, type Seat } from '../../rules/contests/pairing.js';
import { isOpen } from '../../rules/contests/stage.js';
import { CONTEST_IDS } from './ids.js';
import { answerLine } from '../../views/ending.js';
import { moreButton } from '../../views/menu.js';
import { button, COLOURS, field, lines, present, rankMark, row } from '../../views/parts.js';
import type { Card, SeatedCard } from './projection.js';
import {
  callOffRow,
  erasedLine,
  inPlayLines,
  lastWordLine,
  myBoardButton,
  ratingLine,
  seatName,
  unratedLine,
  winnerLine,
} from './seats.js';
import { charactersOf, clip, relativeTime, some } from '../../views/text.js';

// Two such names fit one line of a phone, and so many pairs or names fit an embed's field.
const NAME_LENGTH = 12;
const PAIRS_IN_FIELD = 11;
const MOST_NAMES = 32;
const PODIUM_NAMES = 2;
/** Earlier levels with more places than this drop off the card. */
const KEPT_PLACES = 8;

export function bracketMessage(t: Translate, card: SeatedCard): Message {
  const isLobby = card.phase === 'gathering' || card.phase === 'neverBegan';
  const embed = isLobby ? lobbyEmbed(t, withShortNames(card)) : bracketEmbed(t, card);
  return { embeds: [embed], components: controls(t, card, isLobby), edition: { version: card.version, form: 'full' } };
}

/** Gives names that fit half a line. Where two would be cut to the same text, both keep their ends, or else get their seeds. */
function withShortNames(card: SeatedCard): SeatedCard {
  const names = [...card.names];
  const [starts, ends] = [names.map(([, name]) => clip(name, NAME_LENGTH)), names.map(([, name]) => bothEnds(name))];
  const onlyOne = (texts: string[], n: number): string | undefined =>
    texts.filter((text) => text === texts[n]).length === 1 ? texts[n] : undefined;
  const shortened = names.map(([userId, name], n) => {
    const seed = card.seats.find((seat) => seat.userId === userId)?.number ?? 0;
    return [userId, onlyOne(starts, n) ?? onlyOne(ends, n) ?? `${clip(name, NAME_LENGTH - 4)} (${seed})`] as const;
  });
  return { ...card, names: new Map(shortened) };
}

function bothEnds(name: string): string {
  if (name.length <= NAME_LENGTH) return name;
  const characters = charactersOf(name);
  return clip(name, NAME_LENGTH / 2 + 1) + clip(characters.slice(1 - NAME_LENGTH / 2).join(''), NAME_LENGTH / 2);
}

const titleOf = (t: Translate, { kind, eventId }: Contest): string =>
  t(eventId ? 'events.title.tournament' : `modes.${kind}.title`);

/** An event has no host who might begin sooner. */
const countdownLine = (t: Translate, { contest, deadline }: Card, until: 'starts' | 'paused'): string =>
  t(contest.eventId ? `events.${until}` : `tournament.${until}`, { when: relativeTime(deadline) });

/** The winner, the other finalist and those who lost in the semifinals. */
function podiumField(t: Translate, card: SeatedCard, played: readonly number[]): APIEmbedField {
  const steps = [
    card.seats.filter(({ isWinner }) => isWinner),
    ...played.toReversed().map((at) => card.seats.filter(({ outAt }) => outAt === at)),
  ];
  const rows = steps.slice(0, 3).map((seats, n) => `${rankMark(n + 1)} ${nameList(t, seats, card, PODIUM_NAMES)}`);
  return field(t('events.podium'), lines(...rows));
}

const nameList = (t: Translate, seats: readonly Seat[], card: SeatedCard, most = MOST_NAMES): string =>
  some(
    t,
    seats.slice(0, most).map((seat) => seatName(t, seat, card)),
    most,
    seats.length,
  ).join(', ');

function lobbyEmbed(t: Translate, card: SeatedCard): APIEmbed {
  const { phase, contest, seats } = card;
  const title = titleOf(t, contest);
  const { least = 0, most = 0 } = contestOf(contest).pairing?.seats ?? {};
  const entered = seats.filter(({ userId }) => userId);
  if (phase === 'neverBegan') {
    const description = lines(t('tournament.neverBegan'), entered.length < least && t('tournament.tooFew', { least }));
    return { title, color: COLOURS.neutral, description };
  }
  return {
    title,
    color: COLOURS.open,
    description: lines(
      t('tournament.invite', { least, most }),
      t('tournament.rules'),
      countdownLine(t, card, 'starts'),
      unratedLine(t, card),
    ),
    fields: present([
      entered.length > 0 && field(t('tournament.players', { people: entered.length }), nameList(t, entered, card)),
    ]),
  };
}

/** The level that the stage at this position played, or is to play. */
function levelFields(t: Translate, card: SeatedCard, position: number, isLatest: boolean): APIEmbedField[] {
  const playing = card.seats.filter(({ outAt }) => outAt === null || outAt >= position);
  const { pairs, places } = levelOf(playing, card.seats.length);
  if (!isLatest && places > KEPT_PLACES) return [];
  const isRunning = isOpen(card) && position === card.position;
  const side = (seat: Seat): string => {
    const name = seatName(t, seat, card);
    if (!isRunning) return seat.outAt === position ? `~~${name}~~` : `**${name}**`;
    const status = card.progress.get(seat.userId)?.status ?? 'open';
    return status === 'open' ? name : `${name} ${status === 'won' ? '✓' : '✗'}`;
  };
  const rows = pairs.map((pair) => pair.map(side).join(' – '));
  const byes = playing.filter((seat) => !pairs.flat().includes(seat));
  const name =
    places === 2
      ? t('tournament.final')
      : places === 4
        ? t('tournament.semiFinals')
        : t('tournament.last', { places: playing.length });
  return present([
    ...Array.from({ length: Math.ceil(rows.length / PAIRS_IN_FIELD) }, (_, n) =>
      field(name, lines(...rows.slice(n * PAIRS_IN_FIELD, (n + 1) * PAIRS_IN_FIELD))),
    ),
    isRunning && byes.length > 0 && field(t('tournament.byes'), nameList(t, byes, card)),
  ]);
}

function bracketEmbed(t: Translate, card: SeatedCard): APIEmbed {
  const { phase, contest, seats, position, answer } = card;
  const game = titleOf(t, contest);
  const played = [...new Set(present(seats.map(({ outAt }) => outAt)))].sort((a, b) => a - b);
  const positions = isOpen(card) ? [...played, position] : played;
  const short = withShortNames(card);
  const fields = positions.flatMap((at) => levelFields(t, short, at, at === positions.at(-1)));
  if (isOpen(card)) {
    const next = phase === 'paused' ? countdownLine(t, card, 'paused') : inPlayLines(t, card);
    return { title: game, color: COLOURS.open, description: lines(lastWordLine(t, card), next), fields };
  }
  const winner = winnerLine(t, card);
  const ratings = seats
    .toSorted((a, b) => Number(b.isWinner) - Number(a.isWinner) || (b.outAt ?? 0) - (a.outAt ?? 0))
    .slice(0, KEPT_PLACES)
    .map((seat) => ratingLine(t, seat, card));
  return {
    title: t(answer ? 'seats.over' : 'board.title.cancelled', { game }),
    color: winner ? COLOURS.won : COLOURS.neutral,
    description: lines(
      winner ?? t('seats.noWinner'),
      answer && answerLine(t, answer),
      erasedLine(t, card),
      winner && t('board.thanks'),
    ),
    fields: present([
      contest.eventId && winner && podiumField(t, card, played),
      ...fields,
      lines(...ratings) && field(t('ranks.stats.rating'), lines(...ratings)),
    ]),
  };
}

function controls(t: Translate, card: Card, isLobby: boolean): ActionRow[] {
  const contestId = card.contest.id;
  if (!isOpen(card))
    return [
      row(
        button(t('controls.again'), CONTEST_IDS.rematch({ contestId }), ButtonStyle.Primary),
        moreButton(t, card.answer && card.id),
      ),
    ];
  const begin = button(
    t(isLobby ? 'controls.start' : 'controls.nextStage'),
    CONTEST_IDS.begin({ contestId }),
    ButtonStyle.Success,
  );
  const buttons = isLobby
    ? [
        button(t('controls.join'), CONTEST_IDS.enter({ contestId }), ButtonStyle.Primary),
        button(t('controls.leave'), CONTEST_IDS.leave({ contestId })),
        begin,
      ]
    : present([myBoardButton(t, card), card.phase === 'paused' && begin]);
  return [row(...buttons), ...callOffRow(t, card)];
}

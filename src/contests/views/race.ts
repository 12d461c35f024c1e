// The card of a race, or of one word of a match. Its entrants play on boards of their own.
import { type APIEmbed, type APIEmbedField, ButtonStyle } from 'discord.js';
import type { Message, ActionRow } from '../../discord/reply.js';
import type { Translate } from '../../languages/catalogue.js';
import { stageCount } from '../../rules/contests/contest.js';
import { type Entrant, type Lineup, placingOf, type Racer } from '../../rules/contests/entrant.js';
import { hasNextWord, isLastWord } from '../../rules/contests/pace.js';
import { isOpen } from '../../rules/contests/stage.js';
import { kindOf } from '../../rules/place.js';
import { takenDownEmbed } from '../../views/board.js';
import { answerLine, meaningField } from '../../views/ending.js';
import { CONTEST_IDS } from './ids.js';
import { IDS } from '../../views/ids.js';
import { moreButton } from '../../views/menu.js';
import { button, COLOURS, field, inRows, lines, present, rankMark, row } from '../../views/parts.js';
import { holdButton, interludeLine } from './pace.js';
import type { Card, RaceCard } from './projection.js';
import { signed } from './seats.js';
import { nameOf, relativeTime, some } from '../../views/text.js';

// With the longest names, these still fit an embed's field.
const MOST_PLACES = 9;
export const MOST_NAMES = 12;

interface Entrants {
  readonly lineup: Lineup;
  /** The first few, over all the stages so far. */
  readonly standings: readonly Entrant[];
  readonly names: ReadonlyMap<string, string>;
}

export function raceMessage(t: Translate, card: RaceCard, entrants: Entrants): Message {
  const words = stageCount(card.contest);
  const name = t(card.contest.eventId ? 'events.title.match' : `modes.${card.contest.kind}.title`);
  const game = words > 1 ? t('card.wordOf', { game: name, position: card.position, words }) : name;
  const embed = isOpen(card) ? openEmbed(t, game, card, entrants) : endedEmbed(t, game, card, entrants);
  return { embeds: [embed], components: controls(t, card, entrants), edition: { version: card.version, form: 'full' } };
}

const effort = (t: Translate, { strikes, milliseconds }: Entrant): string =>
  t('card.effort', { count: strikes, seconds: milliseconds / 1000 });

function lineupFields(t: Translate, card: Card, { lineup, names }: Entrants): APIEmbedField[] {
  const { solved, playing, out } = lineup;
  const rated = ({ userId, ratingChange }: Racer): string =>
    nameOf(userId, names) + (ratingChange ? ` (${signed(ratingChange)})` : '');
  const places = solved.first.map(
    (one) => `${rankMark(placingOf(solved.first, one))} ${rated(one)} · ${effort(t, one)}`,
  );
  const named = (group: 'playing' | 'out'): APIEmbedField => {
    const { count, first } = lineup[group];
    const shown = first.map(rated);
    return field(t(`card.${group}`, { people: count }), some(t, shown, MOST_NAMES, count).join(', '));
  };
  const heading = t(isOpen(card) ? 'card.solved' : 'card.standings', { people: solved.count });
  return present([
    solved.count > 0 && field(heading, lines(...some(t, places, MOST_PLACES, solved.count))),
    playing.count > 0 && named('playing'),
    out.count > 0 && named('out'),
  ]);
}

function openEmbed(t: Translate, title: string, card: Card, entrants: Entrants): APIEmbed {
  const description = lines(
    t('card.join', { count: card.length }),
    t('card.ranking'),
    !kindOf(card.placeId).shared && t('card.alone'),
    t(card.phase === 'lastCall' ? 'card.lastCall' : 'card.closes', { when: relativeTime(card.deadline) }),
  );
  return { title, color: COLOURS.open, description, fields: lineupFields(t, card, entrants) };
}

function winnerLine(t: Translate, kind: 'race' | 'match', leaders: Entrant[], names: Entrants['names']): string {
  const best = leaders.filter((one) => placingOf(leaders, one) === 1).map(({ userId }) => nameOf(userId, names));
  const [name, another] = best;
  if (another) return t('card.sharedWin', { names: best.map((one) => `**${one}**`) });
  return name ? t(`card.${kind}.winner`, { name }) : t(`card.${kind}.noWinner`);
}

function endedEmbed(t: Translate, game: string, card: RaceCard, entrants: Entrants): APIEmbed {
  const { lineup, names } = entrants;
  const leaders = entrants.standings.filter(({ solved }) => solved > 0);
  const isMatch = stageCount(card.contest) > 1;
  const winner = isLastWord(card) && winnerLine(t, isMatch ? 'match' : 'race', leaders, names);
  const outlook = lines(interludeLine(t, card), winner);
  const top = leaders.map((one) => {
    const total = t('card.total', { solved: one.solved, effort: effort(t, one) });
    return `${rankMark(placingOf(leaders, one))} ${nameOf(one.userId, names)} · ${total}`;
  });
  const hasPodium = card.contest.eventId !== null && isLastWord(card);
  const overall = hasPodium
    ? top.length > 0 && field(t('events.podium'), lines(...top))
    : isMatch && top.length > 1 && field(t('card.leaders'), lines(...top));

  if (!card.answer) {
    const embed = takenDownEmbed(t, game, 'cancelled', card.placeId, isMatch && outlook);
    return { ...embed, fields: present([overall]) };
  }
  const isRated = [...lineup.solved.first, ...lineup.out.first].some(({ ratingChange }) => ratingChange);
  const outcome = lineup.solved.count > 0 ? 'won' : 'lost';
  return {
    title: t(`card.title.${outcome}`, { game }),
    color: COLOURS[outcome],
    description: lines(
      answerLine(t, card.answer),
      outlook,
      card.wasInterrupted && lineup.out.count > 0 && t('card.interrupted'),
      isRated && `-# ${t('card.ratingKey')}`,
      card.entrants > 0 && isLastWord(card) && t('board.thanks'),
    ),
    fields: present([meaningField(t, card.answer), ...lineupFields(t, card, entrants), overall]),
  };
}

function controls(t: Translate, card: RaceCard, { standings }: Entrants): ActionRow[] {
  const { id, placeId, contest } = card;
  const join = CONTEST_IDS.join({ stageId: id });
  if (isOpen(card)) {
    // These end the stage for everyone, so they keep away from Join.
    const enders = present([
      button(t('controls.finish'), CONTEST_IDS.finish({ stageId: id })),
      holdButton(t, card),
      kindOf(placeId).moderated && button(t('controls.cancel'), IDS.cancel({ sessionId: id })),
    ]);
    return [row(button(t('controls.join'), join, ButtonStyle.Primary)), row(...enders)];
  }
  const again = isLastWord(card) && button(t('controls.again'), IDS.again({ sessionId: id }), ButtonStyle.Primary);
  const nextStyle = again ? ButtonStyle.Secondary : ButtonStyle.Primary;
  const next = hasNextWord(card) && button(t('controls.next'), CONTEST_IDS.next({ stageId: id }), nextStyle);
  const forward = present([next, again, holdButton(t, card)]);
  const more = moreButton(t, card.answer && id);
  if (standings.length === 0) return inRows([...forward, more], 2);
  return [
    ...inRows([...forward, button(t('controls.myBoard'), join)], 2),
    row(
      button(t('controls.practise'), CONTEST_IDS.practise({ contestId: contest.id, after: 0 })),
      button(t('controls.report'), CONTEST_IDS.report({ contestId: contest.id })),
      more,
    ),
  ];
}

// What a sitting and a homework add to their boards. It all follows from the round, so a tap reads nothing more.
import { sentencesFor } from '../../boards/display.js';
import type { Translate } from '../../languages/catalogue.js';
import type { Frame } from '../../rules/deal.js';
import { gradeOf } from '../../rules/learning.js';
import { optionsOf, type Round } from '../../rules/round.js';
import { present } from '../../views/parts.js';
import { LEARNING_IDS } from './ids.js';

const whereIn = (t: Translate, round: Round): string =>
  `**${t('learn.position', { position: round.position, total: optionsOf(round).rounds ?? round.position })}**`;

export function sittingFrame(deckId: string, round: Round): Frame {
  const t = sentencesFor(round);
  if (round.status === 'open')
    return { title: t('learn.title', { language: round.alphabet.language }), line: whereIn(t, round) };
  return {
    line: `${whereIn(t, round)} · ${t(`learn.grade.${gradeOf(round)}`)}`,
    next: { label: t('controls.nextStage'), customId: LEARNING_IDS.sit({ deckId, ifOver: 'stop' }) },
    beside: { label: t('learn.progress.button'), customId: LEARNING_IDS.progress({ deckId }) },
  };
}

export function homeworkFrame(homeworkId: string, round: Round): Frame {
  const t = sentencesFor(round);
  return {
    line: present([whereIn(t, round), round.status === 'cancelled' && t('learn.grade.skipped')]).join(' · '),
    next: { label: t('controls.nextStage'), customId: LEARNING_IDS.onward({ homeworkId }) },
  };
}

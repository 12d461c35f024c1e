// The report on a match or a homework: a summary, and a table for a spreadsheet. Reach this file through import(), as few starts need it.
import type { APIEmbed } from 'discord.js';
import Papa from 'papaparse';
import type { Message, Upload } from '../discord/reply.js';
import type { Translate } from '../languages/catalogue.js';
import type { Report, Try } from '../rules/report.js';
import { mapInSlices } from '../slices.js';
import { COLOURS, lines, present } from './parts.js';
import { asTextCell, BYTE_ORDER_MARK } from './spreadsheet.js';
import { decimalMark, plain } from './text.js';

const MOST_MISSED = 8;
const COLUMNS = ['player', 'word', 'solved', 'strikes', 'seconds', 'misses'] as const;

/** Two players of one name are told apart by a number. */
function distinctNames({ playerIds, names }: Report): string[] {
  const uses = new Map<string, number>();
  return playerIds.map((id) => {
    const name = names.get(id) ?? id;
    const use = (uses.get(name) ?? 0) + 1;
    uses.set(name, use);
    return use > 1 ? `${name} (${use})` : name;
  });
}

/** A last column, which says something of each player. */
interface Column {
  readonly heading: string;
  readonly cellOf: (playerId: string) => string;
}

/** One row for each player and word, as Excel opens it in the reader's language. A word that they sat out is left blank. */
export async function reportCsv(t: Translate, report: Report, more?: Column): Promise<Buffer> {
  const mark = decimalMark(t.language);
  const delimiter = mark === ',' ? ';' : ',';
  const asText = (text: string): string => asTextCell(text, t.language);
  const write = (rows: (string | number)[][]): Buffer => Buffer.from(`${Papa.unparse(rows, { delimiter })}\r\n`);
  const cellsOf = (one: Try | undefined): (string | number)[] =>
    one
      ? [
          Number(one.solved),
          one.misses.length,
          (one.milliseconds / 1000).toFixed(1).replace('.', mark),
          asText(one.misses.join(one.misses.some((miss) => miss.includes(' ')) ? ', ' : ' ')),
        ]
      : [0, '', '', ''];
  const names = distinctNames(report);
  const players = await mapInSlices([...report.playerIds.entries()], ([n, id]) =>
    write(
      report.words.map(({ word, tries }) => [
        asText(names[n] ?? id),
        asText(word),
        ...cellsOf(tries.get(id)),
        ...present([more?.cellOf(id)]),
      ]),
    ),
  );
  return Buffer.concat([
    Buffer.from(BYTE_ORDER_MARK),
    write([present([...COLUMNS.map((name) => t(`report.column.${name}`)), more?.heading])]),
    ...players,
  ]);
}

/** `above` comes before the words' figures. */
export function reportMessage(t: Translate, { words, playerIds }: Report, file: Upload, above?: APIEmbed): Message {
  const figures = words.map(({ word, tries }) => {
    const all = [...tries.values()];
    const strikes = all.reduce((sum, { misses }) => sum + misses.length, 0) / (all.length || 1);
    return { word: plain(word), missed: all.filter(({ solved }) => !solved).length, tried: all.length, strikes };
  });
  const hardest = figures
    .filter(({ missed, strikes }) => missed > 0 || strikes > 0)
    .sort((a, b) => b.missed / b.tried - a.missed / a.tried || b.strikes - a.strikes)
    .slice(0, MOST_MISSED);
  const sum = (of: 'missed' | 'tried'): number => figures.reduce((total, figure) => total + figure[of], 0);
  const description = lines(
    t('report.summary', {
      players: playerIds.length,
      words: words.length,
      solved: sum('tried') - sum('missed'),
      tried: sum('tried'),
    }),
    sum('tried') > 0 && `\n${hardest.length > 0 ? `**${t('report.mostMissed')}**` : t('report.noneMissed')}`,
    ...hardest.map((figure) => t('report.word', figure)),
  );
  const embeds = present([above, { title: t('report.title'), color: COLOURS.neutral, description }]);
  return { embeds, files: [file], withoutFiles: { content: t('arraymath.csv-refused'), embeds } };
}

import { setImmediate as pause } from 'node:timers/promises';
import { ApplicationCommandOptionType, PermissionFlagsBits, type Attachment } from 'discord.js';
import type { Logger } from 'pino';
import type { Command } from '../src/discord/handlers.js';
import { note, post, type Upload } from '../src/discord/reply.js';
import { readUpload } from '../src/files/upload.js';
import { LIST_LENGTH, multiply, type Row } from '../src/rules/array-math.js';
import { DECIMAL_MARKS, type DecimalMark } from '../src/rules/numbers/list.js';
import { readNumbers } from '../src/rules/numbers/read.js';
import type { Steps } from '../src/rules/numbers/steps.js';
import { listRefusal, productRefusal } from '../src/views/arraymath/refusals.js';
import type { NamedList } from '../src/views/arraymath/remarks.js';
import { resultMessage, type Csv } from '../src/views/arraymath/result.js';
import { csv } from '../src/views/arraymath/table.js';

/** How long the arithmetic may keep other channels' games waiting. */
const TURN_MS = 2;

export const arraymath: Command<{ apiUrl: string | undefined; log: Logger }> = {
  definition: {
    name: 'arraymath',
    description: 'Multiply two lists of numbers, and take the square root of the sum',
    options: [
      {
        type: ApplicationCommandOptionType.Attachment,
        name: 'x',
        description: 'A text file with a list of numbers',
        required: true,
      },
      {
        type: ApplicationCommandOptionType.Attachment,
        name: 'y',
        description: 'A second list, just as long',
        required: true,
      },
      {
        type: ApplicationCommandOptionType.Boolean,
        name: 'all',
        description: `Use every number, not only the first ${LIST_LENGTH}, and attach the table as CSV`,
      },
      {
        type: ApplicationCommandOptionType.String,
        name: 'decimal',
        description: 'The decimal mark in your files: point as in 1,000.5, or comma as in 1.000,5',
        choices: DECIMAL_MARKS.map((mark) => ({ name: mark, value: mark })),
      },
    ],
  },

  async run({ options, appPermissions, attachmentSizeLimit }, { apiUrl, log }) {
    const all = options.getBoolean('all') ?? false;
    const mark = DECIMAL_MARKS.find((choice) => choice === options.getString('decimal'));
    const read = (name: string) => readList(options.getAttachment(name, true), mark, apiUrl);
    const [x, y] = await Promise.all([read('x'), read('y')]);
    if ('refusal' in x || 'refusal' in y) {
      return note([...new Set([x, y].flatMap((list) => ('refusal' in list ? [list.refusal] : [])))].join('\n'));
    }

    const products = multiply(x.numbers, y.numbers, { all });
    if ('problem' in products) return note(productRefusal(x, y, products.problem));

    const maxBytes = appPermissions.has(PermissionFlagsBits.AttachFiles) ? attachmentSizeLimit : 0;
    return post(
      resultMessage({
        lists: [x, y],
        products,
        csv: all ? await csvOf(products.rows, maxBytes) : undefined,
        chart: await chartOf(products.rows, maxBytes, log),
      }),
    );
  },
};

async function readList(
  file: Attachment,
  mark: DecimalMark | undefined,
  apiUrl: string | undefined,
): Promise<NamedList | { refusal: string }> {
  const upload = await readUpload(file, apiUrl);
  if ('refusal' in upload) return upload;
  const list = await inTurns(readNumbers(upload.text, mark));
  return 'problem' in list ? { refusal: listRefusal(file.name, list.problem) } : { ...list, name: file.name };
}

async function csvOf(rows: readonly Row[], maxBytes: number): Promise<Csv> {
  if (maxBytes === 0) return 'not-allowed';
  const data = await inTurns(csv(rows));
  return data.length > maxBytes ? 'too-large' : { name: 'table.csv', data };
}

/** The chart is an extra: whatever goes wrong with it, the table is still sent. */
async function chartOf(rows: readonly Row[], maxBytes: number, log: Logger): Promise<Upload | undefined> {
  if (maxBytes === 0) return undefined;
  try {
    const { drawChart } = await import('../src/views/arraymath/chart.js');
    const chart = await drawChart(rows);
    return chart.data.length > maxBytes ? undefined : chart;
  } catch (error) {
    log.warn({ err: error }, 'The chart could not be drawn');
    return undefined;
  }
}

async function inTurns<Result>(steps: Steps<Result>): Promise<Result> {
  for (;;) {
    await pause();
    const turnEnds = performance.now() + TURN_MS;
    do {
      const step = steps.next();
      if (step.done) return step.value;
    } while (performance.now() < turnEnds);
  }
}

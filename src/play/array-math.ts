import { type Attachment, type ChatInputCommandInteraction, PermissionFlagsBits } from 'discord.js';
import type { Logger } from 'pino';
import { note, post, type Reply, type Upload } from '../discord/reply.js';
import { readUpload } from '../files/upload.js';
import { multiply, type Row } from '../rules/array-math.js';
import { DECIMAL_MARKS, type DecimalMark } from '../rules/numbers/list.js';
import { readNumbers } from '../rules/numbers/read.js';
import { inSlices } from '../slices.js';
import { listRefusal, productRefusal } from '../views/arraymath/refusals.js';
import type { NamedList } from '../views/arraymath/remarks.js';
import { resultMessage, type Csv } from '../views/arraymath/result.js';
import { csv } from '../views/arraymath/table.js';
import { english } from '../languages/language.js';
import { uploadRefusal } from '../views/uploads.js';
import type { App } from './app.js';

/** Downloads, reads and multiplies the two files of /arraymath. */
export async function multiplyFiles({ apiUrl, log }: App, interaction: ChatInputCommandInteraction): Promise<Reply> {
  const { options, appPermissions, attachmentSizeLimit } = interaction;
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
}

async function readList(
  file: Attachment,
  mark: DecimalMark | undefined,
  apiUrl: string | undefined,
): Promise<NamedList | { refusal: string }> {
  const upload = await readUpload(file, apiUrl);
  if ('problem' in upload) return { refusal: uploadRefusal(english().t, file.name, upload.problem) };
  const list = await inSlices(readNumbers(upload.text, mark));
  return 'problem' in list ? { refusal: listRefusal(file.name, list.problem) } : { ...list, name: file.name };
}

async function csvOf(rows: readonly Row[], maxBytes: number): Promise<Csv> {
  if (maxBytes === 0) return 'not-allowed';
  const data = await inSlices(csv(rows));
  return data.length > maxBytes ? 'too-large' : { name: 'table.csv', data };
}

/** The chart is an extra: whatever goes wrong with it, the table is still sent. */
async function chartOf(rows: readonly Row[], maxBytes: number, log: Logger): Promise<Upload | undefined> {
  if (maxBytes === 0) return undefined;
  try {
    const { drawChart } = await import('../views/arraymath/chart.js');
    const chart = await drawChart(rows);
    return chart.data.length > maxBytes ? undefined : chart;
  } catch (error) {
    log.warn({ err: error }, 'The chart could not be drawn');
    return undefined;
  }
}

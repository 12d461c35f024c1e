// What the entry point promises its caller, with the real worker and downloads from the loopback Discord.
import { afterAll, expect, test } from 'vitest';
import { answerArrayMath } from '../../src/arraymath/answer.js';
import { LIMITS, Queue } from '../../src/files/queue.js';
import { ENGLISH, sentencesIn } from '../../src/languages/language.js';
import { LoopbackDiscord } from '../../src/sandbox/index.js';

const discord = await LoopbackDiscord.start();
afterAll(() => discord.close());

const t = sentencesIn(ENGLISH);
const upTo = (count) => Array.from({ length: count }, (_, at) => at + 1).join('\n');
const attach = (name, bytes) => discord.cdn.add({ name, bytes }, 'ephemeral-attachments');

function ask(
  x,
  y,
  { names = ['in1.dat', 'in2.dat'], mayQuote = () => true, stopping = new AbortController().signal, ...more } = {},
) {
  const files = { x: attach(names[0], x), y: attach(names[1], y) };
  const context = { t, inPublic: t, mayQuote, stopping, apiUrl: discord.env.DISCORD_API_URL, log: console };
  return answerArrayMath(
    { userId: 'Ada', files, all: false, locales: ['en-US'], maxUploadBytes: 10e6, ...more },
    context,
  );
}

const notesOf = ({ message }) => message.content.split('\n').at(-1);

test('text that may not be quoted is left out, and the caller learns whether any is shown', async () => {
  const mayQuote = (text) => !/dork/i.test(text);
  const names = ['dork.txt', 'dorks.txt'];
  const hidden = await ask('Dork\ndork = 1 2\n```dork', 'id,dork\n1,3\n2,4', { names, mayQuote, column: 'dork' });
  expect(JSON.stringify(hidden)).not.toMatch(/dork/i);
  expect(notesOf(hidden)).toMatch(
    /^In x, I .*skipped the title, and skipped the label\. In y, I read the chosen column\.$/,
  );
  expect(hidden.quotesMember).toBe(false);

  const title = await ask('Mass\n1', '2', { names, mayQuote });
  expect([notesOf(title), title.quotesMember]).toEqual(['In x, I skipped the title `Mass`.', true]);
  const name = await ask('Dork\n1', '2', { mayQuote });
  expect([notesOf(name), name.quotesMember]).toEqual(['In `in1.dat`, I skipped the title.', true]);
  expect((await ask('1', '2')).quotesMember).toBe(false);
});

test('the message without files explains a missing CSV, and nothing else', async () => {
  const { message: plain } = await ask('3', '3');
  expect(plain.withoutFiles).toEqual({ content: plain.content });
  const { message: all } = await ask('3', '3', { all: true });
  expect(all.content).toBe(plain.content);
  expect(all.withoutFiles).toEqual({ content: expect.stringMatching(/\nDiscord wouldn't take the CSV.*Attach Files/) });
});

test('files over the file size limit are left out', async () => {
  const { message } = await ask(upTo(200), upTo(200), { all: true, maxUploadBytes: 1000 });
  expect(message).toEqual({ content: expect.stringContaining('over the file size limit') });
});

test.each([3, 20, 45, 50, 51, 1000])('%i wide rows fit a message beside long names and many remarks', async (count) => {
  const long = 'Wordy '.repeat(50);
  const amounts = Array.from(
    { length: count },
    (_, at) => `${at + 1}. ${at % 2 ? '(' : '$'}12.345.678,9${at % 2 ? ')' : ''}`,
  );
  const text = `# a\n${long}\n${long}\n\`\`\`\n${amounts.join('\n\n')}`;
  const { message } = await ask(text, text, { names: [`\`\`\`${long}`, `\`\`\`${long}`], all: true });
  for (const { content } of [message, message.withoutFiles]) {
    expect(content.length).toBeLessThanOrEqual(2000);
    expect(content.split('```')).toHaveLength(3);
    const shown = content.match(/^[- \d.]{36,}$/gm).length;
    expect(content.includes(`shows ${shown} of`)).toBe(shown < count);
  }
});

test("one member's flood takes two places and downloads nothing more", async () => {
  const downloads = () => discord.requests.filter(({ path }) => path.includes('flood')).length;
  const flood = Array.from({ length: 50 }, () => ask('1', '2', { names: ['flood1.dat', 'flood2.dat'] }));
  const other = ask('1', '2', { userId: 'Bo' });
  const refusals = (await Promise.all(flood)).flatMap(({ refusal }) => refusal ?? []);
  expect(refusals).toEqual(Array(48).fill(expect.stringContaining('still working on your other files')));
  expect(downloads()).toBe(4);
  expect([await other, await ask('1', '2')]).toMatchObject([{ message: {} }, { message: {} }]);
});

test('a full queue turns people away, and a stop empties it', async () => {
  const stop = new AbortController();
  const crowd = Array.from({ length: LIMITS.places + 1 }, (_, userId) =>
    ask('1', '2', { userId, stopping: stop.signal }),
  );
  expect((await crowd.pop()).refusal).toMatch(/Too many files are waiting/);
  await crowd[0];
  stop.abort();
  const answers = await Promise.all(crowd);
  expect(answers.filter(({ message }) => message).length).toBeLessThanOrEqual(LIMITS.holdingFiles + 1);
  expect(answers.at(-1).refusal).toMatch(/restarting/);
});

const task = (text) => ({ files: { x: Buffer.from(text), y: Buffer.from(text) }, all: true, labels: { row: 'Row' } });

test('work past the time limit is ended', async () => {
  expect(await new Queue({ ...LIMITS, workMs: 0 }).run('arraymath', task(upTo(100_000)))).toBe('too-heavy');
});

test('work past the heap limit is ended, and the next task gets a new worker', { tags: 'slow' }, async () => {
  const queue = new Queue({ ...LIMITS, heapMegabytes: 24, idleMs: 0 });
  expect(await queue.run('arraymath', task('1.5;2.5\n'.repeat(50_000)))).toBe('too-heavy');
  expect(await queue.run('arraymath', task('3'))).toMatchObject({ total: { root: 3 } });
});

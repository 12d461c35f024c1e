import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, describe, expect, test, vi } from 'vitest';
import { findChromium, launchChromium, NO_CHROMIUM } from '../../scripts/screenshots/chromium.js';
import { Tab } from '../../scripts/screenshots/tab.js';
import { examplesPath } from '../../src/paths.js';
import { UPLOAD_LIMIT } from '../../src/sandbox/discord/loopback.js';
import { startSandbox } from '../../src/sandbox/sandbox.js';
import { loadAssets } from '../../tools/web-sandbox/assets.js';
import { openSite } from '../../tools/web-sandbox/site.js';

const hasChromium = findChromium() !== undefined;
if (!hasChromium) process.stderr.write(`Skipped the browser tests: ${NO_CHROMIUM}.\n`);

describe.skipIf(!hasChromium)('the page, in Chromium', () => {
  let sandbox, site, browser;
  const complaints = [];

  beforeAll(async () => {
    vi.stubEnv('WORDS_FILE', join(import.meta.dirname, 'words.txt'));
    sandbox = await startSandbox();
    site = await openSite(sandbox, await loadAssets());
    browser = await launchChromium();
    await sandbox.discord.quiet(300);
  });

  // The page's content security policy turns any request to the outside into a console error.
  afterEach(async () => {
    for (const context of browser.contexts()) {
      for (const page of context.pages()) {
        const errors = (await page.consoleMessages()).filter((message) => message.type() === 'error');
        complaints.push(...errors.map((message) => message.text()), ...(await page.pageErrors()));
      }
      await context.close();
    }
    expect([...complaints.splice(0), ...sandbox.discord.violations]).toEqual([]);
  });

  afterAll(async () => {
    await browser?.close();
    await site?.close();
    await sandbox?.close();
  });

  const open = (query, options?) => Tab.open(browser, `${site.url}?${query}`, options);
  const see = (tab, text) => tab.message(text).waitFor();
  const isLoaded = (image) => image.evaluate((element) => element.decode().then(() => element.naturalWidth > 0));

  test('two players win a round with keys, typing, the select and a form', async () => {
    const [ada, bo] = [await open('in=round'), await open('in=round&as=Bo')];
    await ada.choose('hangman');
    await ada.field('category').fill('amo');
    await expect
      .poll(() => ada.page.locator('datalist option').evaluateAll((all) => all.map((one) => one.value)))
      .toEqual(['amounts']);
    await ada.field('category').fill('amounts');
    await ada.field('strikes').fill('4');
    await ada.tap('Send');

    await ada.tap('E');
    await see(bo, '* * e * * * * *');
    await bo.select('Z');
    await see(ada, '1/4');
    await bo.type('p');
    await see(ada, 'p * e * * * * *');
    expect(await ada.page.getByRole('button', { name: 'P', exact: true }).isDisabled()).toBe(true);
    expect(await isLoaded(ada.page.locator('discord-embed img'))).toBe(true);

    await ada.tap('Solve');
    await ada.field('The whole word').fill('plethora');
    await ada.tap('Submit');
    await see(bo, /The word was\s*plethora/);
    expect(await bo.messages.count()).toBe(1);
  });

  test('two attached files come back as a table, a chart and a download', async () => {
    const ada = await open('in=files');
    await ada.choose('arraymath');
    await ada
      .field('x')
      .setInputFiles({ name: 'huge.dat', mimeType: 'text/plain', buffer: Buffer.alloc(UPLOAD_LIMIT + 1) });
    await ada.attachExample('y', 'in2.dat');
    await ada.field('all').selectOption('True');
    await ada.tap('Send');
    await ada.page.getByText('huge.dat is larger than Discord lets anyone upload.').waitFor();

    await ada.field('x').setInputFiles(join(examplesPath, 'in1.dat'));
    await ada.tap('Send');
    await see(ada, /1\.500\s+4\.000\s+6\.000/);
    const chart = ada.page.locator('.picture img');
    expect(await isLoaded(chart)).toBe(true);
    expect(await chart.getAttribute('alt')).toMatch(/chart/i);

    const [download] = await Promise.all([ada.page.waitForEvent('download'), ada.page.locator('.file a').click()]);
    expect(await readFile(await download.path(), 'utf8')).toContain('1.5,4,6');
  });

  test('a private message is seen by its player alone, until it is dismissed', async () => {
    const tab = await open('in=private');
    await tab.type('/hangman mode:solo');
    await see(tab, 'Only you can see this');

    await tab.tap('Bo');
    await tab.type('/leaderboard');
    await see(tab, 'Leaderboard');
    expect(await tab.messages.count()).toBe(1);

    await tab.tap('Ada');
    await see(tab, 'Only you can see this');
    expect(await tab.messages.count()).toBe(2);
    await tab.page.getByText('Dismiss message').click();
    await expect.poll(() => tab.messages.count()).toBe(1);
  });

  test('tapping a command in a message fills the message box', async () => {
    const tab = await open('in=mention');
    await tab.type('/privacy policy');
    await tab.tap('/privacy delete');
    const box = tab.page.getByRole('textbox', { name: 'Message' });
    expect([await box.inputValue(), await tab.messages.count()]).toEqual(['/privacy delete', 1]);
    await box.press('Enter');
    await see(tab, "It can't be undone");
  });

  test('moderator rights bring the settings, whose options take roles and channels', async () => {
    const tab = await open('in=settings');
    await tab.type('/settings show');
    await tab.page.getByText('needs a permission that Ada lacks').waitFor();

    await tab.field('Moderator rights').check();
    await tab.choose('settings role');
    await tab.field('role').fill('Champions');
    await tab.tap('Send');
    await tab.page.locator('discord-mention', { hasText: 'Champions' }).waitFor();
    await tab.type('/settings channels add:#games');
    await tab.page.locator('discord-mention', { hasText: 'games' }).waitFor();

    // The other tests play in the same server.
    await tab.type('/settings role');
    await tab.type('/settings channels everywhere:true');
    await expect.poll(() => tab.messages.count()).toBe(4);
  });

  test('a new server is greeted, and its manager sets it up with selects and a form', async () => {
    const tab = await open('in=inviting');
    await tab.tap('Add the bot to a new server');
    await tab.tap('Set up');
    await tab.page.getByText('Keep games to some channels').click();
    await tab.tap('#games');
    await tab.message('Games now start only in').waitFor();
    await tab.tap('Daily post');
    await tab.field('Where should I post?').selectOption('#games');
    await tab.tap('Submit');
    await tab.message('every day at 09:00').locator('discord-mention', { hasText: 'games' }).waitFor();
    await tab.page.reload();
    await tab.message('Thanks for having me').waitFor();
    expect(await tab.messages.count()).toBe(2);
  });

  test('the keyboard alone picks a command and its options, and keeps its place through an edit', async () => {
    const [ada, bo] = [await open('in=keys'), await open('in=keys&as=Bo')];
    const { keyboard } = ada.page;
    await keyboard.type('/hang');
    for (const key of ['Tab', 'Tab', '9', 'Enter']) await keyboard.press(key);
    await see(ada, '0/9');
    await ada.page.locator('.sheet').waitFor({ state: 'detached' });

    await ada.page.getByRole('button', { name: 'Y', exact: true }).focus();
    await bo.tap('U');
    await see(ada, '1/9');
    await ada.page.locator('.button:focus').waitFor();
    await keyboard.press('Enter');
    await see(bo, '2/9');
  });

  test('names on earlier messages follow a change of theme', async () => {
    const tab = await open('in=theme', { colorScheme: 'light' });
    await tab.type('/hangman');
    await see(tab, 'Strikes');
    const shades = () =>
      tab.page
        .locator('.discord-author-username, .discord-replied-message-username')
        .evaluateAll((all) =>
          all.map((name) => (Number(/\d+/.exec(getComputedStyle(name).color)) > 128 ? 'light' : 'dark')),
        );
    await expect.poll(shades).toEqual(['dark', 'dark']);
    await tab.field('Light theme').uncheck();
    await expect.poll(shades).toEqual(['light', 'light']);
  });

  test('a name that looks like HTML stays text', async () => {
    const name = '<img src=x><b>**Cy**';
    const tab = await open(`in=names&as=${encodeURIComponent(name)}`);
    await tab.type('/hangman');
    await tab.tap('E');
    await tab.page.locator('.markdown strong', { hasText: name }).waitFor();
    expect(await tab.page.locator('b, img[src=x]').count()).toBe(0);
  });

  test('a round outlives a restart, and its times follow the clock', async () => {
    const tab = await open('in=clock');
    await tab.type('/hangman category:amounts');
    await tab.tap('E');
    await see(tab, '* * e * * * * *');
    await tab.tap('Restart the bot');
    await tab.tap('P');
    await see(tab, 'p * e * * * * *');
    await tab.tap('Next day');
    await tab.page.locator('.discord-message-timestamp', { hasText: /\d{4}/ }).first().waitFor();
    expect(sandbox.discord.skippedMs).toBe(86_400_000);
  });

  test('nothing is cut off on a phone, with the longest word, name and phrase', async () => {
    const tab = await open(`in=phone&as=${'W'.repeat(32)}`, { viewport: { width: 360, height: 740 } });
    await tab.type('/hangman category:business');
    await tab.tap('N');
    await see(tab, '* n * * * n');
    await tab.type(`/digits ${'12345'.repeat(20)}`);
    await tab.page.locator('pre').first().waitFor();

    const rightEdges = await tab.page
      .locator('discord-message :is(.markdown, .button, summary, img), header *')
      .evaluateAll((all) => all.map((element) => element.getBoundingClientRect().right));
    expect(rightEdges.length).toBeGreaterThan(20);
    expect(Math.max(...rightEdges)).toBeLessThanOrEqual(360);
  });
});

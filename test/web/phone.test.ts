import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { findChromium, launchChromium } from '../../scripts/screenshots/chromium.js';
import { Tab } from '../../scripts/screenshots/tab.js';
import { Player } from '../../src/sandbox/index.js';
import { startSandbox } from '../../src/sandbox/sandbox.js';
import { loadAssets } from '../../tools/web-sandbox/assets.js';
import { openSite } from '../../tools/web-sandbox/site.js';
import { startRound, tapAll } from '../support/boards.js';

const PHONE = { viewport: { width: 360, height: 740 } };

/** A word of 20 letters, and keys that leave one strike. */
const LONG_WORDS = {
  en: ['internationalization', 'ebcdfgn'],
  es: ['internacionalización', 'ebdgmpn'],
  pt: ['otorrinolaringologia', 'obcdemn'],
  fr: ['internationalisation', 'ebcdgmn'],
  de: ['Internationalisation', 'ebcdfgn'],
  ru: ['интернационализациям', 'ебвгдкн'],
};
const LONGEST_MEANING = 'a meaning that goes on and on '.repeat(10);

/** Names what cannot be seen without scrolling on the newest board, and each row of keys that has wrapped. */
function faultsOf({ page }) {
  return page.evaluate(() => {
    const screen = document.querySelector('.chat').getBoundingClientRect();
    const board = [...document.querySelectorAll('discord-message')].findLast((one) => one.querySelector('.select'));
    const rows = [...board.querySelectorAll('.row')];
    const strikes = [...board.querySelectorAll('.field-row > div')].find((one) => /\d\/\d/.test(one.textContent));
    const parts = { word: board.querySelector('.heading'), strikes, ...rows };
    const isInView = ({ top, bottom, right }) => top >= screen.top && bottom <= screen.bottom && right <= screen.right;
    return [
      ...Object.keys(parts).filter((name) => !isInView(parts[name].getBoundingClientRect())),
      ...rows
        .filter((row) => new Set([...row.children].map((key) => key.offsetTop)).size > 1)
        .map((row) => row.textContent),
    ];
  });
}

describe.skipIf(!findChromium())('a phone shows the word, the strikes and the keypad together', () => {
  let sandbox, site, browser;

  beforeAll(async () => {
    sandbox = await startSandbox();
    site = await openSite(sandbox, await loadAssets());
    browser = await launchChromium();
    await sandbox.discord.idle();
    const manager = new Player(sandbox.discord, 'Mo', { moderator: true });
    for (const [language, [word]] of Object.entries(LONG_WORDS)) {
      const file = { name: 'words.txt', bytes: `${word} | | | ${LONGEST_MEANING}` };
      await manager.command('settings words', { name: `long-${language}`, file, language });
    }
  });

  afterAll(async () => {
    await browser?.close();
    await site?.close();
    await sandbox?.close();
  });

  async function expectInView(query, text) {
    await sandbox.discord.idle();
    const tab = await Tab.open(browser, `${site.url}?${query}`, PHONE);
    await tab.message(text).waitFor();
    await expect.poll(() => faultsOf(tab)).toEqual([]);
    await tab.page.close();
  }

  test.each(Object.keys(LONG_WORDS))('in %s, on the last strike of 20 letters with a prompt', async (language) => {
    const ada = new Player(sandbox.discord, 'Ada', { channel: language });
    await tapAll(ada, await startRound(ada, { category: `long-${language}`, prompt: true }), LONG_WORDS[language][1]);
    await expectInView(`in=${language}`, '5/6');
  });

  test.each(['es', 'pt', 'fr', 'de', 'ru'])('for a learner of English whose controls are in %s', async (speak) => {
    await new Player(sandbox.discord, speak, { channel: 'class' }).command('learn', { language: 'en', speak });
    await expectInView(`in=class&as=${speak}`, '0/6');
  });

  test('on a new Russian board', async () => {
    await startRound(new Player(sandbox.discord, 'Ada', { channel: 'new' }), { category: 'long-ru' });
    await expectInView('in=new', '0/6');
  });

  test('in a vote with twelve candidates', async () => {
    const ada = new Player(sandbox.discord, 'Ada', { channel: 'vote' });
    const board = await startRound(ada, { mode: 'vote', category: 'long-en', prompt: true, seconds: 600 });
    for (const key of 'abcdefghilmn') await ada.neighbour(`Voter ${key}`).tap(board, key);
    await sandbox.skip(3000);
    await expectInView('in=vote', 'Votes (12)');
  });

  test.each(['together', 'solo'])('while typing in a direct message, in mode %s', async (mode) => {
    const ada = new Player(sandbox.discord, mode, { dm: true });
    await startRound(ada, { mode, strikes: 12, difficulty: 'easy' });
    for (const letter of 'qzxjv') {
      ada.say(letter);
      await sandbox.skip(1000);
      await expectInView(`dm=1&as=${mode}`, /\d\/12/);
    }
  });
});

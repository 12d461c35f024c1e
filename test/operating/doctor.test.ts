import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { newHost } from './harness.js';

const toFix = ({ stdout }) => [...stdout.matchAll(/^FIX +(\w+)/gm)].map(([, subject]) => subject);

describe('doctor', () => {
  it('finds nothing wrong beside a running bot, and spends no login', async () => {
    const { discord, folder, run, startBot } = await newHost();
    writeFileSync(join(folder, 'words.txt'), 'plethora\ntwo words\nstate\n');
    await startBot();
    const { code, stdout } = await run(['doctor'], { WORDS_FILE: 'words.txt' });
    expect(stdout.match(/^ok/gm)).toHaveLength(10);
    expect(stdout).toMatch(/2 in words\.txt; 1 skipped.*line 2/);
    expect(stdout).not.toContain(discord.token);
    expect([code, discord.gateway.logins]).toEqual([0, 1]);
  });

  it('changes nothing before the first start', async () => {
    const { discord, folder, run } = await newHost();
    const report = await run(['doctor']);
    expect(toFix(report)).toEqual(['Commands']);
    expect(report.stdout).toMatch(/\/hangman.*start the bot/);
    expect([readdirSync(folder), discord.commands]).toEqual([[], []]);
  });

  it('reports a refused token, missing words and a damaged store in one run', async () => {
    const { folder, run } = await newHost();
    writeFileSync(join(folder, 'bot.db'), 'This is no database. '.repeat(50));
    const report = await run(['doctor'], { DISCORD_TOKEN: 'wrong', WORDS_FILE: 'no.txt', DATABASE_URL: 'file:bot.db' });
    expect([toFix(report), report.code]).toEqual([['Token', 'Words', 'Database'], 1]);
  });

  it('reports switches in the developer portal that break the bot, and a crash loop', async () => {
    const { discord, run } = await newHost();
    Object.assign(discord.application, { bot_require_code_grant: true, interactions_endpoint_url: discord.origin });
    discord.gateway.sessionStartLimit.remaining = 40;
    const report = await run(['doctor']);
    expect(toFix(report)).toEqual(['Invite', 'Logins', 'Commands']);
    expect(report.stdout).toContain('Interactions Endpoint URL');
  });

  it('reports a bad setting', async () => {
    const report = await (await newHost()).run(['doctor'], { HEALTH_PORT: 'http' });
    expect([toFix(report), report.code]).toEqual([['Settings'], 1]);
    expect(report.stdout).toMatch(/^hangman-bot \d+\.\d+\.\d+ on Node/);
  });
});

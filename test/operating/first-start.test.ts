import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { MAIN, newHost, startProcess } from './harness.js';

const CTRL_C = '\x03';
const CTRL_D = '\x04';

// util-linux's `script` gives a command a real terminal.
const hasTerminal = spawnSync('script', ['--version'], { encoding: 'utf8' }).stdout?.includes('util-linux');

async function startOnTerminal(envFileText) {
  const { discord, folder, env } = await newHost();
  const envFile = join(folder, '.env');
  if (envFileText) writeFileSync(envFile, envFileText);
  const terminal = startProcess('script', ['--quiet', '--return', '--command', 'exec "$NODE" "$MAIN"', '/dev/null'], {
    cwd: folder,
    env: { ...env, DISCORD_TOKEN: '', NODE: process.execPath, MAIN },
  });
  await terminal.prints('Paste the token');
  return { ...terminal, discord, envFile, type: (keys) => terminal.child.stdin.write(keys) };
}

describe.skipIf(!hasTerminal)("the first start on a terminal, which needs util-linux's script", () => {
  it('asks until a token is accepted, shows none, saves it privately and runs', async () => {
    const { discord, envFile, type, prints, ended } = await startOnTerminal();
    type('the-client-secret\r');
    await prints('Discord refused that token');
    expect(existsSync(envFile)).toBe(false);

    type(`\r Bot ${discord.token} \r`);
    await prints('Invite the bot');
    expect(readFileSync(envFile, 'utf8')).toBe(`DISCORD_TOKEN=${discord.token}\n`);
    expect(statSync(envFile).mode & 0o777).toBe(0o600);

    type(CTRL_C);
    const { code, stdout } = await ended;
    expect(code).toBe(0);
    for (const hidden of [discord.token, 'the-client-secret', '{"level"']) expect(stdout).not.toContain(hidden);
  });

  it.each([
    ['# Mine\nDISCORD_TOKEN=\nLOG_LEVEL=warn\n', '# Mine\nDISCORD_TOKEN=*\nLOG_LEVEL=warn\n'],
    ['# DISCORD_TOKEN=old\nLOG_LEVEL=warn', '# DISCORD_TOKEN=old\nLOG_LEVEL=warn\nDISCORD_TOKEN=*\n'],
  ])('keeps the other lines of %j', async (before, after) => {
    const { discord, envFile, type, prints } = await startOnTerminal(before);
    type(`${discord.token}\r`);
    await prints('saved in');
    expect(readFileSync(envFile, 'utf8')).toBe(after.replace('*', discord.token));
    expect(statSync(envFile).mode & 0o777).toBe(0o600);
  });

  it.each([
    ['Ctrl+C', CTRL_C, 0],
    ['Ctrl+D', CTRL_D, 1],
  ])('is left with %s, and saves nothing', async (_, key, code) => {
    const { envFile, type, ended } = await startOnTerminal();
    type(key);
    expect([(await ended).code, existsSync(envFile)]).toEqual([code, false]);
  });
});

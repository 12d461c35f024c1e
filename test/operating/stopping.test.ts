import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import { Player } from '../../src/sandbox/index.js';
import { keepTestsApart } from '../support/current-test.js';
import { expectOneSentence, isWindows, newHost } from './harness.js';

keepTestsApart();
describe.skipIf(isWindows).concurrent('stopping by a signal, which no process can send on Windows', () => {
  it.each(['SIGTERM', 'SIGINT', 'SIGHUP'])(
    'on %s, sent twice, waits for the reply in hand and exits 0',
    async (signal) => {
      const { discord, startBot } = await newHost();
      const bot = await startBot();
      let ranWhileReplying;
      discord.intercept = async ({ route }) => {
        if (route !== 'callback') return;
        bot.child.kill(signal);
        await bot.prints('Finishing the work in hand');
        bot.child.kill(signal);
        await sleep(300);
        ranWhileReplying = bot.child.exitCode === null && bot.child.signalCode === null;
      };
      expect((await new Player(discord, 'Ann').command('hangman')).text).toContain('Strikes');
      expect(await bot.ended).toMatchObject({ code: 0, stderr: '' });
      expect(ranWhileReplying).toBe(true);
    },
  );

  it('during start-up exits 0 and leaves the store usable', async () => {
    const { discord, launch, startBot } = await newHost();
    const { child, ended } = launch();
    discord.intercept = () => {
      child.kill('SIGTERM');
      return ended.then(() => 'reset');
    };
    expect(await ended).toMatchObject({ code: 0, stderr: '' });
    discord.intercept = undefined;
    await startBot();
  });

  it('while it waits for more logins spends none', async () => {
    const { discord, launch } = await newHost();
    discord.gateway.sessionStartLimit.remaining = 3;
    const { child, ended, prints } = launch();
    await prints("Only 3 of today's logins remain");
    child.kill('SIGTERM');
    expect((await ended).code).toBe(0);
    expect(discord.gateway.logins).toBe(0);
  });
});

it('exits non-zero with the reason after a fatal gateway close', async () => {
  const { discord, startBot } = await newHost();
  const bot = await startBot();
  discord.gateway.closeWith(4004);
  expectOneSentence(await bot.ended, /refused the token/);
});

it('logs in after a wait when few logins remain', async () => {
  const { discord, startBot } = await newHost();
  Object.assign(discord.gateway.sessionStartLimit, { remaining: 50, reset_after: 1_000_000 });
  expect((await startBot()).output.stdout).toContain('waiting 1 s before logging in');
  expect(discord.gateway.logins).toBe(1);
});

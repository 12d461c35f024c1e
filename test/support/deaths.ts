import { BotProcess } from '../../bench/bot-process.js';
import { SHORT_LIVED } from '../operating/harness.js';
import { MINUTE } from './world.js';

/** A real process takes over a minute later, and gets `kill -9` in the middle of a request, which `lands` or not. */
export async function dieDuring(world, isFatal, lands) {
  const { discord, databaseUrl, wordsFile } = world;
  await world.stop();
  discord.skipTime(MINUTE);
  const clock = `const real = Date.now; Date.now = () => real() + ${world.now() - Date.now()}`;
  const nodeOptions = [...SHORT_LIVED, '--import', `data:text/javascript,${clock}`];
  const started = BotProcess.start(discord, {
    env: { ...(wordsFile && { WORDS_FILE: wordsFile }), DATABASE_URL: databaseUrl },
    nodeOptions,
  });
  const usual = discord.intercept;
  discord.intercept = async (request, apply) => {
    if (!isFatal(request)) return usual(request, apply);
    if (lands) apply();
    await (await started).stop('SIGKILL');
    return 'reset';
  };
  await (
    await started
  ).ended;
  discord.intercept = usual;
}

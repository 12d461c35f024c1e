import { createInterface } from 'node:readline';
import { DEVELOPER_PORTAL, hasToken, readToken, type Config } from '../config.js';
import { TOKEN_REFUSED } from '../discord/api.js';
import { OperatorError } from '../operator-error.js';
import { findApplication } from './application.js';
import { envFile, saveToken } from './env-file.js';
import { COMMAND } from './installation.js';

const WELCOME = `The bot needs a token from Discord. Getting one takes a minute:

  1. Open ${DEVELOPER_PORTAL} and press New Application.
  2. On its Bot page, press Reset Token and copy the token.
  3. Paste it here.

To try the game without an account, press Ctrl+C and run "npm run play" or "${COMMAND} play".
`;

/** Asks until Discord accepts a token, and saves that one. */
export async function askForToken({ apiUrl }: Pick<Config, 'apiUrl'>): Promise<string> {
  // Without an output nothing is echoed, and from here on the terminal does not echo either.
  const keyboard = createInterface({ input: process.stdin, terminal: true, historySize: 0 });
  keyboard.on('SIGINT', () => {
    console.log();
    process.exit(0);
  });
  const prompt = (): boolean => process.stdout.write('Paste the token and press Enter (it stays hidden): ');
  try {
    console.log(WELCOME);
    prompt();
    for await (const line of keyboard) {
      if (!hasToken({ DISCORD_TOKEN: line })) continue;
      console.log();
      const accepted = await tryToken(line, apiUrl);
      if (accepted) {
        await saveToken(accepted.token);
        console.log(`Discord knows this bot as ${accepted.name}. Its token is saved in ${envFile()}.\n`);
        return accepted.token;
      }
      prompt();
    }
  } finally {
    keyboard.close();
  }
  throw new OperatorError('\nNo token was given: start again, or put DISCORD_TOKEN=the-token in a file named .env.');
}

async function tryToken(
  pasted: string,
  apiUrl: string | undefined,
): Promise<{ token: string; name: string } | undefined> {
  try {
    const token = readToken({ DISCORD_TOKEN: pasted.replace(/^\s*DISCORD_TOKEN\s*=/, '') });
    const { application } = await findApplication({ token, apiUrl });
    return { token, name: application.name };
  } catch (error) {
    if (!(error instanceof OperatorError)) throw error;
    const refused = 'Discord refused that token. Use the one on the Bot page, not the Client Secret or the Public Key.';
    console.log(error.message === TOKEN_REFUSED ? refused : error.message);
    return undefined;
  }
}

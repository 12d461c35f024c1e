import { REST, Routes, type APIApplication } from 'discord.js';
import type { Config } from '../config.js';
import { ask, restOptions } from '../discord/api.js';

/** Proves a token and finds whose it is, without spending one of the day's logins. */
export async function findApplication(
  config: Pick<Config, 'token' | 'apiUrl'>,
): Promise<{ rest: REST; application: APIApplication }> {
  const rest = new REST(restOptions(config)).setToken(config.token);
  return { rest, application: await ask<APIApplication>(rest, Routes.currentApplication()) };
}

import type { Answer } from './rest.js';

/** Answers for an `intercept` to give in Discord's place. */
export const faults = {
  serverError: { status: 502, body: { code: 0, message: '502: Bad Gateway' } },
  forbidden: { status: 403, body: { code: 50013, message: 'Missing Permissions' } },
  rateLimited: (seconds: number): Answer => ({
    status: 429,
    headers: { 'retry-after': String(seconds), 'x-ratelimit-scope': 'user' },
    body: { message: 'You are being rate limited.', retry_after: seconds, global: false },
  }),
} as const;

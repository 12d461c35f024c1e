import { z } from 'zod';

const REFUSALS = {
  noRoute: [404, 0, '404: Not Found'],
  unauthorized: [401, 0, '401: Unauthorized'],
  unknownChannel: [404, 10003, 'Unknown Channel'],
  unknownServer: [404, 10004, 'Unknown Guild'],
  unknownMember: [404, 10007, 'Unknown Member'],
  unknownRole: [404, 10011, 'Unknown Role'],
  unknownMessage: [404, 10008, 'Unknown Message'],
  unknownEmoji: [404, 10014, 'Unknown Emoji'],
  unknownWebhook: [404, 10015, 'Unknown Webhook'],
  unknownInteraction: [404, 10062, 'Unknown interaction'],
  tooLarge: [413, 40005, 'Request entity too large'],
  alreadyAcknowledged: [400, 40060, 'Interaction has already been acknowledged.'],
  tooManyFollowUps: [400, 40094, 'This interaction has hit the maximum number of follow up messages'],
  missingAccess: [403, 50001, 'Missing Access'],
  notTheAuthor: [403, 50005, 'Cannot edit a message authored by another user'],
  emptyMessage: [400, 50006, 'Cannot send an empty message'],
  missingPermissions: [403, 50013, 'Missing Permissions'],
  expiredToken: [401, 50027, 'Invalid Webhook Token'],
  invalidBody: [400, 50035, 'Invalid Form Body'],
  fileTooLarge: [400, 50045, 'File uploaded exceeds the maximum size'],
  threadArchived: [400, 50083, 'Thread is archived'],
  entryPointLeftOut: [400, 50240, "You cannot remove this app's Entry Point command in a bulk update operation"],
  threadLocked: [403, 160005, 'Thread is locked'],
  autoMod: [400, 200000, 'Message was blocked by automatic moderation'],
} as const;

/** One of Discord's error answers. A route throws it, and the server sends it. */
export class Refusal extends Error {
  readonly status: number;
  readonly code: number;

  constructor(kind: keyof typeof REFUSALS, detail?: string) {
    const [status, code, message] = REFUSALS[kind];
    super(detail ? `${message}: ${detail}` : message);
    this.status = status;
    this.code = code;
  }
}

export function parseBody<Body>(schema: z.ZodType<Body>, body: unknown): Body {
  const result = schema.safeParse(body);
  if (result.success) return result.data;
  const problems = result.error.issues.map(({ path, message }) => `${path.join('.') || 'body'}: ${message}`);
  throw new Refusal('invalidBody', problems.join('; '));
}

const ANYTHING = z.any();

/** With validation off the bot is taken at its word, which is sound only because no schema changes a value. */
export const trustBody = <Body>(_schema: z.ZodType<Body>, body: unknown): Body => parseBody<Body>(ANYTHING, body);

export { faults } from './discord/faults.js';
export { APPLICATION_ID } from './discord/ids.js';
export { LoopbackDiscord } from './discord/loopback.js';
export type { Message } from './discord/message.js';
export { EVERYDAY_PERMISSIONS } from './discord/permissions.js';
export { NoAnswer, NotPossible } from './player/errors.js';
export { Player } from './player/player.js';
export type { Reply } from './player/reply.js';
export type { Seat } from './player/seat.js';

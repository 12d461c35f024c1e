// A slot is a place that holds one round at a time. The database's unique index enforces it.
import type { Round } from './round.js';

export const channelSlot = (channelId: string): string => `channel:${channelId}`;
export const soloSlot = (guildId: string, userId: string): string => `solo:${guildId}:${userId}`;
export const dailySlot = (guildId: string, userId: string, day: string): string => `daily:${guildId}:${userId}:${day}`;

export function slotOf({ mode, status, guildId, channelId, starterId, day }: Round): string | null {
  // A daily slot stays taken, which is what allows one try a day.
  if (day && starterId) return dailySlot(guildId, starterId, day);
  // A racer's id already names the race and the player.
  if (status !== 'open' || mode === 'racer') return null;
  return mode === 'solo' && starterId ? soloSlot(guildId, starterId) : channelSlot(channelId);
}

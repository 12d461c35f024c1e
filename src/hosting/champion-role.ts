// Makes a server's roles agree with its stored crowns. Every step looks before it acts, so a repeat changes nothing.
import type { App } from '../boards/app.js';
import { isRefusedByDiscord } from '../discord/roles.js';
import { type Champion, type Crown, reigns, type RoleFault } from '../rules/champion.js';

/** Gives `fault` if Discord refuses the work. No answer at all is thrown, which has the job tried again. */
export async function unlessRefused<T>(app: App, fault: RoleFault, work: Promise<T>): Promise<T | RoleFault> {
  try {
    return await work;
  } catch (err) {
    if (!isRefusedByDiscord(err)) throw err;
    // The error itself is left out, since its address holds a person's id.
    app.log.warn({ job: 'champion', code: err.code }, "Discord refused a request about the champion's role");
    return fault;
  }
}

async function takeBack({ roles, store }: App, crown: Crown, roleId: string): Promise<null> {
  const { placeId, userId } = crown;
  if ((await roles.heldBy(placeId, userId))?.includes(roleId)) await roles.take(placeId, userId, roleId);
  await store.champions.change(crown, { givenRoleId: null });
  return null;
}

async function give({ roles, store: { champions } }: App, crown: Crown, roleId: string): Promise<null> {
  const { placeId, userId } = crown;
  const held = await roles.heldBy(placeId, userId);
  // It is noted first, so that a role which arrives just before a crash is still known to be the bot's.
  if (held && !held.includes(roleId) && (await champions.change(crown, { givenRoleId: roleId }))) {
    await roles.give(placeId, userId, roleId).catch(async (error: unknown) => {
      if (isRefusedByDiscord(error)) await champions.change(crown, { givenRoleId: null });
      throw error;
    });
  }
  await champions.change(crown, { state: 'worn' });
  return null;
}

/** What Discord refuses is noted for the panel, and waits for the next week or for a manager. */
export async function moveRole(app: App, { placeId, roleId }: Champion): Promise<void> {
  const { champions } = app.store;
  const crowns = await champions.crowns(placeId);
  const isOwed = roleId !== null && crowns.some(({ state }) => state === 'owed');
  const unfit = isOwed ? await unlessRefused(app, 'not-given', app.roles.faultOf(placeId, roleId)) : null;
  const isUnsafe = unfit === 'powers' || unfit === 'channel-powers';

  const faults: (RoleFault | null)[] = [unfit];
  // The last champion hands the role in before the next one gets it.
  for (const crown of [...crowns.filter((one) => !reigns(one)), ...crowns.filter(reigns)]) {
    const { givenRoleId, state } = crown;
    const mustGo = givenRoleId !== null && (givenRoleId !== roleId || !reigns(crown) || isUnsafe);
    const stuck = mustGo ? await unlessRefused(app, 'not-taken', takeBack(app, crown, givenRoleId)) : null;
    const gets = roleId !== null && state === 'owed' && !unfit && !stuck;
    faults.push(gets ? await unlessRefused(app, 'not-given', give(app, crown, roleId)) : stuck);
  }
  await champions.record(placeId, { roleFault: faults.find(Boolean) ?? null });
  await champions.tidy(placeId, crowns);
}

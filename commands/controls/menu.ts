// The menu's screens, and the starts that it offers.
import type { App } from '../../src/boards/app.js';
import type { ControlInteraction } from '../../src/discord/handlers.js';
import { type Message, note, type Reply, update } from '../../src/discord/reply.js';
import { greetingIn } from '../../src/hosting/greeting.js';
import { asLanguage } from '../../src/languages/language.js';
import { categoryGroupsOf } from '../../src/play/pools.js';
import { MATCH_WORDS, type MenuChoice } from '../../src/rules/menu.js';
import { DEFAULT_STRIKES } from '../../src/rules/modes.js';
import { type Actor, isServer, kindOf } from '../../src/rules/place.js';
import { NO_OPTIONS } from '../../src/rules/round.js';
import { reportButton } from '../../src/views/feedback.js';
import { IDS } from '../../src/views/ids.js';
import { type Menu, menuMessage, otherGamesMessage, topicsMessage } from '../../src/views/menu.js';
import type { Button } from '../../src/views/parts.js';
import { chosenIn, type Context, control } from '../context.js';
import { showOffer } from './seated.js';
import { startGame } from './games.js';
import { playDaily, showRunning } from './starts.js';

type Viewer = Pick<Context, 'app' | 'actor' | 't'>;

/** Only a server has settings to change, and reading those of any other place would store it. */
const serverSettings = ({ store }: App, { placeId }: Actor) =>
  isServer(placeId) ? store.places.settings(placeId) : null;

export const usualStrikes = async ({ app, actor }: Viewer): Promise<number> =>
  (await serverSettings(app, actor))?.strikes ?? DEFAULT_STRIKES;

/** A remembered topic that cannot be played here, such as another server's list, is left aside. */
async function menuOf({ app, actor }: Viewer): Promise<Menu & { playedIn: string }> {
  const { people, places } = app.store;
  const { topic, language } = await people.menuChoiceOf(actor.id);
  const usual = (await serverSettings(app, actor))?.language ?? places.recallLanguage(actor.placeId);
  const playedIn = language ?? usual ?? actor.bringsLanguage;
  const groups = await categoryGroupsOf(app, actor.placeId, playedIn);
  const isOffered = groups.some(({ choices }) => choices.some(({ name }) => name === topic));
  return { groups, language, playedIn, topic: isOffered ? topic : null, isShared: kindOf(actor.placeId).shared };
}

export const firstScreen = async (viewer: Viewer, beside?: Button): Promise<Message> =>
  menuMessage(viewer.t, await menuOf(viewer), await usualStrikes(viewer), viewer.app.links, beside);

/** Turns a person's own menu to another screen. From the greeting, which everyone sees, they get a menu of their own. */
export async function turnTo(interaction: ControlInteraction, context: Context, screen: Message): Promise<Reply> {
  const { app, actor } = context;
  if (interaction.message?.flags.has('Ephemeral') || !kindOf(actor.placeId).shared) return update(screen);
  if (interaction.isButton()) return note(screen);
  // A select goes on showing its last choice until it is redrawn.
  return { kind: 'update', message: await greetingIn(app, actor.placeId, actor.bringsLanguage), note: screen };
}

const more = control(IDS.more, async (_interaction, _none, context) => note(await firstScreen(context)));

const moreAfter = control(IDS.moreAfter, async (_interaction, { sessionId }, context) =>
  note(await firstScreen(context, reportButton(context.t, sessionId))),
);

const screen = control(IDS.screen, async (interaction, { screen: wanted }, context) => {
  const shown = wanted === 'games' ? otherGamesMessage(context.t, await menuOf(context)) : await firstScreen(context);
  return turnTo(interaction, context, shown);
});

async function remember(interaction: ControlInteraction, context: Context, choice: Partial<MenuChoice>) {
  await context.app.store.people.choose(context.actor.id, choice);
  return turnTo(interaction, context, await firstScreen(context));
}

/** The one entry that names no group takes the topic away. */
const group = control(IDS.group, async (interaction, _none, context) => {
  const { groups, playedIn } = await menuOf(context);
  const chosen = groups.find((one) => one.group === chosenIn(interaction));
  return chosen
    ? turnTo(interaction, context, topicsMessage(context.t, chosen, playedIn))
    : remember(interaction, context, { topic: null });
});

const topic = control(IDS.topic, (interaction, _none, context) =>
  remember(interaction, context, { topic: chosenIn(interaction) }),
);

const language = control(IDS.language, (interaction, _none, context) =>
  remember(interaction, context, { language: asLanguage(chosenIn(interaction)) }),
);

const start = control(IDS.start, (_interaction, { game, topic: category, language: asked }, context) => {
  const options = { ...NO_OPTIONS, category: category || null, language: asked };
  if (game === 'daily') return playDaily(context);
  if (game === 'duel') return showOffer(context, game, options, null);
  if (game === 'match') return startGame(context, { mode: 'race', names: [] }, { ...options, rounds: MATCH_WORDS });
  return startGame(context, { mode: game, names: [] }, options);
});

const showGame = control(IDS.showGame, (_interaction, _none, context) => showRunning(context));

export const menuControls = [more, moreAfter, screen, group, topic, language, start, showGame];

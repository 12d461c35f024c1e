// The peer: the hangman of discord-gamecord, on our discord.js and our words.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { Client, Events, GatewayIntentBits } from 'discord.js';

const { PEER_FILE, WORDS_FILE, DISCORD_API_URL, DISCORD_TOKEN } = process.env;
const require = createRequire(PEER_FILE);
if (require('discord.js').Client !== Client) throw new Error('The peer found another discord.js than ours.');
const Hangman = require(PEER_FILE);

const words = readFileSync(WORDS_FILE, 'utf8').match(/^\w+/gm);
const client = new Client({
  intents: [GatewayIntentBits.Guilds],
  // The peer redraws with the bot's token, which discord.js would hold to Discord's 50 requests a second.
  rest: { api: DISCORD_API_URL, globalRequestsPerSecond: Infinity },
});

/** By channel. A game hears no tap until its board is confirmed, and the benchmark taps sooner than a person could. */
const starting = new Map();

client.on(Events.InteractionCreate, async (interaction) => {
  const { channelId } = interaction;
  if (interaction.isChatInputCommand()) {
    const customWord = words[Math.floor(Math.random() * words.length)];
    const game = new Hangman({ message: interaction, isSlashGame: true, customWord });
    starting.set(
      channelId,
      game.startGame().then(() => starting.delete(channelId)),
    );
  } else if (starting.has(channelId)) {
    await starting.get(channelId);
    client.emit(Events.InteractionCreate, interaction);
  }
});

await client.login(DISCORD_TOKEN);

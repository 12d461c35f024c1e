// The floor: an ordinary discord.js bot that answers everything with one fixed board, and stores nothing.
import { readFileSync } from 'node:fs';
import { Client, Events, GatewayIntentBits } from 'discord.js';

const board = JSON.parse(readFileSync(process.env.BOARD_FILE, 'utf8'));
const client = new Client({ intents: [GatewayIntentBits.Guilds], rest: { api: process.env.DISCORD_API_URL } });

client.on(Events.InteractionCreate, async (interaction) => {
  if (interaction.isChatInputCommand()) await interaction.reply(board);
  else if (interaction.isMessageComponent()) await interaction.update(board);
});

await client.login(process.env.DISCORD_TOKEN);

import { describe, expect, test } from 'vitest';
import { APPLICATION_ID, Player } from '../../src/sandbox/index.js';
import { button, command, option, row, startDiscord } from './tiny-bot.js';

const PRIVATE = 64;
const x = (length) => 'x'.repeat(length);
const times = (count, make) => Array.from({ length: count }, (_, index) => make(`n${index}`));
const select = (count) => ({ type: 3, custom_id: 's', options: times(count, (n) => ({ label: n, value: n })) });
const input = (id) => ({ type: 18, label: id, component: { type: 4, style: 1, custom_id: id } });
const form = (rest = {}) => ({ custom_id: 'f', title: 'Form', components: [input('a')], ...rest });

/** Plays the bot's part over plain HTTP. Each call gives Discord's error code, or 'ok'. */
async function bare(options?) {
  const discord = await startDiscord(options);
  const ada = new Player(discord, 'Ada');
  const call = async (method, path, body?, token = discord.token) => {
    const headers = { authorization: `Bot ${token}` };
    const response = await fetch(`${discord.apiUrl}/v10${path}`, { method, headers, body: JSON.stringify(body) });
    return response.ok ? 'ok' : (await response.json()).code || response.status;
  };
  const begin = (type = 2, source?) => {
    const exchange = discord.openExchange({ type, source, channel: ada.channel, cause: { person: ada } });
    const hook = `/webhooks/${APPLICATION_ID}/${exchange.token}`;
    return {
      exchange,
      answer: (type, data?) => call('POST', `/interactions/${exchange.id}/${exchange.token}/callback`, { type, data }),
      followUp: (body) => call('POST', hook, body),
      edit: (body) => call('PATCH', `${hook}/messages/%40original`, body),
    };
  };
  const posted = async (data = {}) => {
    const turn = begin();
    await turn.answer(4, { content: 'board', ...data });
    const message = turn.exchange.original;
    const editInChannel = () => call('PATCH', `/channels/${ada.channel.id}/messages/${message.id}`, { content: 'new' });
    return { ...turn, message, editInChannel };
  };
  return { discord, ada, call, begin, posted };
}

describe('limits: the most that fits is taken, and one more is refused', () => {
  test.each([
    ['content', 2000, (n) => ({ content: x(n) })],
    ['embeds', 10, (n) => ({ embeds: times(n, (title) => ({ title })) })],
    ['title', 256, (n) => ({ embeds: [{ title: x(n) }] })],
    ['description', 4096, (n) => ({ embeds: [{ description: x(n) }] })],
    ['fields', 25, (n) => ({ embeds: [{ fields: times(n, (name) => ({ name, value: name })) }] })],
    ['field value', 1024, (n) => ({ embeds: [{ fields: [{ name: 'n', value: x(n) }] }] })],
    ['all embeds', 6000, (n) => ({ embeds: [{ description: x(4000) }, { footer: { text: x(n - 4000) } }] })],
    ['rows', 5, (n) => ({ components: times(n, (id) => row(button(id))) })],
    ['buttons in a row', 5, (n) => ({ components: [row(...times(n, button))] })],
    ['button label', 80, (n) => ({ components: [row(button('b', { label: x(n) }))] })],
    ['custom id', 100, (n) => ({ components: [row(button('b', { custom_id: x(n) }))] })],
    ['uses of a custom id', 1, (n) => ({ components: times(n, () => row(button('b', { disabled: true }))) })],
    ['select options', 25, (n) => ({ components: [row(select(n))] })],
    ["controls in a select's row", 1, (n) => ({ components: [row(select(1), ...times(n - 1, button))] })],
  ])('message: %s', async (_, limit, make) => {
    const { discord, begin } = await bare();
    const { answer } = begin();
    expect([await answer(4, make(limit + 1)), await answer(4, make(limit))]).toEqual([50035, 'ok']);
    expect(discord.violations).toEqual([expect.stringMatching(/^50035 POST .*callback/)]);
  });

  test.each([
    ['title', 45, (n) => form({ title: x(n) })],
    ['fields', 5, (n) => form({ components: times(n, input) })],
    ['label', 45, (n) => form({ components: [input(x(n))] })],
    ['uses of a custom id', 1, (n) => form({ components: times(n, () => input('a')) })],
  ])('form: %s', async (_, limit, make) => {
    const { answer } = (await bare()).begin();
    expect([await answer(9, make(limit + 1)), await answer(9, make(limit))]).toEqual([50035, 'ok']);
  });

  test.each([
    ['an upper-case name', [command('Go')]],
    ['a repeated name', [command('go'), command('go')]],
    ['a long description', [command('go', [], { description: x(101) })]],
    ['a required option after an optional one', [command('go', [option('a', 3), option('b', 3, { required: true })])]],
    ['a subcommand beside an option', [command('go', [option('a', 1), option('b', 3)])]],
    ['a subcommand in a subcommand', [command('go', [option('a', 1, { options: [option('b', 1)] })])]],
    ['26 choices', [command('go', [option('a', 3, { choices: times(26, (name) => ({ name, value: name })) })])]],
    [
      'choices with autocomplete',
      [command('go', [option('a', 4, { autocomplete: true, choices: [{ name: 'a', value: 1 }] })])],
    ],
    [
      '8,000 characters',
      [
        command(
          'go',
          times(2, (n) => option(n, 3, { choices: times(25, () => ({ name: x(90), value: x(90) })) })),
        ),
      ],
    ],
  ])('commands: %s', async (_, commands) => {
    const { call } = await bare();
    const put = (body) => call('PUT', `/applications/${APPLICATION_ID}/commands`, body);
    expect([await put(commands), await put([command('go')])]).toEqual([50035, 'ok']);
  });

  test('validation can be turned off', async () => {
    const { discord, begin } = await bare();
    discord.validate = false;
    expect(await begin().answer(4, { content: x(2001) })).toBe('ok');
  });
});

describe('the life of an interaction', () => {
  test('each kind takes only its own callbacks', async () => {
    const { begin, posted } = await bare();
    const { message } = await posted();
    const data = { 4: { content: 'a' }, 7: { content: 'a' }, 8: { choices: [] }, 9: form() };
    const taken = async (type, source?) => {
      const kinds = [4, 5, 6, 7, 8, 9];
      const results = await Promise.all(kinds.map((kind) => begin(type, source).answer(kind, data[kind])));
      return kinds.filter((_, index) => results[index] === 'ok');
    };
    expect(await taken(2)).toEqual([4, 5, 9]);
    expect(await taken(3, message)).toEqual([4, 5, 6, 7, 9]);
    expect(await taken(4)).toEqual([8]);
    expect(await taken(5)).toEqual([4, 5]);
    expect(await taken(5, message)).toEqual([4, 5, 6, 7]);
  });

  test('one callback, within 3 seconds, opens the token for 15 minutes', async () => {
    const { discord, begin } = await bare();
    const [prompt, late] = [begin(), begin()];
    expect(await prompt.followUp({ content: 'early' })).toBe(10015);
    expect([await prompt.answer(5), await prompt.answer(5)]).toEqual(['ok', 40060]);
    discord.skipTime(3001);
    expect([await late.answer(5), await prompt.edit({ content: 'in time' })]).toEqual([10062, 'ok']);
    discord.skipTime(15 * 60_000);
    expect(await prompt.edit({ content: 'too late' })).toBe(50027);
  });

  test('an edit can neither empty a message nor change who sees it', async () => {
    const { message, edit } = await (await bare()).posted();
    expect([await edit({ content: null }), message.text]).toEqual([50006, 'board']);
    expect([await edit({ flags: PRIVATE }), message.private]).toEqual(['ok', false]);
  });

  test('a deleted message is gone by every route', async () => {
    const { discord, begin, posted } = await bare();
    const { message, edit, editInChannel } = await posted();
    discord.messages.delete(message);
    const update = begin(3, message).answer(7, { content: 'a' });
    expect([await update, await edit({ content: 'a' }), await editInChannel()]).toEqual([10008, 10008, 10008]);
  });

  test('the channel route needs a public message, View Channel and the right token', async () => {
    const { ada, call, posted } = await bare();
    const [open, hidden] = [await posted(), await posted({ flags: PRIVATE })];
    expect([await open.editInChannel(), await hidden.editInChannel()]).toEqual(['ok', 10008]);
    ada.channel.appPermissions = 0n;
    expect([await open.editInChannel(), await open.edit({ content: 'a' })]).toEqual([50001, 'ok']);
    expect(await call('GET', '/users/@me', undefined, 'wrong')).toBe(401);
  });
});

test('without history, old interactions are forgotten and requests are only counted', async () => {
  const { discord, begin, posted } = await bare({ keepHistory: false });
  const first = await posted();
  for (let count = 0; count < 10_000; count++) begin();
  expect(await first.edit({ content: 'a' })).toBe(50027);
  expect([discord.requests, discord.requestCount]).toEqual([[], 2]);
});

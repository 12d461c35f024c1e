// A learner's decks, and a class's homework.
import type { Recorder } from '../recorder.js';
import { DM, press, SCHOOL, solve } from './steps.js';

export async function decks(on: Recorder): Promise<void> {
  const lea = on.player('Lea', DM);
  on.keep('learning welcome', lea, await on.shown(lea.command('learn')));
  on.keep('open course lesson', lea, await on.shown(lea.command('learn', { language: 'fr' })));

  const file = { name: 'deck.txt', bytes: Buffer.from('mesa\ttable\nluna\tmoon\n') };
  const brought = await lea.command('learn', { file, language: 'es' });
  await on.discord.idle();
  const [board, note] = brought.messages;
  if (!board || !note) throw new Error(`No sitting began: ${brought.text}`);
  on.keep('deck saved', lea, note);
  on.keep('finished lesson', lea, await solve(on, lea, board, 'b', 'mesa'));
  on.keep('open lesson', lea, await on.tap(lea, await on.shown(press(lea, board, 'sit')), 'l'));
  const progress = () => on.shown(lea.command('learn', { progress: true }));
  on.keep('learning progress', lea, await progress());
  on.keep('reset deck?', lea, await on.shown(press(lea, await progress(), 'deck-ask')));
}

/** On the school's list. One pupil has finished and one is halfway, and the reminder is still to come. */
export async function homework(on: Recorder): Promise<void> {
  const mia = on.player('Mia', { ...SCHOOL, moderator: true });
  const set = (options: { list?: string; due?: string; role?: string; count?: number }) =>
    on.shown(mia.command('homework', { list: 'unit', due: 'in 2 weeks', ...options }));
  const card = on.keep('homework', mia, await set({ role: 'Class' }));

  const [pia, raj] = [on.player('Pia', SCHOOL), on.player('Raj', SCHOOL)];
  const first = await solve(on, pia, await on.shown(press(pia, card, 'hw-start')), 'x', 'der Hund');
  const last = await solve(on, pia, await on.shown(press(pia, first, 'hw-next')), '', 'die Straße');
  on.keep('finished homework word', pia, last);
  on.keep('open homework word', raj, await on.tap(raj, await on.shown(press(raj, card, 'hw-start')), 'dx'));
  on.keep('homework shelf', raj, await on.shown(raj.command('learn', { progress: true })));
  on.keep('close homework?', mia, await on.shown(press(mia, card, 'hw-ask')));

  const closed = on.keep('closed homework', mia, await set({ count: 1 }));
  await on.shown(press(mia, await on.shown(press(mia, closed, 'hw-ask')), 'hw-close'));
  on.keep('which date?', mia, await set({ due: '4/5' }));
  on.keep('which language?', mia, await set({ list: 'Unit 1' }));
}

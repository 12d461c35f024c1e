// Takes a person's own file into a deck. The file is kept for a while, so that the reader's menus can read it again.
import { parse } from 'node:path';
import type { Games } from '../play/games.js';
import { hasMenus, type Reader } from '../play/list-uploads.js';
import { newId } from '../play/start.js';
import { entriesOf } from '../play/word-lists.js';
import { type Deck, MAX_DECK_NAME_LENGTH, MAX_DECK_WORDS } from '../rules/learning.js';
import { type Actor, personalPlace } from '../rules/place.js';
import { isRefusal, type Refusal } from '../rules/refusal.js';
import { readCategory } from '../rules/word.js';
import type { Upload } from '../store/uploads.js';
import { readChoices, writeChoices } from '../words/choice-query.js';
import { cut } from '../words/word-file.js';
import type { Read } from '../words/worker.js';
import { cardsFrom, deckOrigin, dropIfUnplayed, editionOf, fill, tooBig } from './decks.js';

/** What became of one reading of a file. */
export interface Reading {
  readonly upload: Upload;
  readonly read: Read;
  /** Null if it gave no words with meanings. */
  readonly deck: Deck | Refusal | null;
}

export interface Rereading {
  readonly choice?: string;
  readonly language?: string | null;
}

/** A file that is sent again replaces its deck, also if a browser has numbered the copy, as in `verbs (2).csv`. */
const deckName = (fileName: string): string =>
  cut(readCategory(parse(fileName).name.replace(/[ _]?\(\d+\)$/, '')) || readCategory(fileName), MAX_DECK_NAME_LENGTH);

/** If nobody names a file's language, it is that of the deck that the file replaces, or of the last one used. */
async function likelyLanguage({ store }: Games, actor: Actor, name: string, reader: Reader): Promise<string> {
  const decks = await store.decks.of(actor.id);
  return (decks.find((deck) => deck.source === 'file' && deck.name === name) ?? decks[0] ?? reader).language;
}

/** Once a file has filled a deck, its `brought` is the deck's language, so that its menus change that deck and no other. */
async function takeIn(games: Games, actor: Actor, upload: Upload, reader: Reader): Promise<Reading | 'too-heavy'> {
  const { file: bytes, name, brought } = upload;
  const defaultLanguage = brought ?? (await likelyLanguage(games, actor, name, reader));
  const read = await reader.read({ ...readChoices(upload.choices), bytes, language: upload.language, defaultLanguage });
  if (read === 'too-heavy') return read;
  if ('problem' in read) return { upload, read, deck: null };
  if (read.entries.count > MAX_DECK_WORDS) return { upload, read, deck: tooBig(read.entries.count) };

  const [{ language }, { words }] = [read, read.merged];
  const cards = cardsFrom(await entriesOf({ words, language }));
  if (cards.length === 0) return { upload, read, deck: null };
  const deck = await fill(games, actor, deckOrigin('file', language, name), cards, editionOf(words));
  if (isRefusal(deck)) return { upload, read, deck };
  // The menus of an earlier file of this name would undo this one.
  if (brought === null) await games.store.uploads.removeSaved(upload.placeId, name);
  else if (brought !== language) await dropIfUnplayed(games, actor, deckOrigin('file', brought, name));
  return { upload: { ...upload, brought: language }, read, deck };
}

export function bringFile(
  games: Games,
  actor: Actor,
  sent: Pick<Upload, 'fileName' | 'file' | 'language'>,
  reader: Reader,
): Promise<Reading | 'too-heavy'> {
  return games.locks.hold('learner', actor.id, async () => {
    const name = deckName(sent.fileName);
    const unread = { id: newId(actor.at), placeId: personalPlace(actor.id), ranked: null, choices: '', brought: null };
    const reading = await takeIn(games, actor, { ...sent, ...unread, name }, reader);
    if (reading === 'too-heavy' || (reading.deck && isRefusal(reading.deck))) return reading;
    if (hasMenus(reading.read)) await games.store.uploads.add(reading.upload, games.now());
    return reading;
  });
}

/** With a further choice from its menus, or in another language. Null if the file is no longer kept. */
export function readAgain(
  games: Games,
  actor: Actor,
  uploadId: string,
  { choice = '', language }: Rereading,
  reader: Reader,
): Promise<Reading | 'too-heavy' | null> {
  return games.locks.hold('learner', actor.id, async () => {
    const kept = await games.store.uploads.find(personalPlace(actor.id), uploadId);
    if (!kept) return null;
    const choices = writeChoices(readChoices(kept.choices, choice));
    const reading = await takeIn(games, actor, { ...kept, choices, language: language ?? kept.language }, reader);
    if (reading !== 'too-heavy') await games.store.uploads.update(reading.upload);
    return reading;
  });
}

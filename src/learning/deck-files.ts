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
import { cardsFrom, fillFromFile } from './decks.js';

/** What became of one reading of a file. */
export interface Reading {
  readonly upload: Upload;
  readonly read: Read;
  /** Null if it gave no words with meanings. */
  readonly deck: Deck | Refusal | null;
}

/** A file that is sent again replaces its deck, also if a browser has numbered the copy, as in `verbs (2).csv`. */
const deckName = (fileName: string): string =>
  cut(readCategory(parse(fileName).name.replace(/[ _]?\(\d+\)$/, '')), MAX_DECK_NAME_LENGTH);

async function takeIn(games: Games, actor: Actor, upload: Upload, reader: Reader): Promise<Reading | 'too-heavy'> {
  const { file: bytes, language, name } = upload;
  // If nobody names its language, it is that of the deck that it replaces, or of the last one used.
  const decks = await games.store.decks.of(actor.id);
  const likely = decks.find((deck) => deck.source === 'file' && deck.name === name) ?? decks[0] ?? reader;
  const read = await reader.read({ ...readChoices(upload.choices), bytes, language, defaultLanguage: likely.language });
  if (read === 'too-heavy') return read;
  if ('problem' in read) return { upload, read, deck: null };
  const found = read.entries.count;
  if (found > MAX_DECK_WORDS) return { upload, read, deck: { refused: 'deck-too-big', found, most: MAX_DECK_WORDS } };
  const cards = cardsFrom(await entriesOf({ words: read.merged.words, language: read.language }));
  const deck = cards.length > 0 ? await fillFromFile(games, actor, name, read.language, cards) : null;
  if (!deck || isRefusal(deck)) return { upload, read, deck };
  // The menus of an earlier file of this name would undo this one.
  if (upload.brought === null) await games.store.uploads.removeSaved(upload.placeId, name);
  return { upload: { ...upload, language: read.language, brought: '' }, read, deck };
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
    if (reading !== 'too-heavy' && hasMenus(reading.read)) await games.store.uploads.add(reading.upload, games.now());
    return reading;
  });
}

/** With a further choice from its menus, if any. Null if the file is no longer kept. */
export function readAgain(
  games: Games,
  actor: Actor,
  uploadId: string,
  choice: string,
  reader: Reader,
): Promise<Reading | 'too-heavy' | null> {
  return games.locks.hold('learner', actor.id, async () => {
    const kept = await games.store.uploads.find(personalPlace(actor.id), uploadId);
    if (!kept) return null;
    const choices = writeChoices(readChoices(kept.choices, choice));
    const reading = await takeIn(games, actor, { ...kept, choices }, reader);
    if (reading !== 'too-heavy') await games.store.uploads.update(reading.upload);
    return reading;
  });
}

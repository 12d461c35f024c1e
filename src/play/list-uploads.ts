// Takes an uploaded file into a place's list: at once if the name is new, else when a manager says how.
import type { Outcome } from '../rules/lists.js';
import type { Upload } from '../store/uploads.js';
import type { ListSummary } from '../store/word-lists.js';
import { readChoices, writeChoices } from '../words/choice-query.js';
import type { Read, ReadList, Task } from '../words/worker.js';
import type { Games } from './games.js';
import { openList, storeList } from './word-lists.js';

export type Imported = { upload: Upload; read: Read; outcome: Outcome } | 'too-heavy';

export interface Reader {
  readonly read: (task: Task) => Promise<Read | 'too-heavy'>;
  /** For a new list whose language nobody has named. */
  readonly language: string;
}

/** A tap under the reply. `size` is how many words the manager was told that they would replace. */
export type Decision = { choice: string } | { add: true } | { replace: { size: number } };

export function importFile(games: Games, upload: Upload, reader: Reader): Promise<Imported> {
  return games.locks.hold('lists', upload.placeId, async () => {
    const imported = await takeIn(games, upload, reader);
    if (imported !== 'too-heavy' && hasMenus(imported.read))
      await games.store.uploads.add(imported.upload, games.now());
    return imported;
  });
}

/** Null if the file is no longer kept. */
export function importAgain(
  games: Games,
  placeId: string,
  id: string,
  decision: Decision,
  reader: Reader,
): Promise<Imported | null> {
  return games.locks.hold('lists', placeId, async () => {
    const kept = await games.store.uploads.find(placeId, id);
    if (!kept) return null;
    const choices = 'choice' in decision ? writeChoices(readChoices(kept.choices, decision.choice)) : kept.choices;
    const imported = await takeIn(games, { ...kept, choices }, reader, decision);
    if (imported !== 'too-heavy' && hasMenus(imported.read)) await games.store.uploads.update(imported.upload);
    return imported;
  });
}

/** Any other reading ends in a refusal, and leaves no trace. */
export const hasMenus = (read: Read): boolean => !('problem' in read) || read.problem === 'code-page';

async function takeIn(games: Games, upload: Upload, reader: Reader, decision?: Decision): Promise<Imported> {
  const { placeId, file, brought } = upload;
  const stored = await openList(games, placeId, upload.name);
  const isFirstSave = brought === null;
  const replaces = isFirstSave && decision && 'replace' in decision && decision.replace.size === stored?.size;
  const read = await reader.read({
    ...readChoices(upload.choices),
    bytes: file,
    language: upload.language,
    defaultLanguage: stored?.language ?? reader.language,
    into: stored && !replaces ? { words: stored.words, brought: brought ?? '' } : undefined,
  });
  if (read === 'too-heavy') return read;
  if ('problem' in read || read.entries.count === 0 || read.merged.size === 0)
    return { upload, read, outcome: { kind: 'unsaved' } };
  const adds = decision && 'add' in decision && !read.merged.clashes;
  if (stored && isFirstSave && !replaces && !adds) return { upload, read, outcome: { kind: 'asks', list: stored } };

  const { words, size } = read.merged;
  const name = stored?.name ?? upload.name;
  const ranked = (isFirstSave ? upload.ranked : null) ?? stored?.ranked ?? false;
  const list = { placeId, name, ranked, language: read.language, size };
  const over = await storeList(games, { ...list, words });
  if (over) return { upload, read, outcome: { kind: 'over-limit', over } };
  if (isFirstSave && (replaces || leansOn(stored, read))) await games.store.uploads.removeSaved(placeId, name);
  const kind = !isFirstSave ? 'reread' : replaces ? 'replaced' : stored ? 'added' : 'saved';
  return { upload: { ...upload, name, brought: read.merged.brought }, read, outcome: { kind, list } };
}

/** Whether reading an earlier file again could undo this one, by taking away a word that both have or its language. */
const leansOn = (stored: ListSummary | null, { known, language }: ReadList): boolean =>
  known.count > 0 || language !== stored?.language;

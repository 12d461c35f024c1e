import { MAX_MEGABYTES, type UploadProblem } from '../files/upload.js';
import type { Translate } from '../languages/catalogue.js';
import { code } from './text.js';

/** Names the file, the cause and the way out. */
export const uploadRefusal = (t: Translate, fileName: string, problem: UploadProblem): string =>
  t(`files.${problem}`, { file: code(fileName), megabytes: MAX_MEGABYTES });

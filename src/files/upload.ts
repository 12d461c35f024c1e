import { download, type DownloadProblem } from '../discord/download.js';
import type { NotText } from './formats.js';

export const MAX_MEGABYTES = 2;

export type UploadProblem = DownloadProblem | NotText;

/** The text of an attached file, or why there is none. */
export async function readUpload(
  attachment: { url: string; size: number },
  apiUrl: string | undefined,
): Promise<{ text: string } | { problem: UploadProblem }> {
  const downloaded = await download(attachment, { apiUrl, maxBytes: MAX_MEGABYTES * 2 ** 20 });
  return 'problem' in downloaded ? downloaded : (await import('./decode.js')).decodeText(downloaded.bytes);
}

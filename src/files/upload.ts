import { download, type DownloadProblem } from '../discord/download.js';
import { code } from '../views/text.js';
import { decodeText, describeNotText } from './decode.js';

const MAX_MEGABYTES = 2;

const DOWNLOAD_PROBLEMS: Record<DownloadProblem, string> = {
  'too-large': `is too large: the limit is ${MAX_MEGABYTES} MB. Attach a shorter list, as plain text.`,
  'foreign-host': 'was not downloaded, because it is not stored on Discord. Attach the file itself.',
  'timed-out': 'took too long to download from Discord. Attach it again in a moment.',
  failed: 'could not be downloaded from Discord. Attach it again.',
};

/** The text of an attached file, or a refusal that names the file, the cause and the way out. */
export async function readUpload(
  attachment: { name: string; url: string; size: number },
  apiUrl: string | undefined,
): Promise<{ text: string } | { refusal: string }> {
  const refuse = (reason: string) => ({ refusal: `${code(attachment.name)} ${reason}` });
  const downloaded = await download(attachment, { apiUrl, maxBytes: MAX_MEGABYTES * 2 ** 20 });
  if ('problem' in downloaded) return refuse(DOWNLOAD_PROBLEMS[downloaded.problem]);
  const decoded = decodeText(downloaded.bytes);
  return 'problem' in decoded ? refuse(describeNotText(decoded.problem)) : decoded;
}

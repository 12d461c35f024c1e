import { download, type DownloadProblem } from '../discord/download.js';
import type { NotText } from './formats.js';

export const MAX_MEGABYTES = 2;

export type UploadProblem = DownloadProblem | NotText;

export const fetchUpload = (attachment: { url: string; size: number }, apiUrl: string | undefined) =>
  download(attachment, { apiUrl, maxBytes: MAX_MEGABYTES * 2 ** 20 });

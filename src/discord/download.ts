const ATTACHMENT_ORIGINS = ['https://cdn.discordapp.com', 'https://media.discordapp.net'];
const TIMEOUT_MS = 15_000;

export type DownloadProblem = 'too-large' | 'foreign-host' | 'timed-out' | 'failed';
type Download = { bytes: Buffer } | { problem: DownloadProblem };

interface DownloadOptions {
  /** DISCORD_API_URL. A stand-in for Discord serves its attachments from the same origin. */
  readonly apiUrl: string | undefined;
  readonly maxBytes: number;
  /** For the whole download, so that a trickle cannot keep it open. */
  readonly timeoutMs?: number;
}

export function isAttachmentUrl(url: string, apiUrl: string | undefined): boolean {
  if (!URL.canParse(url)) return false;
  const { protocol, origin } = new URL(url);
  if (protocol !== 'https:' && protocol !== 'http:') return false;
  return ATTACHMENT_ORIGINS.includes(origin) || (apiUrl !== undefined && origin === new URL(apiUrl).origin);
}

/** Fetches an attachment, trusting neither its address nor its declared size. */
export async function download(
  attachment: { url: string; size: number },
  { apiUrl, maxBytes, timeoutMs = TIMEOUT_MS }: DownloadOptions,
): Promise<Download> {
  if (attachment.size > maxBytes) return { problem: 'too-large' };
  if (!isAttachmentUrl(attachment.url, apiUrl)) return { problem: 'foreign-host' };
  const signal = AbortSignal.timeout(timeoutMs);
  try {
    const { status, body } = await fetch(attachment.url, { redirect: 'manual', signal });
    if (status === 200 && body) return await collect(body, maxBytes);
    await body?.cancel();
    return { problem: 'failed' };
  } catch {
    return { problem: signal.aborted ? 'timed-out' : 'failed' };
  }
}

/** Leaving the loop early cancels the stream, which closes the connection. */
async function collect(body: AsyncIterable<Uint8Array>, maxBytes: number): Promise<Download> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body) {
    size += chunk.length;
    if (size > maxBytes) return { problem: 'too-large' };
    chunks.push(chunk);
  }
  return { bytes: Buffer.concat(chunks) };
}

// Word files that menus can read again, long after Discord's address for the attachment has lapsed.
import { promisify } from 'node:util';
import { gunzip, gzip } from 'node:zlib';
import type { Upload as UploadRow } from '../generated/sqlite/client.js';
import { DAY_MS } from '../rules/calendar.js';
import type { Db } from './database/open.js';
import type { Jobs } from './jobs.js';

export const UPLOAD_KEPT_MS = 7 * DAY_MS;
/** For each place. A further one pushes out the oldest. */
export const MAX_UPLOADS = 10;

export interface Upload extends Omit<UploadRow, 'file' | 'createdAt'> {
  readonly file: Uint8Array;
}

const packed = async (data: Uint8Array | string): Promise<string> => (await promisify(gzip)(data)).toString('base64');
const unpacked = (text: string): Promise<Buffer> => promisify(gunzip)(Buffer.from(text, 'base64'));

export class Uploads {
  constructor(
    private readonly db: Db,
    private readonly jobs: Jobs,
  ) {}

  async add(upload: Upload, now: number): Promise<void> {
    const { id, placeId, file, brought } = upload;
    // The job comes first, so that no file is ever there without its end.
    await this.jobs.schedule({ kind: 'drop-upload', subject: id, placeId, dueAt: now + UPLOAD_KEPT_MS });
    const data = {
      ...upload,
      file: await packed(file),
      brought: brought === null ? null : await packed(brought),
      createdAt: new Date(now),
    };
    await this.db.upload.create({ data, select: { id: true } });
    const others = { where: { placeId, NOT: { id } }, select: { id: true }, orderBy: { createdAt: 'desc' } } as const;
    await this.remove((await this.db.upload.findMany({ ...others, skip: MAX_UPLOADS - 1 })).map((old) => old.id));
  }

  async find(placeId: string, id: string): Promise<Upload | null> {
    const row = await this.db.upload.findFirst({ where: { id, placeId }, omit: { createdAt: true } });
    return (
      row && {
        ...row,
        file: await unpacked(row.file),
        brought: row.brought && (await unpacked(row.brought)).toString(),
      }
    );
  }

  /** Stores how it was last read, and what that brought. */
  async update({ id, language, choices, brought }: Upload): Promise<void> {
    await this.db.upload.updateMany({
      where: { id },
      data: { language, choices, brought: brought === null ? null : await packed(brought) },
    });
  }

  async remove(ids: string[]): Promise<void> {
    if (ids.length === 0) return;
    await this.db.upload.deleteMany({ where: { id: { in: ids } } });
    await this.jobs.cancel('drop-upload', ids);
  }

  /** Removes the files that have been saved into a list. */
  async removeSaved(placeId: string, name: string): Promise<void> {
    const saved = await this.db.upload.findMany({
      where: { placeId, name, brought: { not: null } },
      select: { id: true },
    });
    await this.remove(saved.map(({ id }) => id));
  }
}

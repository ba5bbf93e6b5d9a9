import { createHash } from 'node:crypto';
import { basename, dirname, join } from 'node:path';
import { z } from 'zod';
import { InputError } from '../../../kernels/base/errors.ts';
import { settingsSchema, type RecentFile, type Settings } from '../../protocol/session.ts';
import { homeFolder, StoredFile } from './stored-file.ts';

const MAX_RECENT = 10;
const MAX_LAYOUT_KEYS = 256;

const storedSchema = z.strictObject({
  theme: settingsSchema.shape.theme.default('system'),
  tourSeen: settingsSchema.shape.tourSeen.default(false),
  layout: settingsSchema.shape.layout.default({}),
  recent: z.array(z.string()).default([]),
});
type Stored = z.output<typeof storedSchema>;

const DEFAULTS = storedSchema.parse({});

const idOf = (path: string) => createHash('sha256').update(path).digest('base64url');

/** The settings and recent files. Each change is merged into the file, so running copies keep each other's. */
export class Preferences {
  private constructor(
    private readonly file: StoredFile<Stored>,
    private current: Stored,
  ) {}

  static async load(complain: (problem: string) => void): Promise<Preferences> {
    const file = new StoredFile(join(homeFolder(), 'settings.json'), storedSchema, complain);
    return new Preferences(file, (await file.read()) ?? DEFAULTS);
  }

  get settings(): Settings {
    const { theme, tourSeen, layout } = this.current;
    return { theme, tourSeen, layout };
  }

  get recentPaths(): string[] {
    return this.current.recent;
  }

  get recentFiles(): RecentFile[] {
    return this.recentPaths.map((path) => ({ id: idOf(path), name: basename(path), folder: dirname(path) }));
  }

  pathOf(id: string): string {
    const path = this.recentPaths.find((candidate) => idOf(candidate) === id);
    if (!path) throw new InputError('That file is no longer among the recent ones.');
    return path;
  }

  update({ theme, tourSeen, layout }: Partial<Settings>): Promise<void> {
    return this.#change((stored) => ({
      ...stored,
      theme: theme ?? stored.theme,
      tourSeen: tourSeen ?? stored.tourSeen,
      layout: Object.fromEntries(Object.entries({ ...stored.layout, ...layout }).slice(-MAX_LAYOUT_KEYS)),
    }));
  }

  remember(path: string): Promise<void> {
    return this.#change((stored) => ({
      ...stored,
      recent: [...new Set([path, ...stored.recent])].slice(0, MAX_RECENT),
    }));
  }

  settled(): Promise<void> {
    return this.file.settled();
  }

  async #change(change: (stored: Stored) => Stored): Promise<void> {
    this.current = change(this.current);
    await this.file.update((stored = DEFAULTS) => change(stored));
  }
}

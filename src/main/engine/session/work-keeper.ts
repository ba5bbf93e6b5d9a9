import { setTimeout as sleep } from 'node:timers/promises';
import { sessionOf, type Drafts, type Session } from '../../../protocol/session.ts';
import type { Camera, Setup } from '../../../protocol/setup.ts';
import type { StoredFile } from '../../store/stored-file.ts';
import type { Work } from '../../store/work.ts';
import type { Player } from '../battle/player.ts';
import { coalesce } from '../coalesce.ts';
import { remember } from '../supervisor-link.ts';

const SAVE_EVERY_MS = 1000;
/** A battle that is larger runs on hardware, where a replay is quick. */
const MAX_CHECKPOINT_BYTES = 8 * 1024 * 1024;
/** Checkpoints are spaced so that they take little from the frames being played. */
const CHECKPOINT_BYTES_PER_MS = 1024;
const MIN_CHECKPOINT_GAP_MS = 500;

/** Passes every change to the supervisor at once, and to the disk soon after, so that no crash loses work. */
export class WorkKeeper {
  #told?: { setup: Setup; frame: number; playing: boolean };
  #unsaved = false;
  /** The frame that a replay is heading back to, which is the one worth keeping until it gets there. */
  #returningTo?: number;

  constructor(
    private readonly player: Player,
    private readonly file: StoredFile<Work>,
    public drafts: Drafts,
    public camera: Camera | null,
  ) {}

  /** Starts keeping, and resolves once the battle is at `frame`. */
  async resume(frame: number): Promise<void> {
    this.#returningTo = frame;
    this.player.subscribe(() => this.#follow());
    setInterval(() => this.#unsaved && void this.save(), SAVE_EVERY_MS);
    try {
      await this.player.configure({ setup: {}, frame });
    } finally {
      this.#returningTo = undefined;
      this.#follow();
    }
  }

  get session(): Session {
    const { setup, frame } = this.#now();
    return sessionOf(setup, frame, this.camera);
  }

  async save(): Promise<void> {
    const work = { session: this.session, drafts: this.drafts, playing: this.player.state.playing };
    this.#unsaved = false;
    await Promise.all([remember({ work, frame: work.session.frame }), this.file.update(() => work)]);
  }

  lookAt(camera: Camera | null): void {
    this.camera = camera;
    this.#unsaved = true;
  }

  #now() {
    const { setup, frame, playing } = this.player.state;
    return { setup, frame: this.#returningTo ?? frame, playing };
  }

  #follow(): void {
    const [now, told] = [this.#now(), this.#told];
    if (now.setup === told?.setup && now.frame === told.frame && now.playing === told.playing) return;
    this.#told = now;
    if (now.setup === told?.setup) {
      this.#unsaved = true;
      void remember({ frame: now.frame });
    } else {
      // First, so that a checkpoint is never held beside another battle's setup.
      void remember({ checkpoint: null });
      void this.save();
    }
    this.#leaveCheckpoint();
  }

  readonly #leaveCheckpoint = coalesce(async () => {
    const { run } = this.player;
    const bytes = await this.player.checkpoint(MAX_CHECKPOINT_BYTES);
    if (bytes && run === this.player.run)
      await remember({ checkpoint: Buffer.from(bytes).toString('base64') });
    await sleep(Math.max(MIN_CHECKPOINT_GAP_MS, (bytes?.length ?? 0) / CHECKPOINT_BYTES_PER_MS));
  });
}

import { sessionOf, type Drafts } from '../../../protocol/session.ts';
import type { Camera } from '../../../protocol/setup.ts';
import type { StoredFile } from '../../store/stored-file.ts';
import type { Work } from '../../store/work.ts';
import type { Memory } from '../../supervisor/messages.ts';
import type { Player } from '../battle/player.ts';
import { tellSupervisor } from '../supervisor-link.ts';

const SAVE_EVERY_MS = 1000;

const remember = (memory: Memory) => tellSupervisor({ type: 'remember', memory });

/** Passes every change to the supervisor at once, and to the disk soon after, so that no crash loses work. */
export class WorkKeeper {
  #told: Work;
  #unsaved = false;
  /** The frame that a replay is heading back to, which is the one worth keeping until it gets there. */
  #returningTo?: number;

  constructor(
    private readonly player: Player,
    private readonly file: StoredFile<Work>,
    public drafts: Drafts,
    public camera: Camera | null,
  ) {
    this.#told = this.work;
  }

  get work(): Work {
    const { setup, frame, playing } = this.player.state;
    return {
      session: sessionOf(setup, this.#returningTo ?? frame, this.camera),
      drafts: this.drafts,
      playing,
    };
  }

  /** Starts keeping, and resolves once the battle is at `frame`. */
  async resume(frame: number): Promise<void> {
    this.#returningTo = frame;
    this.player.subscribe(() => this.#follow());
    setInterval(() => this.#unsaved && void this.save(), SAVE_EVERY_MS);
    try {
      await this.save();
      const { setup, frame: current } = this.player.state;
      if (current !== frame) await this.player.configure({ setup, frame });
    } finally {
      this.#returningTo = undefined;
      this.#follow();
    }
  }

  async save(): Promise<void> {
    const work = (this.#told = this.work);
    this.#unsaved = false;
    await Promise.all([remember({ work, frame: work.session.frame }), this.file.update(() => work)]);
  }

  lookAt(camera: Camera | null): void {
    this.camera = camera;
    this.#unsaved = true;
  }

  #follow(): void {
    const [work, told] = [this.work, this.#told];
    if (SETUP_PARTS.some((part) => work.session[part] !== told.session[part])) return void this.save();
    if (work.session.frame === told.session.frame && work.playing === told.playing) return;
    this.#told = work;
    this.#unsaved = true;
    void remember({ frame: work.session.frame });
  }
}

const SETUP_PARTS = ['scenario', 'faults', 'edits'] as const;

import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { deserialize, serialize } from 'node:v8';
import type { Gpu } from '../../../../kernels/base/device.ts';
import { mapOf } from '../../../../kernels/simulation/scenario.ts';
import type { BattleState } from '../../../protocol/battle.ts';
import { LIMITS } from '../../../protocol/limits.ts';
import type { Setup } from '../../../protocol/setup.ts';
import { defaultScenario, keyframeBudget } from './capacity.ts';
import { dormantFaults } from './dormancy.ts';
import { Run } from './run.ts';

const TICK_MS = 1000 / 60;

interface Request {
  setup: Setup;
  target: number;
  done: number;
  abort: AbortController;
}

const startRun = (gpu: Gpu, setup: Setup) =>
  Run.create(gpu, setup, { keyframeBytes: keyframeBudget(gpu), timed: true });

/** The battle that every page watches. It plays, and follows the latest request for a frame or a setup. */
export class Player {
  readonly #listeners = new Set<() => void>();
  #run: Run;
  /** The frame on show. During a seek the run itself is elsewhere. */
  #frame: number;
  #furthest: number;
  #request?: Request;
  #playback?: AbortController;
  #speed = 1;
  #recruit?: (run: Run) => Promise<unknown>;
  #queue: Promise<unknown> = Promise.resolve();

  private constructor(
    private readonly gpu: Gpu,
    run: Run,
  ) {
    this.#run = run;
    this.#frame = run.frame;
    this.#furthest = run.history.length - 1;
  }

  static async open(gpu: Gpu, setup?: Setup, frame = 0, checkpoint?: Uint8Array): Promise<Player> {
    const run = await startRun(gpu, setup ?? { scenario: defaultScenario(gpu), faults: [], edits: {} });
    if (checkpoint) await run.resume(deserialize(checkpoint));
    await run.goTo(frame);
    return new Player(gpu, run);
  }

  get run(): Run {
    return this.#run;
  }

  /** Whether work queued on the GPU now would see a frame that is meant to be shown. */
  get settled(): boolean {
    return this.#run.frame === this.#frame || (!this.#request && !!this.#playback);
  }

  /** The setup that is being replayed, or else the one on show. */
  get wanted(): Setup {
    return this.#request?.setup ?? this.#run.setup;
  }

  get state(): BattleState {
    const { setup, history, stageMicroseconds } = this.#run;
    return {
      setup,
      map: mapOf(setup.scenario),
      frame: this.#frame,
      furthest: this.#furthest,
      playing: !!this.#playback,
      speed: this.#speed,
      comparing: !!this.#run.simulation.escort,
      outcome: history.outcome,
      replay: this.#request ? { target: this.#request.target, done: this.#request.done } : null,
      stageMicroseconds,
      dormant: dormantFaults(this.#run, this.#frame),
    };
  }

  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  play(): void {
    if (this.#playback) return;
    this.#playback = new AbortController();
    void this.#keepPlaying(this.#playback.signal);
    this.#changed();
  }

  pause(): void {
    this.#playback?.abort();
    this.#playback = undefined;
    this.#changed();
  }

  setSpeed(speed: number): void {
    this.#speed = speed;
    this.#changed();
  }

  seek(frame: number): Promise<void> {
    this.pause();
    return this.configure({ setup: {}, frame });
  }

  step(frames: number): Promise<void> {
    return this.seek(Math.min(LIMITS.frames, Math.max(0, (this.#request?.target ?? this.#frame) + frames)));
  }

  /** Resolves on arrival, or once a later request has taken over. A refused setup changes nothing. */
  configure({ setup: changes, frame }: { setup: Partial<Setup>; frame?: number }): Promise<void> {
    const {
      scenario = this.wanted.scenario,
      faults = this.wanted.faults,
      edits = this.wanted.edits,
    } = changes;
    const setup = { scenario, faults: [...new Set(faults)], edits };
    const request = {
      setup,
      target: frame ?? this.#request?.target ?? this.#frame,
      done: 0,
      abort: new AbortController(),
    };
    this.#request?.abort.abort();
    this.#request = request;
    this.#changed();
    return this.#inTurn(async () => {
      try {
        if (!request.abort.signal.aborted) await this.#replay(request);
      } finally {
        if (this.#request === request) await this.#run.goTo(this.#frame);
        if (this.#request === request) this.#request = undefined;
        this.#changed();
      }
    });
  }

  cancelReplay(): void {
    this.#request?.abort.abort();
  }

  /** Has `recruit` give an escort to every battle from now on. The one on show is replayed to get its own. */
  escortWith(recruit: (run: Run) => Promise<unknown>): Promise<void> {
    this.#recruit = recruit;
    return this.configure({ setup: {} });
  }

  /** The battle on show goes on alone, with no replay. */
  async dismissEscort(): Promise<void> {
    this.#recruit = undefined;
    // A replay that is only there to bring an escort is no longer worth waiting for.
    const { simulation, setup } = this.#run;
    if (this.#request && !simulation.escort && isDeepStrictEqual(this.wanted, setup))
      await this.configure({ setup: {} });
    await this.#inTurn(async () => {
      if (this.#recruit) return;
      this.#run.simulation.escort?.destroy();
      this.#run.simulation.escort = undefined;
      this.#changed();
    });
  }

  /** Runs `work` while the battle stands still on the frame on show. */
  hold<T>(work: (run: Run) => Promise<T>): Promise<T> {
    return this.#inTurn(async () => {
      await this.#run.goTo(this.#frame);
      return work(this.#run);
    });
  }

  /** Lets `open` return to about this frame without replaying from 0. */
  async checkpoint(maxBytes: number): Promise<Uint8Array | undefined> {
    const checkpoint = await this.#run.checkpoint(this.#frame, maxBytes);
    return checkpoint && serialize(checkpoint);
  }

  #changed(): void {
    for (const listener of this.#listeners) listener();
  }

  #inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = this.#queue.then(work);
    this.#queue = result.catch(() => {});
    return result;
  }

  async #replay(request: Request): Promise<void> {
    const shown = this.#run;
    const serves =
      isDeepStrictEqual(request.setup, shown.setup) && (!this.#recruit || shown.simulation.escort);
    const run = serves ? shown : await startRun(this.gpu, request.setup);
    const onProgress = (done: number) => {
      request.done = done;
      this.#changed();
    };
    try {
      if (!serves) await this.#recruit?.(run);
      await run.goTo(request.target, { signal: request.abort.signal, onProgress });
      if (run.frame !== request.target) return;
      if (!isDeepStrictEqual(run.setup.scenario, shown.setup.scenario)) this.#furthest = 0;
      this.#show(run);
    } finally {
      if (run !== shown) (this.#run === run ? shown : run).destroy();
    }
  }

  #show(run: Run): void {
    this.#run = run;
    this.#frame = run.frame;
    this.#furthest = Math.max(this.#furthest, run.frame);
    this.#changed();
  }

  async #keepPlaying(stopped: AbortSignal): Promise<void> {
    let due = performance.now();
    while (!stopped.aborted) {
      const started = performance.now();
      const frameMs = TICK_MS / this.#speed;
      const frames = Math.max(1, Math.round(this.#speed), Math.ceil((started - due) / frameMs));
      await this.#inTurn(async () => {
        if (!stopped.aborted && !this.#request)
          await this.#playFrames(Math.min(frames, this.#run.framesPerBatch));
      });
      const now = performance.now();
      // An adapter that cannot keep up slows the battle down, rather than running up a debt of frames.
      due = Math.max(due + frames * frameMs, now - TICK_MS);
      // The software adapter shares its cores with the page, which must be left time to draw.
      const rest = this.gpu.software && this.#speed <= 1 ? Math.min(now - started, 2 * TICK_MS) : 0;
      await sleep(Math.max(due - now, rest));
    }
  }

  async #playFrames(frames: number): Promise<void> {
    const [run, from] = [this.#run, this.#frame];
    await run.goTo(Math.min(LIMITS.frames, from + frames));
    this.#show(run);
    const end = run.history.outcome?.frame ?? LIMITS.frames;
    if ((from < end && run.frame >= end) || run.frame === LIMITS.frames) this.pause();
  }
}

import { readRow, ROW_WORDS, type FrameReport } from '../../../../kernels/simulation/frame-log.ts';
import type { BattleState } from '../../../protocol/battle.ts';

/** The log of every frame that a battle has reached, at 48 bytes a frame. */
export class History {
  #rows = new Uint32Array(1024 * ROW_WORDS);
  length = 0;
  outcome: BattleState['outcome'] = null;
  /** Each frame that set a new high, with that high. */
  readonly #peakShots: [frame: number, shots: number][] = [];
  #firstCritical = Infinity;

  get rows(): Uint32Array {
    return this.#rows.subarray(0, this.length * ROW_WORDS);
  }

  /** Takes the rows from frame `first` on. Frames that are replayed give the rows that they gave before. */
  add(first: number, rows: Uint32Array): void {
    const end = first + rows.length / ROW_WORDS;
    if (end * ROW_WORDS > this.#rows.length) {
      const held = this.rows;
      this.#rows = new Uint32Array(2 * end * ROW_WORDS);
      this.#rows.set(held);
    }
    this.#rows.set(rows, first * ROW_WORDS);
    for (; this.length < end; this.length++) this.#note(this.at(this.length));
  }

  at(frame: number): FrameReport {
    return readRow(this.#rows, frame, frame);
  }

  /** At most `points` evenly spaced frames, the first and last among them. */
  sample(points: number): FrameReport[] {
    const count = Math.min(points, this.length);
    return Array.from({ length: count }, (_, index) =>
      this.at(Math.round((index * (this.length - 1)) / Math.max(1, count - 1))),
    );
  }

  /** What had happened by this frame. */
  soFar(frame: number): { peakShots: number; anyCritical: boolean } {
    const peakShots = this.#peakShots.findLast(([at]) => at <= frame)?.[1] ?? 0;
    return { peakShots, anyCritical: this.#firstCritical <= frame };
  }

  #note({ frame, alive, shots, criticals }: FrameReport): void {
    if (criticals) this.#firstCritical = Math.min(this.#firstCritical, frame);
    if (shots > (this.#peakShots.at(-1)?.[1] ?? 0)) this.#peakShots.push([frame, shots]);
    const teams = alive.flatMap((ships, team) => (ships ? [team] : []));
    if (teams.length < 2) this.outcome ??= { frame, winner: teams[0] ?? null };
  }
}

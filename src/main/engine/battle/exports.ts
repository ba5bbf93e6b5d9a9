import { readTelemetry, shipRows, SHIPS_HEADER, STATS_HEADER, statsRows } from './csv.ts';
import type { Player } from './player.ts';
import { Run } from './run.ts';

/** The ships of a range of frames, from the battle that is on show now, whatever the player does meanwhile. */
export async function exportShips(player: Player, first: number, last: number) {
  const { setup, gpu, telemetry, checkpoint } = await player.hold(async (run) => {
    const onShow = first === last && first === run.frame;
    return {
      setup: run.setup,
      gpu: run.simulation.space.gpu,
      telemetry: onShow ? await readTelemetry(run.simulation) : undefined,
      checkpoint: onShow ? undefined : await run.checkpoint(first),
    };
  });

  return async function* (signal: AbortSignal, onProgress: (done: number) => void) {
    yield SHIPS_HEADER;
    const run = telemetry ? undefined : await Run.create(gpu, setup);
    try {
      if (checkpoint) await run?.resume(checkpoint);
      for (let frame = first; frame <= last; frame++) {
        await run?.goTo(frame, { signal });
        signal.throwIfAborted();
        for await (const rows of shipRows(
          setup,
          frame,
          telemetry ?? (await readTelemetry(run!.simulation)),
        )) {
          signal.throwIfAborted();
          yield rows;
        }
        onProgress((frame + 1 - first) / (last + 1 - first));
      }
    } finally {
      run?.destroy();
    }
  };
}

/** Every frame that the battle on show has reached. */
export function exportStats({ run: { setup, history } }: Player) {
  const lastFrame = history.length - 1;
  return async function* () {
    yield STATS_HEADER;
    yield* statsRows(setup, lastFrame, (frame) => history.at(frame));
  };
}

import { InputError } from '../../../../kernels/base/errors.ts';
import { battleCalls, type BattleEvents, type ExportEvents } from '../../../protocol/battle.ts';
import { coalesce } from '../coalesce.ts';
import { defineService } from '../service.ts';
import { Easel } from './easel.ts';
import { exportShips, exportStats } from './exports.ts';
import { Painter } from './painter.ts';

export default defineService<typeof battleCalls, BattleEvents & ExportEvents>(
  battleCalls,
  ({ player, transfers }, { page, closed }) => {
    const easel = new Easel(player, Painter.create, page.picture, closed);
    let exporting = new AbortController();
    let exported: number | null = null;

    const sendState = coalesce(() => page.battleState(player.state));
    const sendProgress = coalesce(() => page.exportProgress(exported));
    const unsubscribe = player.subscribe(sendState);
    closed.addEventListener('abort', () => {
      unsubscribe();
      exporting.abort();
    });
    sendState();

    const showProgress = (done: number | null) => {
      exported = done;
      sendProgress();
    };
    const offerCsv = (name: string, rows: Awaited<ReturnType<typeof exportShips>>) => {
      const { signal } = exporting;
      return transfers.offer(`misfire-${name}.csv`, 'text/csv', async function* () {
        showProgress(0);
        try {
          yield* rows(signal, showProgress);
        } finally {
          showProgress(null);
        }
      });
    };

    return {
      play: () => player.play(),
      pause: () => player.pause(),
      setSpeed: (speed) => player.setSpeed(speed),
      seek: (frame) => player.seek(frame),
      step: (frames) => player.step(frames),
      configure: (change) => player.configure(change),
      cancelReplay: () => player.cancelReplay(),
      history: ({ points }) => player.run.history.sample(points),
      look: (view) => easel.look(view),
      snapshot: (through) =>
        player.hold(async ({ simulation }) => {
          const painter = await Painter.create(simulation);
          return painter.picture(through).finally(() => painter.destroy());
        }),
      async exportShips({ first, last }) {
        if (last < first) throw new InputError('The last frame comes before the first.');
        return offerCsv(
          `ships-frame-${first}${last > first ? `-to-${last}` : ''}`,
          await exportShips(player, first, last),
        );
      },
      exportStats: () => offerCsv('statistics', exportStats(player)),
      cancelExport() {
        exporting.abort(new InputError('The export was cancelled.'));
        exporting = new AbortController();
      },
    };
  },
);

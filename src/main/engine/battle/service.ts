import { InputError } from '../../../../kernels/base/errors.ts';
import { battleCalls, type BattleEvents, type ExportEvents } from '../../../protocol/battle.ts';
import type { View } from '../../../protocol/picture.ts';
import { coalesce } from '../coalesce.ts';
import { defineService } from '../service.ts';
import { Easel } from './easel.ts';
import { exportShips, exportStats } from './exports.ts';
import { Painter } from './painter.ts';

export default defineService<typeof battleCalls, BattleEvents & ExportEvents>(
  battleCalls,
  ({ player, transfers }, { page, closed }) => {
    const easel = new Easel(player);
    let view: View | null = null;
    let sent: unknown[] = [];
    let exporting = new AbortController();
    let exported: number | null = null;

    const sendState = coalesce(() => page.battleState(player.state));
    const sendProgress = coalesce(() => page.exportProgress(exported));
    const sendPicture = coalesce(async () => {
      if (!view || closed.aborted) return easel.clear();
      const subject = [view, player.run, player.run.frame];
      if (subject.every((part, index) => part === sent[index])) return;
      const picture = await easel.picture(view);
      if (!picture) return;
      sent = subject;
      await page.picture(picture);
    });
    const unsubscribe = player.subscribe(() => {
      sendState();
      sendPicture();
    });
    closed.addEventListener('abort', () => {
      unsubscribe();
      exporting.abort();
      sendPicture();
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
      look(next) {
        view = next;
        sendPicture();
      },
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

import { openGpu, type Gpu } from '../../../kernels/base/device.ts';
import { InputError } from '../../../kernels/base/errors.ts';
import { Preferences } from '../store/preferences.ts';
import { workFile } from '../store/work.ts';
import { isCase } from '../supervisor/file-kinds.ts';
import type { Request, Start } from '../supervisor/messages.ts';
import { Player } from './battle/player.ts';
import { caseWatcher } from './check/watch.ts';
import { toWireError } from './server/errors.ts';
import type { Engine, Transfers } from './service.ts';
import { cannotOpen, readSession } from './session/file.ts';
import { Notices } from './session/notices.ts';
import { findOpening, type Opening } from './session/opening.ts';
import { Sessions } from './session/sessions.ts';
import { WorkKeeper } from './session/work-keeper.ts';
import { remember, tellSupervisor } from './supervisor-link.ts';
import type { Watchdog } from './watchdog/watchdog.ts';

/** Falls back to the default battle when this adapter or version refuses the last one. */
async function openPlayer(
  gpu: Gpu,
  opening: Opening,
  watchdog: Watchdog,
  notices: Notices,
): Promise<Opening & { player: Player }> {
  const { session, sessionPath, drafts, playing, checkpoint } = opening;
  if (!session) return { ...opening, player: await Player.open(gpu) };
  const { scenario, faults, edits, frame } = session;
  const setup = { scenario, faults, edits };
  // The first kernel to run may be an edit that hangs.
  watchdog.watchBattle(setup);
  await remember({ work: { session, drafts, playing }, frame });
  try {
    return { ...opening, player: await Player.open(gpu, setup, checkpoint ? frame : 0, checkpoint) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    if (sessionPath) throw cannotOpen(sessionPath, error.message);
    notices.tell(
      'warning',
      `The last battle cannot be restored, and any edits are kept as drafts. ${error.message}`,
    );
    return {
      ...opening,
      session: undefined,
      drafts: { ...edits, ...drafts },
      player: await Player.open(gpu),
    };
  }
}

function watchCase({ gpu }: Engine, { path, stalled }: NonNullable<Opening['openCase']>): void {
  caseWatcher.open(gpu, path, stalled);
  void remember({ casePath: path });
}

export async function obey(engine: Engine, { type, path }: Request): Promise<void> {
  const { sessions } = engine;
  try {
    if (type === 'open')
      return isCase(path) ? watchCase(engine, { path, stalled: false }) : await sessions.openPath(path);
    // Exports are saved the same way, and only sessions are worth listing.
    if (await readSession(path).catch(() => undefined)) await sessions.remember(path);
  } catch (error) {
    sessions.notices.tell('error', toWireError(error).message);
  }
}

/** Resolves as soon as pages can connect. The replay to the last frame goes on behind them. */
export async function startEngine(start: Start, transfers: Transfers, watchdog: Watchdog): Promise<Engine> {
  const notices = new Notices();
  const complain = (problem: string) => notices.tell('warning', problem);
  const file = workFile(start.copy, complain);
  const [gpu, preferences, found] = await Promise.all([
    openGpu(),
    Preferences.load(complain),
    findOpening(start, file, notices),
  ]);
  void watchdog.watch(gpu);

  const { player, session, sessionPath, drafts, playing, openCase } = await openPlayer(
    gpu,
    found,
    watchdog,
    notices,
  );
  watchdog.watchBattle(player.wanted);
  player.subscribe(() => watchdog.watchBattle(player.wanted));
  const keeper = new WorkKeeper(player, file, drafts, session?.camera ?? null);
  const sessions = new Sessions(player, keeper, preferences, notices);
  const engine = { gpu, player, transfers, watchdog, sessions };
  if (openCase) watchCase(engine, openCase);
  if (sessionPath) await sessions.remember(sessionPath);
  void keeper.resume(session?.frame ?? 0).then(() => tellSupervisor({ type: 'restored' }));
  if (playing) player.play();
  return engine;
}

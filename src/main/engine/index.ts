import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import type { WebSocket } from 'ws';
import type { Request, Start } from '../supervisor/messages.ts';
import { connect } from './server/connection.ts';
import { toWireError } from './server/errors.ts';
import { listen } from './server/server.ts';
import { TransferDesk } from './server/transfers.ts';
import type { Engine, Service } from './service.ts';
import { obey, startEngine } from './start.ts';
import { tellSupervisor } from './supervisor-link.ts';
import { die } from './watchdog/die.ts';
import { Watchdog } from './watchdog/watchdog.ts';

const services = Object.values(
  import.meta.glob<Service>('./*/service.ts', { import: 'default', eager: true }),
);
const pageFolder = fileURLToPath(new URL('../renderer', import.meta.url));

let engine: Engine | undefined;

// The terminal signals the supervisor too, and the engine leaves when that has gone.
for (const signal of ['SIGINT', 'SIGHUP']) process.on(signal, () => undefined);
for (const output of [process.stdout, process.stderr]) output.on('error', () => undefined);
// A promise that nobody awaited is no reason to throw the battle away.
process.on('unhandledRejection', toWireError);
process.on('uncaughtException', (error) => {
  console.error(error);
  die();
});

const watchdog = new Watchdog(new URL('watchdog.js', import.meta.url), async () => {
  await Promise.all([engine?.sessions.keeper.save(), engine?.sessions.preferences.settled()]);
  die();
});

try {
  const [start] = (await once(process, 'message')) as [Start];
  const transfers = new TransferDesk();
  const starting = startEngine(start, transfers, watchdog);
  const welcome = starting.then((started) => (socket: WebSocket) => connect(socket, started, services));
  const listening = listen({ ...start, pageFolder, transfers, welcome });
  [engine] = await Promise.all([
    starting,
    listening.then((port) => tellSupervisor({ type: 'listening', port })),
  ]);
  process.on('message', (request: Request) => void obey(engine!, request));
  await tellSupervisor({ type: 'ready', invitation: transfers.redirect(`/${start.token}/`) });
} catch (error) {
  const { name, message } = toWireError(error);
  await tellSupervisor({ type: 'failed', name, message });
  die();
}

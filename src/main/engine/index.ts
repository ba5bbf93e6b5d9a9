import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import type { WebSocket } from 'ws';
import { openGpu } from '../../../kernels/base/device.ts';
import type { FromEngine, Start } from '../supervisor/messages.ts';
import type { Player } from './battle/player.ts';
import { connect } from './server/connection.ts';
import { listen } from './server/server.ts';
import { TransferDesk } from './server/transfers.ts';
import type { Service } from './service.ts';

const services = Object.values(
  import.meta.glob<Service>('./*/service.ts', { import: 'default', eager: true }),
);
const pageFolder = fileURLToPath(new URL('../renderer', import.meta.url));
const tell = (message: FromEngine) => process.send!(message);

process.stdin.on('close', () => process.exit()).resume();
const [{ port, token }] = (await once(process, 'message')) as [Start];
const transfers = new TransferDesk();
const welcome = openGpu().then((gpu) => {
  const engine = { gpu, player: undefined as unknown as Player, transfers };
  return (socket: WebSocket) => connect(socket, engine, services);
});
try {
  const listening = listen({ port, token, pageFolder, transfers, welcome });
  await Promise.all([welcome, listening.then((port) => tell({ type: 'listening', port }))]);
  tell({ type: 'ready' });
} catch (error) {
  const { name, message } = error as Error;
  tell({ type: 'failed', name, message });
}

import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import type { FromEngine, Start } from './messages.ts';

/** Starts the engine, and resolves with its address once it is ready. */
export function startEngine(script: string, port: number, file?: string): Promise<string> {
  const token = randomBytes(24).toString('base64url');
  const engine = spawn(process.execPath, [script], { stdio: ['pipe', 2, 2, 'ipc'] });
  engine.send({ type: 'start', port, token, file } satisfies Start);
  return new Promise((resolve, reject) => {
    engine.on('exit', () => process.exit(3));
    engine.on('message', (message: FromEngine) => {
      if (message.type === 'listening') port = message.port;
      else if (message.type === 'ready') resolve(`http://127.0.0.1:${port}/${token}/`);
      else reject(Object.assign(new Error(), message));
    });
  });
}

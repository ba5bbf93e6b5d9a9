import { spawn, type ChildProcess } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { EventEmitter } from 'node:events';
import {
  LAST_WORDS_FD,
  type FromEngine,
  type Memory,
  type Request,
  type Restart,
  type Start,
} from './messages.ts';

export interface SupervisorOptions {
  /** Stock Node: Dawn cannot read a buffer back inside Electron. */
  node: string;
  script: string;
  port: number;
  file?: string;
}

interface Events {
  /** The page can be loaded. Both come again after each restart, with the same `url`. */
  listening: [url: string];
  ready: [url: string, invitation: string];
  preferences: [Extract<FromEngine, { type: 'preferences' }>];
  /** There will be no more engines. */
  failed: [Error];
}

const MAX_RESTARTS = 5;
const RESTART_WINDOW_MS = 60_000;
const MAX_FAILED_RESTORES = 2;
/** A GPU that was reset takes a moment to come back. */
const RETRY_MS = 1000;

const failure = (message: string, name = 'GpuError') => Object.assign(new Error(message), { name });

/** Keeps an engine running on one port behind one token, and hands each new one the state of the last. */
export class Supervisor extends EventEmitter<Events> {
  readonly #token = randomBytes(24).toString('base64url');
  readonly #copy = `${process.pid}-${randomBytes(4).toString('hex')}`;
  readonly #memory: Memory = {};
  readonly #requests: Request[] = [];
  #port: number;
  #engine?: ChildProcess;
  #ready = false;
  #everReady = false;
  #stopped = false;
  #restarts: number[] = [];
  #failedRestores = 0;

  constructor(private readonly options: SupervisorOptions) {
    super();
    this.#port = options.port;
    this.#start();
  }

  /** Waits for the engine if it is still starting. */
  send(request: Request): void {
    if (this.#ready) this.#engine?.send(request, () => undefined);
    else this.#requests.push(request);
  }

  /** The engine saves its work and leaves, as it also does if this process dies. */
  stop(): void {
    this.#stopped = true;
    this.#engine?.stdin?.end();
  }

  #start(restart?: Restart): void {
    if (this.#stopped) return;
    const { node, script, file } = this.options;
    const engine = spawn(node, [script], {
      stdio: ['pipe', 'pipe', 'pipe', 'ipc', 'pipe'],
      windowsHide: true,
    });
    this.#engine = engine;
    engine.on('error', ({ message }) =>
      this.#fail(failure(`Cannot start the engine with ${node}: ${message}`)),
    );
    if (!engine.pid) return;

    // Standard output belongs to the address, so whatever a case prints goes with the errors.
    for (const output of [engine.stdout, engine.stderr])
      output?.on('data', (text) => process.stderr.write(text));
    engine.stdin?.on('error', () => undefined);
    let lastWords = '';
    engine.stdio[LAST_WORDS_FD]?.on('data', (text) => (lastWords += text)).on('error', () => undefined);

    let restored = false;
    let refusal: Error | undefined;
    engine.on('message', (message: FromEngine) => {
      if (message.type === 'restored') restored = true;
      else if (message.type === 'failed') refusal = failure(message.message, message.name);
      else this.#hear(message);
    });

    let ended = false;
    const end = () => {
      if (!ended) this.#recover(lastWords, restored, refusal);
      ended = true;
    };
    engine.on('close', end);
    // A process that a case started may hold the engine's pipes open.
    engine.on('exit', () => setTimeout(end, RETRY_MS).unref());

    const start: Start = {
      type: 'start',
      port: this.#port,
      token: this.#token,
      copy: this.#copy,
      // Once an engine has taken the file in, it is part of the memory.
      file: this.#memory.work ? undefined : file,
      restart,
    };
    engine.send(start, () => undefined);
  }

  #hear(message: FromEngine): void {
    if (message.type === 'listening') this.#port = message.port;
    const origin = `http://127.0.0.1:${this.#port}`;
    const url = `${origin}/${this.#token}/`;
    switch (message.type) {
      case 'listening':
        return void this.emit('listening', url);
      case 'ready':
        this.#ready = this.#everReady = true;
        for (const request of this.#requests.splice(0)) this.send(request);
        return void this.emit('ready', url, origin + message.invitation);
      case 'remember':
        return void Object.assign(this.#memory, message.memory);
      case 'preferences':
        return void this.emit('preferences', message);
    }
  }

  #recover(lastWords: string, restored: boolean, refusal?: Error): void {
    this.#ready = false;
    if (refusal && !this.#everReady) return this.#fail(refusal);
    const cause = (['hung', 'device-lost'] as const).find((known) => lastWords.startsWith(known)) ?? 'killed';

    // The next engine will not run that code, so this cannot repeat by itself, and someone fixing a loop may need many tries.
    const { edits = {}, labels = [] } = this.#memory.suspects ?? {};
    const usersCode = cause !== 'killed' && Object.keys(edits).length + labels.length > 0;
    if (!usersCode) {
      const now = Date.now();
      this.#restarts = [...this.#restarts.filter((time) => now - time < RESTART_WINDOW_MS), now];
      this.#failedRestores = restored || refusal ? 0 : this.#failedRestores + 1;
    }
    if (this.#restarts.length > MAX_RESTARTS) {
      return this.#fail(
        refusal ??
          failure(
            `The engine stopped ${this.#restarts.length} times in a minute, and was not started again.`,
          ),
      );
    }
    const restart = {
      cause,
      memory: { ...this.#memory },
      abandonBattle: this.#failedRestores >= MAX_FAILED_RESTORES,
    } as const;
    setTimeout(() => this.#start(restart), refusal ? RETRY_MS : 0);
  }

  #fail(error: Error): void {
    if (this.#stopped) return;
    this.stop();
    this.emit('failed', error);
  }
}

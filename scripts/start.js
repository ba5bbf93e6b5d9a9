import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { findChromium, installChromium } from './chromium.js';
import { build, ROOT } from './steps.js';

const NO_USABLE_GPU = 3;

async function misfire() {
  const child = spawn(process.execPath, [join(ROOT, 'out/main/cli.js'), ...process.argv.slice(2)], {
    // Where the user typed the command, which is what a file's name is relative to.
    cwd: process.env.INIT_CWD,
    // The command ends when this channel closes.
    stdio: ['inherit', 'inherit', 'inherit', 'ipc'],
  });
  const [status] = await once(child, 'exit');
  return status ?? 1;
}

// npm passes a signal only to the shell between us, which then dies alone.
const shell = process.ppid;
setInterval(() => process.ppid === shell || process.exit(1), 500).unref();

build();
process.exitCode = await misfire();
if (process.exitCode === NO_USABLE_GPU && !(await findChromium())) {
  installChromium();
  process.exitCode = await misfire();
}

import { execFileSync } from 'node:child_process';

const WINDOWS_QUERY =
  'Get-CimInstance Win32_Process | % { "$($_.ProcessId) $($_.ParentProcessId) R $($_.CommandLine)" }';

/** Every process that is still running. */
export function processes() {
  const table =
    process.platform === 'win32'
      ? execFileSync('powershell', ['-NoProfile', '-Command', WINDOWS_QUERY])
      : execFileSync('ps', ['-Aww', '-o', 'pid=,ppid=,stat=,args='], { maxBuffer: Infinity });
  return String(table)
    .trim()
    .split('\n')
    .map((row) => row.trim().split(/\s+/))
    .filter(([, , state]) => !state?.startsWith('Z'))
    .map(([pid, parent, , ...words]) => ({
      pid: Number(pid),
      parent: Number(parent),
      command: words.join(' '),
    }));
}

/** Children come before their own children. */
export function descendantsOf(root: number, all = processes()): number[] {
  return all.filter(({ parent }) => parent === root).flatMap(({ pid }) => [pid, ...descendantsOf(pid, all)]);
}

export function killEngineOf(supervisor: number): void {
  const engine = processes().find(
    ({ parent, command }) => parent === supervisor && command.includes('engine.js'),
  );
  if (!engine) throw new Error('No engine is running.');
  process.kill(engine.pid, 'SIGKILL');
}

import { writeFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { Argument, Command } from 'commander';
import { openGpu } from '../kernels/base/device.ts';
import { withWorkspace } from '../kernels/base/workspace.ts';
import { EXIT } from '../src/main/cli/exit.ts';
import { compilePeers } from './harness/compile-peers.ts';
import { startPeers } from './harness/peers.ts';
import { parseSizes, SIZES, SOFTWARE_SIZES } from './harness/sizes.ts';
import type { Row, Suite } from './harness/suite.ts';
import { HEADING, lineOf } from './harness/table.ts';

const suites = new Map(
  Object.entries(import.meta.glob<Suite>('./suites/*.ts', { import: 'default' })).map(([path, load]) => [
    basename(path, '.ts'),
    load,
  ]),
);

const command = new Command('npm run bench --')
  .description('Times each stage beside its peers, on the same data, and checks every result.')
  .addArgument(new Argument('[suites...]', 'all of them by default').choices([...suites.keys()]))
  .option('--sizes <list>', 'such as 2^20,1000003', parseSizes)
  .option('--json <file>', 'also write the rows as JSON')
  .option('--profile', "also time each of Misfire's passes")
  .option('--no-peers', 'time only Misfire')
  .option('--compile', 'only compile the CUDA peers, for CUDAARCHS (such as 90) if it is set')
  .exitOverride(({ exitCode }) => process.exit(exitCode && EXIT.badInput))
  .parse();
const options = command.opts<{
  sizes?: number[];
  json?: string;
  profile?: boolean;
  peers: boolean;
  compile?: boolean;
}>();

if (options.compile) {
  console.log((await compilePeers()) ?? 'There is no nvcc.');
  process.exit();
}

const gpu = await openGpu();
const peers = await startPeers(gpu, options.peers);
const rows: Row[] = [];
const failures: string[] = [];
console.log(`${gpu.name}\n\n${HEADING}`);

for (const name of command.args.length ? command.args : suites.keys()) {
  const suite = await suites.get(name)!();
  const usual = gpu.software ? (suite.softwareSizes ?? SOFTWARE_SIZES) : (suite.sizes ?? SIZES);
  for (const size of options.sizes ?? usual) {
    await withWorkspace(gpu, {}, async (space) => {
      for await (const figure of suite.run({ gpu, space, size, peers, profile: Boolean(options.profile) })) {
        rows.push({ suite: name, size, by: 'Misfire', ...figure });
        console.log(lineOf(rows.at(-1)!, rows));
      }
    }).catch((error: Error) => {
      failures.push(`${name} at ${size}: ${error.message}`);
      console.error(`FAILED ${failures.at(-1)}`);
    });
  }
  // After every suite, so that a run which is cut short keeps what it has.
  if (options.json)
    await writeFile(options.json, JSON.stringify({ adapter: gpu.name, rows, failures }, null, 2));
}

process.exit(failures.length ? EXIT.wrongResult : EXIT.right);

import { Argument, InvalidArgumentError, type Command } from 'commander';
import { RS_255_239 } from '../../../../kernels/repair/blocks.ts';
import type { Span } from '../../../../kernels/repair/bytes.ts';
import { CODE_LIMITS, parseSpans, SPANS_EXPECTED } from '../../../protocol/reed-solomon.ts';
import { wholeNumber } from '../options.ts';

const { minBlock, maxBlock, minParity, maxParity } = CODE_LIMITS;

function spans(text: string, earlier: Span[] = []): Span[] {
  const parsed = parseSpans(text);
  if (!parsed) throw new InvalidArgumentError(SPANS_EXPECTED);
  return earlier.concat(parsed);
}

export default (program: Command) =>
  program
    .command('rs')
    .description('add Reed-Solomon parity to a file, or repair a file that has it')
    .addArgument(new Argument('<action>').choices(['encode', 'repair']))
    .argument('<in>', 'any file, or - for standard input')
    .argument('<out>', 'the file to write, or - for standard output')
    .option(
      '--block <n>',
      'bytes in a block, parity included',
      wholeNumber(minBlock, maxBlock),
      RS_255_239.block,
    )
    .option('--parity <n>', 'parity bytes in a block', wholeNumber(minParity, maxParity), RS_255_239.parity)
    .option('--erasures <offsets>', 'bytes of the input known to be bad, such as 3,17,512-519', spans)
    .option('--json', 'report as JSON')
    .action(async (action, input, output, options) =>
      (await import('../rs.ts')).rs(action, input, output, options),
    );

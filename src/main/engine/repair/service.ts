import { InputError } from '../../../../kernels/base/errors.ts';
import { withWorkspace } from '../../../../kernels/base/workspace.ts';
import { replacementsFor } from '../../../../kernels/faults.ts';
import { BLOCK_LOST, RS_255_239 } from '../../../../kernels/repair/blocks.ts';
import { encodeBytes } from '../../../../kernels/repair/bytes.ts';
import { explainBlock } from '../../../../kernels/repair/explain.ts';
import { REPAIR_LAB, repairCalls } from '../../../protocol/repair-lab.ts';
import { counterData, damage, togglesByBlock } from '../labs/repair/input.ts';
import { defineService } from '../service.ts';
import { checkJob, codeFile } from './file-codec.ts';
import { sendPicture } from './picture.ts';
import { Spool } from './spool.ts';

export default defineService(repairCalls, ({ gpu, transfers }, { closed }) => {
  let result: Spool | undefined;
  let uploads = 0;

  function forget(): void {
    void result?.release();
    result = undefined;
    uploads++;
  }
  closed.addEventListener('abort', forget);

  return {
    explainBlock: ({ block, toggles }) =>
      withWorkspace(gpu, {}, async (space) => {
        const sent = await encodeBytes(space, RS_255_239, counterData(block));
        const received = sent.slice();
        damage(received, togglesByBlock(toggles).get(block));
        const { status, ...working } = await explainBlock(space, RS_255_239, received);
        return { block, sent, received, repairable: status !== BLOCK_LOST, ...working };
      }),

    sendPicture: ({ noise, fault }) => sendPicture(gpu, noise, replacementsFor([fault])),

    codeFile(job) {
      checkJob(job);
      forget();
      const upload = uploads;
      return transfers.expect(REPAIR_LAB.fileBytes, async (body) => {
        const { report, output } = codeFile(gpu, job, body);
        const spool = await Spool.of(output);
        // An upload that a later one has overtaken must not be saved under the later one's name.
        if (upload === uploads) result = spool;
        else await spool.release();
        return report;
      });
    },

    saveCodedFile(name) {
      const spool = result;
      if (!spool) throw new InputError('There is no result to save. Open the file again.');
      return transfers.offer(name, 'application/octet-stream', () => spool.read());
    },
  };
});

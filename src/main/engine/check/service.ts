import { checkCalls, type CheckEvents } from '../../../protocol/check.ts';
import { nextDifference, readPage, tableCsv } from '../checker/table.ts';
import { coalesce } from '../coalesce.ts';
import { defineService } from '../service.ts';
import { caseWatcher } from './watch.ts';

export default defineService<typeof checkCalls, CheckEvents>(
  checkCalls,
  ({ gpu, transfers }, { page, closed }) => {
    const changed = coalesce(() => page.caseState(caseWatcher.state));
    const opened = () => void page.caseOpened({ justNow: true });
    caseWatcher.on('changed', changed).on('opened', opened);
    closed.addEventListener('abort', () => caseWatcher.off('changed', changed).off('opened', opened));
    changed();
    if (caseWatcher.state) void page.caseOpened({ justNow: false });

    return {
      checkAgain: () => void caseWatcher.check(),
      casePage: ({ run, table, first, count }) => readPage(gpu, caseWatcher.table(run, table), first, count),
      caseDifference: ({ run, table, from }) => nextDifference(gpu, caseWatcher.table(run, table), from),
      exportCaseTable({ run, table: index }) {
        const table = caseWatcher.table(run, index);
        return transfers.offer(`${table.name}.csv`, 'text/csv', () => tableCsv(gpu, table));
      },
    };
  },
);

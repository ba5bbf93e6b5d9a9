import { repairCalls } from '../../../protocol/repair-lab.ts';
import { api } from '../../connection/connection.svelte.ts';

export const repairApi = api(repairCalls);

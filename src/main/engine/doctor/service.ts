import { doctorCalls, type DoctorReport } from '../../../protocol/doctor.ts';
import { defineService } from '../service.ts';
import { doctor } from './doctor.ts';

/** Requests that come while it runs share its answer. */
let running: Promise<DoctorReport> | undefined;

export default defineService(doctorCalls, ({ gpu }) => ({
  doctor: () => (running ??= doctor(gpu).finally(() => (running = undefined))),
}));

export { simulate, Simulation, type Report } from './batch/simulate.ts';
export type { Batch } from './batch/batch.ts';
export type { RunFault } from './batch/play.ts';

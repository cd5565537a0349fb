export type { Score, Voice } from './music/score.ts';
export { synthesize } from './music/synthesize.ts';

export { readSheet } from './read.ts';
export type { Sheet } from './sheet.ts';

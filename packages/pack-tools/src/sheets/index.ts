export { readSheet } from './read.ts';
export type { Sheet } from './sheet.ts';
export { exportNumbers } from './export.ts';
export { importNumbers } from './import.ts';
export { suggestSheetEntry } from './suggest.ts';

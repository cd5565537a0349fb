// What `game balance` prints.
export { auditReport } from './audit.ts';
export { damageReport } from './damage.ts';
export { enemyReport, statsReport } from './growth.ts';
export { lootReport } from './loot.ts';
export { oddsReport } from './odds.ts';
export type { FormulaReport, FormulaTable } from './report.ts';

export { auditSheet } from './audit.ts';
export type { Audit, AuditOptions, Difference } from './findings.ts';
export { headingOf, knownColumns } from './headings.ts';
export { isBlank, isFigure, marksIn, numberIn, type DecimalMark } from './cells.ts';

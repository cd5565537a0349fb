export { auditSheet } from './audit.ts';
export type { Audit, AuditOptions, Difference } from './audit.ts';
export { knownColumns } from './headings.ts';

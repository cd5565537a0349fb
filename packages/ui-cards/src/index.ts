export { advance } from './table/staging.ts';

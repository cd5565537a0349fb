export { advance } from './table/staging.ts';
export { KIT } from './SaluScreen.tsx';

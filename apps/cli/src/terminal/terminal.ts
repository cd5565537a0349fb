export { Cli as Terminal } from '../cli.ts';
export type { Colors } from '@game/terminal';

import type { Format1 } from '@game/kernel/engine';

/** What packs of format 1 named otherwise. */
export const FORMAT_1 = {
  renames: [{ from: 'to', to: 'target', types: ['damage', 'slow', 'push'] }],
  otherLists: ['spawns', 'abilities'],
} as const satisfies Format1;

// Tells apart copies of a card by what packs keep on them.
import type { BattleState } from './state.ts';

/** The same text for two cards with the same variables and grants. */
export function keptOn({ runtime }: BattleState, uid: number): string {
  if (!runtime) return '';
  const grants = runtime.grants.filter(({ kind, key }) => kind === 'card' && key === uid);
  return JSON.stringify([
    runtime.store.owners.get(`card ${uid}`),
    grants.map(({ rules, left, scope }) => [rules.key, left, { ...scope, this: undefined }]),
  ]);
}

// Tells apart copies of a card by what packs keep on them.
import type { BattleState } from './state.ts';

/** The same text for two cards with the same variables and grants. */
export function keptOn({ runtime }: BattleState, uid: number): string {
  if (!runtime || runtime.store.owners.size + runtime.grants.length === 0) return '';
  const grants = runtime.grants.filter(({ kind, key }) => kind === 'card' && key === uid);
  const entries = runtime.store.owners.get(`card ${uid}`);
  if (!entries && grants.length === 0) return '';
  return JSON.stringify([
    entries,
    grants.map(({ rules, left, scope }) => [rules.key, left, { ...scope, this: undefined }]),
  ]);
}

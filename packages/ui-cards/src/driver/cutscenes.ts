import type { Content, EnemyId, RunEvent, RunView } from '@game/battle-engine';

export type RunCutscene =
  { readonly kind: 'entrance' | 'fall'; readonly boss: EnemyId } | { readonly kind: 'finale' };

/** The scenes that an action's events call for, in order. `view` is the run after them. */
export function cutscenesOf(
  events: readonly RunEvent[],
  { battles, outcome, stage }: RunView,
  content: Content,
): RunCutscene[] {
  const bossAmong = (enemies: readonly EnemyId[]): EnemyId | undefined =>
    enemies.find((id) => content.enemies.get(id).tier === 'boss');
  const fought = events.some(({ type }) => type === 'battleEnded') ? battles.at(-1) : undefined;
  const fallen = fought?.won && bossAmong(fought.enemies);
  const began = events.findLast((event) => event.type === 'fightBegan');
  const met = began && stage === 'battle' && bossAmong(began.enemies);
  return [
    ...(fallen ? [{ kind: 'fall', boss: fallen } as const] : []),
    ...(met ? [{ kind: 'entrance', boss: met } as const] : []),
    ...(outcome === 'victory' ? [{ kind: 'finale' } as const] : []),
  ];
}

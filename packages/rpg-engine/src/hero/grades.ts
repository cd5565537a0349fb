import type { EnemyDefinition } from '../content/definitions.ts';
import type { SagaState } from '../saga/state.ts';
import { rankOf, sealsOf } from './codex.ts';
import { refreshHero } from './stats.ts';

export function recordGrade(state: SagaState, enemy: EnemyDefinition, grade: string): void {
  const { progress } = state;
  if (rankOf(state, grade) <= rankOf(state, progress.codex[enemy.id])) return;
  const region = state.layout.regionOf(enemy.level);
  const before = sealsOf(state, region);
  progress.codex = { ...progress.codex, [enemy.id]: grade };
  if (sealsOf(state, region) === before) return;
  refreshHero(state);
  state.emit?.({ type: 'codexFilled', realm: region.definition.id });
}

// Which skills a bot keeps prepared.
import { memo, weakMemo } from '@game/kernel/engine';
import type { EnemyDefinition, SkillDefinition } from '../content/definitions.ts';
import type { WorldLayout } from '../content/world-layout.ts';
import { knownSkills } from '../hero/growth.ts';
import type { SagaAction } from '../saga/actions.ts';
import type { SagaState } from '../saga/state.ts';
import { bestSkills } from './appraisal.ts';

const loadouts = weakMemo((_layout: WorldLayout) => new Map<string, readonly string[]>());
const latestLoadouts = memo(
  (_tag: string | undefined) => new WeakMap<readonly SkillDefinition[], readonly string[]>(),
);

function loadoutFor(
  state: SagaState,
  known: readonly SkillDefinition[],
  tag?: string,
): readonly string[] {
  const { level } = state.progress;
  const remembered = loadouts(state.layout);
  const { id, lastLevel, enemies } = state.region;
  const key = `${id} ${tag} ${level === lastLevel} ${known.map((skill) => skill.id).join()}`;
  // At the last level, what is left to beat is of that level too.
  const final = (enemy: EnemyDefinition): boolean => level === lastLevel && enemy.level === level;
  const loadout =
    remembered.get(key) ??
    bestSkills(state, known, enemies.some(final) ? enemies.filter(final) : enemies, tag).map(
      (skill) => skill.id,
    );
  remembered.set(key, loadout);
  return loadout;
}

export function changeSkills(state: SagaState, tag?: string): SagaAction | undefined {
  const { prepared } = state.progress;
  // The list is a new one at each level, and for each skill that is taught.
  const known = knownSkills(state);
  let wanted = latestLoadouts(tag).get(known);
  if (!wanted) {
    const added = state.progress.added?.skills ?? [];
    const slotted = known.filter(({ id }) => !added.includes(id));
    latestLoadouts(tag).set(known, (wanted = [...loadoutFor(state, slotted, tag), ...added]));
  }
  const spare = prepared.find((id) => !wanted.includes(id));
  if (spare) return { type: 'shelve', skill: spare };
  const missing = wanted.find((id) => !prepared.includes(id));
  return missing === undefined ? undefined : { type: 'prepare', skill: missing };
}

// Skills that cash in the stacks of a status, and those that give them.
import { weakMemo } from '@game/kernel/engine';
import type { SkillDefinition, StatusDefinition } from '../content/definitions.ts';
import { effectsIn } from '../content/walk.ts';
import { statusCounted } from './rating.ts';

interface Counted {
  readonly status: StatusDefinition;
  readonly isOnTarget: boolean;
}

/** The status that a skill's damage grows with. */
export const countedBy = weakMemo(({ effects }: SkillDefinition): { counted?: Counted } => {
  for (const { type, ratio, hits } of effectsIn(effects))
    for (const figure of type === 'damage' ? [ratio, hits] : []) {
      const status = statusCounted(figure);
      const { value } = (figure ?? {}) as { value?: { params: { of?: string } } };
      if (status) return { counted: { status, isOnTarget: value?.params.of === 'target' } };
    }
  return {};
});

const givenBy = weakMemo(
  ({ effects }: SkillDefinition) =>
    new Set(effectsIn(effects).flatMap(({ type, status }) => (type === 'status' ? [status] : []))),
);

export function setsUp(first: SkillDefinition, second: SkillDefinition): boolean {
  const { counted } = countedBy(second);
  return counted !== undefined && givenBy(first).has(counted.status);
}

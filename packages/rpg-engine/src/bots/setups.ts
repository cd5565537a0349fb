// Skills that cash in the stacks of a status, and those that give them.
import { weakMemo } from '@game/kernel/engine';
import { skillsOf } from '../battle/move-rules.ts';
import type { Content, SkillDefinition, StatusDefinition } from '../content/definitions.ts';
import { effectsIn } from '../content/walk.ts';
import type { SagaState } from '../saga/state.ts';
import { rate, statusCounted, USUAL_STACKS } from './rating.ts';

export interface Counted {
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

const givenBy = weakMemo(({ effects }: SkillDefinition) => {
  const given = effectsIn(effects).filter(({ type }) => type === 'status');
  return new Map(
    given.map(({ status, stacks }) => [status, typeof stacks === 'number' ? stacks : 1]),
  );
});

/** The stacks that one use of a skill gives another to cash in. */
export function stacksFor(cash: SkillDefinition, setUp: SkillDefinition): number {
  return givenBy(setUp).get(countedBy(cash).counted?.status) ?? 0;
}

export interface Cashable extends Counted {
  /** What a stack adds to the skill that cashes it in, in plain attacks. */
  readonly perStack: number;
}

/** Not every stack lives to be cashed in. */
const CASHED_SHARE = 0.7;

const cashableBy = weakMemo(({ skills }: Content) =>
  weakMemo((ids: readonly string[]): Cashable[] => {
    const best = new Map<StatusDefinition, Cashable>();
    for (const skill of ids.map((id) => skills.get(id))) {
      const { counted } = countedBy(skill);
      if (!counted) continue;
      const usual = Math.min(USUAL_STACKS, counted.status.maxStacks);
      const perStack = (CASHED_SHARE * rate(skill.effects).cashed) / usual;
      if (perStack > (best.get(counted.status)?.perStack ?? 0))
        best.set(counted.status, { ...counted, perStack });
    }
    return [...best.values()];
  }),
);

/** The statuses whose stacks the hero's skills can cash in. */
export function cashableIn(state: SagaState): readonly Cashable[] {
  return cashableBy(state.content)(skillsOf(state, state.hero));
}

const spentBy = weakMemo(
  ({ effects }: SkillDefinition) =>
    new Set(
      effectsIn(effects).flatMap(({ type, status }) => (type === 'removeStatus' ? [status] : [])),
    ),
);

/** The stacks of a status that a skill leaves, of so many. */
export function stacksAfter(
  skill: SkillDefinition,
  status: StatusDefinition,
  held: number,
): number {
  if (spentBy(skill).has(status)) return 0;
  return Math.min(status.maxStacks, held + (givenBy(skill).get(status) ?? 0));
}

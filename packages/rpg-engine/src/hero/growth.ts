import { cap, NONE, weakMemo } from '@game/kernel/engine';
import type { Content, PassiveDefinition, SkillDefinition } from '../content/definitions.ts';
import { TRIGGERS } from '../effects/triggers.ts';
import type { Progress } from '../saga/progress.ts';
import type { SagaState } from '../saga/state.ts';
import { freeSkillSlots, isRemoved } from './pieces.ts';
import { refreshHero, refill } from './stats.ts';

export function knows(
  progress: Pick<Progress, 'level' | 'taught' | 'removed'>,
  { id, level = Infinity }: SkillDefinition,
): boolean {
  return (
    (level <= progress.level && !isRemoved(progress, 'skills', id)) || progress.taught.includes(id)
  );
}

const byLevel = weakMemo(({ skills }: Content) =>
  skills.all
    .filter(({ level }) => level !== undefined)
    .sort((a, b) => (a.level ?? 0) - (b.level ?? 0)),
);

const knownByLevel = weakMemo((_taught: Progress['taught']): SkillDefinition[][] => []);

/** In the order that they come with levels, and then those that were taught. */
export function knownSkills({ content, progress }: SagaState): readonly SkillDefinition[] {
  return (knownByLevel(progress.taught)[progress.level] ??= [
    ...new Set([
      ...byLevel(content).filter((skill) => knows(progress, skill)),
      ...progress.taught.map((id) => content.skills.get(id)),
    ]),
  ]);
}

function learnt(state: SagaState, skill: SkillDefinition): void {
  const { progress } = state;
  const { prepared } = progress;
  if (freeSkillSlots(state) > 0 && !prepared.includes(skill.id))
    progress.prepared = [...progress.prepared, skill.id];
  state.emit?.({ type: 'skillLearnt', skill: skill.id });
}

export function teach(state: SagaState, skill: SkillDefinition): void {
  if (knows(state.progress, skill) || isRemoved(state.progress, 'skills', skill.id)) return;
  state.progress.taught = [...state.progress.taught, skill.id];
  learnt(state, skill);
}

export function awaken(state: SagaState, passive: PassiveDefinition): void {
  const { progress } = state;
  if (progress.talents.includes(passive.id)) return;
  progress.talents = [...progress.talents, passive.id];
  refreshHero(state);
  state.emit?.({ type: 'awakened', passive: passive.id });
}

/** Goes up one level, which also refills HP and MP. */
export function levelUp(state: SagaState): void {
  const { progress } = state;
  progress.level++;
  progress.stuckFor = 0;
  refreshHero(state);
  refill(state);
  state.emit?.({ type: 'levelGained', level: progress.level });
  state.fire(TRIGGERS.levelGained, state.hero.slot, NONE, progress.level);
  for (const skill of knownSkills(state))
    if (skill.level === progress.level && !progress.taught.includes(skill.id)) learnt(state, skill);
}

/** The part of so much experience that comes before the level cap. */
export function expKept({ progress, balance, region }: SagaState, amount: number): number {
  let room = -progress.exp;
  for (let level = progress.level; level < region.lastLevel && room < amount; level++)
    room += balance.expToNextLevel(level);
  return Math.max(0, Math.min(amount, room));
}

/** A realm's last level is a cap, where experience counts for nothing. */
export function gainExp(state: SagaState, amount: number): void {
  const { progress, balance } = state;
  const { lastLevel } = state.region;
  progress.exp = cap(progress.exp + amount);
  while (progress.level < lastLevel && progress.exp >= balance.expToNextLevel(progress.level)) {
    progress.exp -= balance.expToNextLevel(progress.level);
    levelUp(state);
  }
  if (progress.level === lastLevel) progress.exp = 0;
}

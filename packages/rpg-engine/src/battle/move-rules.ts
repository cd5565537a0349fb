// What a move is, whether a fighter may make it, and at whom.
import { holds, NONE, unpaidCost, weakMemo } from '@game/kernel/engine';
import type { Content, ItemDefinition, SkillDefinition } from '../content/definitions.ts';
import { STATS } from '../content/fields.ts';
import type { Stage } from '../effects/contract.ts';
import type { SagaState } from '../saga/state.ts';
import { ATTACK, HERO, type Fighter, type Move } from './fighter.ts';
import { modified, statContextOf, type StatContext } from './stats.ts';

export type Aim = SkillDefinition['aim'];

/** What expressions know a move by: a skill's ID, or its kind and then any ID. */
export function keyOfMove(fighter: Fighter, { kind, id }: Move): string {
  if (kind === 'skill') return id as string;
  const named = kind === 'attack' ? fighter.plainAttack?.id : id;
  return named === undefined ? kind : `${kind} ${named}`;
}

/** Nothing, for a key that is of no move. An attack's `id` is the skill that stands in for it. */
export function moveOfKey({ skills, items }: Content, key: string): Move | undefined {
  if (skills.find(key)) return { kind: 'skill', id: key };
  const [kind, id] = key.split(' ');
  if (kind === 'use') return items.find(id ?? '') && { kind, id };
  if (kind === 'attack') return id === undefined ? ATTACK : skills.find(id) && { kind, id };
  return kind === 'defend' || kind === 'flee' || kind === 'wait' ? { kind } : undefined;
}

/** The skill whose effects a move has. */
export function skillOf(
  { content }: SagaState,
  fighter: Fighter,
  { kind, id }: Move,
): SkillDefinition | undefined {
  if (kind === 'attack') return fighter.plainAttack;
  return kind === 'skill' ? content.skills.get(id as string) : undefined;
}

export function itemOf({ content }: SagaState, { kind, id }: Move): ItemDefinition | undefined {
  return kind === 'use' ? content.items.get(id as string) : undefined;
}

export function aimOf(state: SagaState, move: Move): Aim {
  if (move.kind === 'skill') return state.content.skills.get(move.id as string).aim;
  return itemOf(state, move)?.aim ?? 'foe';
}

export function contextOfMove(
  state: SagaState,
  fighter: Fighter,
  move: Move,
  target?: Fighter,
  isExtra = false,
): StatContext {
  const element = skillOf(state, fighter, move)?.element ?? state.layout.plainElement;
  const details = state.runtime && { move: keyOfMove(fighter, move), isExtra: Number(isExtra) };
  return statContextOf(state, element, target, details);
}

/** Those that a move can be aimed at. */
export function candidatesFor(state: SagaState, fighter: Fighter, aim: Aim): Fighter[] {
  if (aim === 'foe') return state.foesOf(fighter);
  if (aim === 'ally') return state.sideOf(fighter);
  if (aim === 'anyone') return [...state.foesOf(fighter), ...state.sideOf(fighter)];
  return state.fighters.filter((each) => each.fallen && !each.gone && !each.opposes(fighter));
}

/** The foe that it has picked while that stands, or else the first that does. Allies follow the hero's pick. */
export function foeOf(state: SagaState, fighter: Fighter): Fighter | undefined {
  const picked = fighter.aim ?? (fighter.enemy ? HERO : (state.battle?.target ?? NONE));
  // An index below 0 would take V8's slow path.
  const chosen = picked === NONE ? undefined : state.fighters[picked];
  if (chosen && chosen.hp > 0 && chosen.opposes(fighter)) return chosen;
  return fighter.enemy ? state.hero : state.fighters.find(({ enemy, hp }) => enemy && hp > 0);
}

export function targetOf(state: SagaState, fighter: Fighter, move: Move): Fighter | undefined {
  const aim = aimOf(state, move);
  if (aim === 'foe') return foeOf(state, fighter);
  const picked = fighter.slot === HERO ? state.battle?.target : fighter.aim;
  const all = candidatesFor(state, fighter, aim);
  const chosen = all.find(({ slot }) => slot === picked);
  if (chosen || aim !== 'ally') return chosen ?? all[0];
  return all.toSorted((a, b) => a.hp / a.maxHp - b.hp / b.maxHp)[0];
}

export function stageOfSkill(
  state: SagaState,
  fighter: Fighter,
  skill: SkillDefinition,
  target?: Fighter,
): Stage {
  const { other, subject, amount } = statContextOf(state, skill.element, target);
  return state.stageAt({ source: skill, self: fighter.slot, other, subject, amount });
}

export function isBarred(state: SagaState, fighter: Fighter, move: Move, isExtra = false): boolean {
  if (move.kind === 'wait' || !state.usage.has(STATS.usable)) return false;
  return (
    modified(
      state,
      fighter,
      STATS.usable,
      1,
      contextOfMove(state, fighter, move, undefined, isExtra),
    ) < 1
  );
}

/** Why a fighter cannot make a move as its own, MP aside. */
export function obstacleTo(
  state: SagaState,
  fighter: Fighter,
  move: Move,
  aimedAt?: Fighter,
): 'barred' | 'coolingDown' | 'cannotPay' | 'badTarget' | 'notOwned' | undefined {
  if (isBarred(state, fighter, move)) return 'barred';
  if (move.kind !== 'skill' && move.kind !== 'use') return undefined;
  const id = move.id as string;
  if (move.kind === 'use' && !state.progress.items[id]) return 'notOwned';
  if (move.kind === 'skill' && fighter.readyAt.get(id) > (state.battle?.round ?? 0))
    return 'coolingDown';
  if (aimOf(state, move) === 'fallenAlly' && !targetOf(state, fighter, move)) return 'badTarget';
  const skill = skillOf(state, fighter, move);
  if (!skill || skill.when.length + skill.costs.length === 0) return undefined;
  const stage = stageOfSkill(state, fighter, skill, aimedAt ?? targetOf(state, fighter, move));
  if (!holds(skill.when, stage)) return 'barred';
  return unpaidCost(skill.costs, stage) && 'cannotPay';
}

/** What a planned move comes to as things stand: itself, a plain attack, or nothing. */
export function possibleMove(state: SagaState, fighter: Fighter, move: Move): Move | undefined {
  if (!obstacleTo(state, fighter, move)) return move;
  return isBarred(state, fighter, ATTACK) ? undefined : ATTACK;
}

const withLent = weakMemo((lent: readonly SkillDefinition[]) =>
  weakMemo((own: readonly string[]): readonly string[] => [
    ...new Set([...own, ...lent.map(({ id }) => id)]),
  ]),
);

/** The IDs of the skills that a fighter has in battle. */
export function skillsOf({ progress }: SagaState, fighter: Fighter): readonly string[] {
  const { lentSkills, level } = fighter;
  const own = (fighter.enemy ?? fighter.ally)?.skills
    .filter((option) => option.level <= level)
    .map(({ skill }) => skill.id);
  if (!own && lentSkills.length === 0) return progress.prepared;
  return withLent(lentSkills)(own ?? progress.prepared);
}

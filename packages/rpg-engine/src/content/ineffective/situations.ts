// Where content runs, and what is possible there.
import type { Amount, Condition } from '@game/kernel/engine';
import type { Stage, Targets } from '../../effects/contract.ts';
import type { TRIGGERS } from '../../effects/triggers.ts';
import { isBuiltInValue } from '../../effects/values.ts';
import type { StatusDefinition, Term } from '../definitions.ts';
import { MOST_ALLIES, MOST_ENEMIES, NO_ELEMENT, type StatName } from '../fields.ts';

export const SIDES = ['hero', 'enemy'] as const;

export type Side = (typeof SIDES)[number];

export interface Situation {
  readonly side: Side;
  /** `planning` is the part of a round before any move is picked. With `any`, it is not known. */
  readonly phase: 'world' | 'opening' | 'planning' | 'round' | 'victory' | 'any';
  readonly target: 'foe' | 'anyone' | 'fallen' | 'none';
  /** Whether an element is in question. */
  readonly element: boolean;
  /** Whether the packs have allies or make fighters act, so that less is known of each side. */
  readonly loose?: boolean;
}

/** Without `only`, it is open to both sides. */
export type Timing = Omit<Situation, 'side'> & { readonly only?: Side };

const IN_ROUND: Timing = { phase: 'round', target: 'foe', element: false };
const UNAIMED: Timing = { ...IN_ROUND, target: 'none' };

export const WITH_SKILL: Timing = { ...IN_ROUND, element: true };
export const WITH_POTION = IN_ROUND;
export const PLANNING: Timing = { ...IN_ROUND, phase: 'planning' };
export const OUTSIDE_BATTLE: Timing = { ...UNAIMED, phase: 'world' };

/** For the triggers and stats that the tables leave out, and for rules about others. */
export const ANY_TIME: Timing = { phase: 'any', target: 'anyone', element: true };

const FOR_HERO: Timing = { ...ANY_TIME, only: 'hero' };

export const TRIGGER_TIMINGS: Partial<Record<keyof typeof TRIGGERS, Timing>> = {
  battleStart: { ...IN_ROUND, phase: 'opening' },
  roundStart: PLANNING,
  roundEnd: IN_ROUND,
  skillUsed: WITH_SKILL,
  defended: { ...IN_ROUND, only: 'hero' },
  hitDealt: WITH_SKILL,
  critDealt: WITH_SKILL,
  hitTaken: WITH_SKILL,
  kill: { ...IN_ROUND, target: 'fallen', only: 'hero' },
  falling: { ...IN_ROUND, target: 'anyone' },
  allyFell: { ...IN_ROUND, target: 'anyone', only: 'enemy' },
  victory: { ...UNAIMED, phase: 'victory', only: 'hero' },
  explored: FOR_HERO,
  encountered: FOR_HERO,
  rested: FOR_HERO,
  levelGained: FOR_HERO,
  equipped: FOR_HERO,
  unequipped: FOR_HERO,
};

export const STAT_TIMINGS: Partial<Record<StatName, Timing>> = {
  maxMp: FOR_HERO,
  luck: FOR_HERO,
  fleeChance: FOR_HERO,
  goldGained: FOR_HERO,
  expGained: FOR_HERO,
  dropRate: FOR_HERO,
  slots: FOR_HERO,
  wearable: FOR_HERO,
  removable: FOR_HERO,
  price: FOR_HERO,
  damageDealt: WITH_SKILL,
  damageTaken: WITH_SKILL,
  defense: WITH_SKILL,
  critRate: WITH_SKILL,
  critDamage: WITH_SKILL,
  dodge: WITH_SKILL,
  speed: UNAIMED,
  healing: UNAIMED,
  skillCost: { ...UNAIMED, element: true, only: 'hero' },
};

export function isFighting({ phase }: Situation): boolean {
  return phase !== 'world' && phase !== 'victory';
}

const NEEDS_BATTLE = [isFighting, 'no battle is under way'] as const;

/** The built-in effects that work only in some situations, each with what is wrong in the others. */
export const EFFECT_NEEDS: Readonly<
  Record<string, readonly [works: (situation: Situation) => boolean, otherwise: string]>
> = {
  damage: NEEDS_BATTLE,
  attune: NEEDS_BATTLE,
  act: NEEDS_BATTLE,
  revive: NEEDS_BATTLE,
  escape: NEEDS_BATTLE,
  cooldown: NEEDS_BATTLE,
  call: [
    (now) => isFighting(now) && now.side === 'hero',
    "only the hero's side calls allies, in battle",
  ],
  status: [({ phase }) => phase !== 'victory', 'all statuses end with the battle'],
  summon: [({ side }) => side === 'enemy', 'only enemies call in helpers'],
  fight: [
    ({ phase }) => phase === 'world' || phase === 'any',
    'it starts a fight only outside battle',
  ],
};

/** The sides that a recipient can be on. None if it stands for nobody. */
export function sidesOf(to: Targets, situation: Situation): readonly Side[] {
  if (typeof to !== 'string') return SIDES;
  const { side, target } = situation;
  const others = SIDES.filter((each) => each !== side);
  if (to === 'foes') return isFighting(situation) ? others : [];
  if (to !== 'target') return [side];
  return target === 'anyone' ? SIDES : target === 'foe' ? others : [];
}

type Value = Condition<Stage>[number]['value'];

/** The most that a built-in value can be. None is below 0. */
function mostOf({ params }: Value, situation: Situation): number {
  const { side, phase, target, element, loose } = situation;
  const ofTarget = params.of === 'target';
  const inRounds = phase !== 'world' && phase !== 'opening';
  const moving = inRounds && phase !== 'planning';
  if (ofTarget && target === 'none') return 0;
  switch (params.value) {
    case 'hpPercent':
      return ofTarget && target === 'fallen' ? 0 : 100;
    case 'hp':
      return ofTarget && target === 'fallen' ? 0 : Infinity;
    case 'maxHp':
    case 'missingHp':
      return Infinity;
    case 'mpPercent':
      return 100;
    case 'round':
      return inRounds ? Infinity : 0;
    case 'every':
      return Number(inRounds);
    case 'foes':
      return isFighting(situation)
        ? side === 'hero'
          ? MOST_ENEMIES
          : loose
            ? 1 + MOST_ALLIES
            : 1
        : 0;
    case 'allies':
      return side === 'enemy' ? MOST_ENEMIES - 1 : loose ? MOST_ALLIES : 0;
    case 'stacks':
      return (params.status as StatusDefinition).maxStacks;
    case 'defending':
      return Number(
        moving &&
          (loose === true || sidesOf(ofTarget ? 'target' : 'self', situation).includes('hero')),
      );
    case 'repeating':
      return Number(moving);
    case 'faster':
      return Number(target !== 'none');
    case 'element':
      return Number(element || (params.is as Term).key === NO_ELEMENT);
    case 'effective':
      return Number(element && target !== 'none');
    default:
      return 1;
  }
}

/** The name of a value whose test can never pass. */
export function neverHolds(condition: Condition<Stage>, situation: Situation): string | undefined {
  const failing = condition.find(
    ({ value, min, max }) => isBuiltInValue(value) && (max < 0 || min > mostOf(value, situation)),
  );
  return failing?.value.params.value as string | undefined;
}

/** Whether an amount that follows a value always comes to 0. Unless it is `signed`, less counts as 0. */
export function isAlwaysZero(
  { value, times, plus }: Amount<Stage>,
  situation: Situation,
  signed: boolean,
): boolean {
  if (!value || !isBuiltInValue(value)) return false;
  const ends = [plus, times === 0 ? plus : plus + times * mostOf(value, situation)];
  return ends.every((end) => end < 1 && (end >= 0 || !signed));
}

// What effects, statuses and passives do, judged by their definitions alone.
import { weakMemo, type Amount, type Modifier } from '@game/kernel/engine';
import type { Effects, PassiveDefinition, StatusDefinition } from '../content/definitions.ts';
import type { Targets } from '../effects/contract.ts';
import { isExpression } from '../effects/figures.ts';
import { recipientsOf, type Statuses } from '../effects/status-effects.ts';
import { IN_POINTS, MP_BAR, STAT_WORTH } from './stat-worth.ts';

const MEASURES = [
  'damage',
  'areaDamage',
  'cashed',
  'healing',
  'utility',
  'mp',
  'others',
  'guesses',
] as const;

export interface Rating {
  /** In plain attacks, on one foe. */
  readonly damage: number;
  /** The part of it that every foe takes. */
  readonly areaDamage: number;
  /** The part of it that comes from the stacks of a status, at their usual number. */
  readonly cashed: number;
  /** A share of max HP. */
  readonly healing: number;
  /** What the rest is worth, in plain attacks. A drawback is below 0. */
  readonly utility: number;
  /** A share of max MP, below 0 for a drain. */
  readonly mp: number;
  /** Effects other than hits and heals, which may go on working for rounds. */
  readonly others: number;
  /** Effects whose size had to be guessed. */
  readonly guesses: number;
}

type Params = Effects['steps'][number]['params'];

/** How often a condition is taken to hold. */
export const CONDITION_HOLDS = 0.3;
/** What a whole bar of HP is worth in a usual fight, in plain attacks. */
export const USUAL_HP_BAR = 16;
/** What a hit, a heal or any other effect is taken to be, when only a battle can work it out. */
const GUESSED_RATIO = 1.3;
const GUESSED_HEALING = 0.2;
const GUESSED_UTILITY = 0.25;
/** Of an effect that matters only now and then, such as a cure. */
const SITUATIONAL_UTILITY = 0.1;
/** What a modifier is taken to change if its size is not known, as a share of its stat. */
const GUESSED_CHANGE = 0.1;
/** The stacks that a hit which grows with them is taken to find. */
export const USUAL_STACKS = 3;
/** The rounds that a status can work for at most, on average, before its fight ends. */
const ROUNDS_LEFT = 2.5;

/** The triggers that come about once a round. The others are taken to come once a fight. */
const FREQUENT: readonly string[] = [
  'roundStart',
  'roundEnd',
  'turnStart',
  'turnEnd',
  'hitDealt',
  'hitTaken',
  'moveMade',
];
const ROUNDS_IN_FIGHT = 6;

/** With any value that it reads taken to be 1. */
const sizeOf = ({ value, times, plus }: Amount): number => plus + (value ? times : 0);
const plainOr = (figure: unknown, guess: number): number =>
  typeof figure === 'number' ? figure : guess;

/** The status whose stacks a figure grows with. */
export function statusCounted(figure: unknown): StatusDefinition | undefined {
  const params = (figure as Partial<Amount> | undefined)?.value?.params;
  return params?.value === 'stacks' ? (params.status as StatusDefinition) : undefined;
}

/** A hit's `ratio` or `hits`, if it is plain or follows a status. */
function withStacks(figure: unknown, stacks: number): number | undefined {
  if (typeof figure === 'number') return figure;
  const { times, plus } = (figure ?? {}) as Amount;
  const status = statusCounted(figure);
  return status && plus + times * Math.min(stacks, status.maxStacks);
}

function modifierWorth({ of, operation, amount, when }: Modifier<never>): number {
  const weight = (STAT_WORTH as Partial<Record<string, number>>)[of.id] ?? 0;
  const size = sizeOf(amount as Amount);
  const added = IN_POINTS.includes(of.id) ? Math.sign(size) * GUESSED_CHANGE : size / 100;
  const change = operation === 'multiply' ? size - 1 : operation === 'add' ? added : 0;
  return weight * change * (when.length > 0 ? CONDITION_HOLDS : 1);
}

const traitWorths = new WeakMap<object, number>();

/** To its holder, in plain attacks a round, which is to say as a share of its strength. */
export function traitWorth(trait: PassiveDefinition | StatusDefinition): number {
  const known = traitWorths.get(trait);
  if (known !== undefined) return known;
  // A status may give itself.
  traitWorths.set(trait, 0);
  let worth = trait.modifiers.reduce((sum, modifier) => sum + modifierWorth(modifier), 0);
  for (const { on, script } of trait.hooks) {
    const { damage, healing, mp, utility } = measure(script);
    const share = script.steps[0]?.when?.length ? CONDITION_HOLDS : 1;
    const times = FREQUENT.includes(on.id) ? 1 : 1 / ROUNDS_IN_FIGHT;
    worth += share * times * (damage + USUAL_HP_BAR * healing + MP_BAR * mp + utility);
  }
  traitWorths.set(trait, worth);
  return worth;
}

/** 1 for the owner's side, and -1 for its foes. */
const sideOf = (target: unknown): number => (target === 'target' || target === 'foes' ? -1 : 1);

function statusUtility(params: Params): number {
  const status = params.status as Statuses;
  if (isExpression(status)) return GUESSED_UTILITY;
  const rounds = ROUNDS_LEFT / (1 + ROUNDS_LEFT / (plainOr(params.rounds, Infinity) + 0.5));
  const stacks = Math.min(status.maxStacks, plainOr(params.stacks, 1));
  const worth = status.stuns ? -1 : traitWorth(status) * stacks * rounds;
  const side = sideOf(recipientsOf(params.target as Targets | undefined, status));
  return (side * worth * plainOr(params.chance, 100 * CONDITION_HOLDS)) / 100;
}

/** The effects within a step, each with the share of uses that it is expected to get. */
function branchesOf(params: Params): (readonly [Effects, number])[] {
  const options = (params.options ?? []) as { effects: Effects }[];
  const shares: Partial<Record<string, number>> = {
    if: CONDITION_HOLDS,
    chance: plainOr(params.percent, 100 * CONDITION_HOLDS) / 100,
    once: CONDITION_HOLDS,
    let: 1,
    roll: 1,
    forEach: 1,
    every: 1 / Number(params.n),
    repeat: Math.max(1, (params.times as Amount | undefined)?.plus ?? 0),
  };
  const share = shares[params.type as string];
  const branches: (readonly [unknown, number])[] =
    share === undefined
      ? options.map(({ effects }) => [effects, 1 / options.length])
      : [
          [params.effects, share],
          [params.otherwise, 1 - share],
        ];
  return branches.filter((entry): entry is readonly [Effects, number] => {
    const [branch] = entry;
    return typeof branch === 'object' && branch !== null && 'steps' in branch;
  });
}

/** An effect that holds no others. */
function rateStep(params: Params): Partial<Rating> {
  const { percent, amount } = params as { percent?: Amount; amount?: Amount };
  const isFormula = amount !== undefined || percent?.value?.params.value === 'expression';
  const share = isFormula ? (percent?.plus ?? 0) / 100 : percent ? sizeOf(percent) / 100 : 0;
  const guesses = Number(isFormula);
  switch (params.type) {
    case 'damage': {
      const { ratio, hits, target, element, skip } = params;
      const { pierce, critRate, drain } = params as Record<'pierce' | 'critRate' | 'drain', number>;
      const damageWith = (stacks: number): number =>
        (withStacks(ratio, stacks) ?? GUESSED_RATIO) *
        (withStacks(hits, stacks) ?? 1) *
        (1 + pierce / 200) *
        (1 + critRate / 200);
      const damage = damageWith(USUAL_STACKS);
      if (target === 'self') return { utility: -damage };
      const isPlain =
        [ratio, hits].every((each) => withStacks(each, 0) !== undefined) && !element && !skip;
      return {
        damage,
        areaDamage: target === 'foes' ? damage : 0,
        cashed: damage - damageWith(0),
        utility: (damage * drain) / 100,
        guesses: Number(!isPlain),
      };
    }
    case 'heal':
      return { healing: share + (isFormula ? GUESSED_HEALING : 0), guesses };
    case 'act':
      return { damage: 1, guesses: 1 };
    case 'loseHp':
      return {
        utility:
          -sideOf(params.target) * (USUAL_HP_BAR * share + (isFormula ? GUESSED_UTILITY : 0)),
        others: 1,
        guesses,
      };
    case 'mp':
      return { mp: share, others: 1, guesses };
    case 'status':
      return { utility: statusUtility(params), others: Number(params.chance !== 0) };
    case 'cleanse':
    case 'dispel':
    case 'removeStatus':
    case 'weather':
      return { utility: SITUATIONAL_UTILITY, others: 1 };
    default:
      return { utility: GUESSED_UTILITY, others: 1, guesses: 1 };
  }
}

function measure(effects: Effects): Rating {
  const rating = {
    damage: 0,
    areaDamage: 0,
    cashed: 0,
    healing: 0,
    utility: 0,
    mp: 0,
    others: 0,
    guesses: 0,
  };
  const add = (part: Partial<Rating>, share: number): void => {
    for (const key of MEASURES) rating[key] += share * (part[key] ?? 0);
  };
  // A hook's first step is its condition.
  for (const { params, kind } of effects.steps) {
    if (!kind) continue;
    const branches = branchesOf(params);
    if (branches.length === 0) add(rateStep(params), 1);
    for (const [branch, share] of branches) add(measure(branch), share);
  }
  return rating;
}

export const rate: (effects: Effects) => Rating = weakMemo(measure);

// What content is worth, judged by its effects alone.
import type { PlayerStats } from '@game/balance';
import { weakMemo, type Amount } from '@game/kernel/engine';
import type { Effects, EnemyDefinition, SkillDefinition, Term } from '../content/definitions.ts';
import type { Saga } from '../saga/game.ts';
import type { GearView } from '../view/world.ts';

interface Rating {
  /** In plain attacks. */
  readonly damage: number;
  /** A share of max HP. */
  readonly healing: number;
  /** Effects of any other kind, which may go on working for rounds. */
  readonly others: number;
}

/** How often a condition is taken to hold. */
const CONDITION_HOLDS = 0.3;

/** What a hit or a heal is taken to be, when only a battle can work it out. */
const FORMULA_RATIO = 1.3;
const FORMULA_HEALING = 0.2;

const plainOr = (figure: unknown, guess: number): number =>
  typeof figure === 'number' ? figure : guess;

function healingIn({ percent, amount }: { percent?: Amount; amount?: Amount }): number {
  const isFormula = amount !== undefined || percent?.value?.params.value === 'expression';
  return (percent?.plus ?? 0) / 100 + (isFormula ? FORMULA_HEALING : 0);
}

/** The effects within a step, each with the share of uses that it is expected to get. */
function branchesOf(params: Effects['steps'][number]['params']): (readonly [Effects, number])[] {
  const options = (params.options ?? []) as { effects: Effects }[];
  const shares: Partial<Record<string, number>> = {
    if: CONDITION_HOLDS,
    chance: CONDITION_HOLDS,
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

export const rate: (effects: Effects) => Rating = weakMemo((effects: Effects) => {
  const rating = { damage: 0, healing: 0, others: 0 };
  for (const { params } of effects.steps) {
    const nested = branchesOf(params);
    if (params.type === 'damage') {
      const { pierce, target } = params as { pierce: number; target: unknown };
      const [ratio, hits] = [plainOr(params.ratio, FORMULA_RATIO), plainOr(params.hits, 1)];
      rating.damage += ratio * hits * (1 + pierce / 200) * (target === 'foes' ? 1.15 : 1);
    } else if (params.type === 'heal') rating.healing += healingIn(params);
    else if (params.type === 'act') rating.damage++;
    else if (nested.length === 0) rating.others++;
    for (const [branch, share] of nested)
      for (const key of ['damage', 'healing', 'others'] as const)
        rating[key] += share * rate(branch)[key];
  }
  return rating;
});

/** Skills that between them have a good answer to each of some enemies. */
export function bestSkills(
  { balance }: Saga,
  known: readonly SkillDefinition[],
  enemies: readonly EnemyDefinition[],
): SkillDefinition[] {
  const against = (skill: SkillDefinition, element: Term): number => {
    const { damage, others } = rate(skill.effects);
    const share = skill.when.length + skill.costs.length > 0 ? CONDITION_HOLDS : 1;
    return (
      share * damage * balance.elementMultiplier(skill.element.key, element.key) +
      0.25 * others -
      skill.cost / 70
    );
  };
  // Cooldowns make the second and third best answers count too.
  const worth = (skills: readonly SkillDefinition[]): number =>
    enemies.reduce((sum, { element }) => {
      const gains = skills.map((skill) => against(skill, element)).sort((a, b) => b - a);
      return gains.reduce((total, gain, rank) => total + gain / (1 + rank * rank), sum);
    }, 0);
  const healer = known
    .filter(({ effects }) => rate(effects).healing > 0)
    .sort((a, b) => rate(b.effects).healing - rate(a.effects).healing);
  const chosen = healer.slice(0, 1);
  while (chosen.length < Math.min(known.length, balance.rules.campaign.skillSlots)) {
    const rest = known
      .filter((skill) => !chosen.includes(skill))
      .map((skill) => ({ skill, worth: worth([...chosen, skill]) }));
    chosen.push(rest.reduce((best, next) => (next.worth > best.worth ? next : best)).skill);
  }
  return chosen;
}

const STAT_WORTH: PlayerStats = { attack: 1, maxHp: 0.8, defense: 0.6, maxMp: 0.3, speed: 0.25 };
const PERK_WORTH = 0.04;

/** As a share of the hero's whole strength. */
export function gearWorth(
  { content }: Saga,
  gear: GearView | undefined,
  bare: PlayerStats,
): number {
  if (!gear) return 0;
  let worth = content.equipment.get(gear.equipment).perk ? PERK_WORTH : 0;
  for (const [stat, amount] of Object.entries(gear.stats) as [keyof PlayerStats, number][])
    worth += (STAT_WORTH[stat] * amount) / Math.max(1, bare[stat]);
  return worth;
}

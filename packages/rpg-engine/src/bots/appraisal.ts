// What skills and equipment are worth to the hero.
import type { PlayerStats } from '@game/balance';
import { weakMemo } from '@game/kernel/engine';
import type {
  EnemyDefinition,
  PassiveDefinition,
  SkillDefinition,
  Term,
} from '../content/definitions.ts';
import { gearStats } from '../hero/stats.ts';
import type { Gear } from '../saga/progress.ts';
import type { SagaState } from '../saga/state.ts';
import { bestOf } from './best.ts';
import { CONDITION_HOLDS, rate, traitWorth, USUAL_HP_BAR, USUAL_STACKS } from './rating.ts';
import { stacksFor } from './setups.ts';
import { MP_BAR, STAT_WORTH } from './stat-worth.ts';

/** A skill's cost that is worth a plain attack. */
const COST_OF_AN_ATTACK = 70;
/** The foes that a hit on all of them finds on average, beyond the first. */
const MORE_FOES = 0.15;
/** A drain takes only what is left, and a gain fills only what is lacking. */
const MP_IN_REACH = 0.3;
/** A pair takes two slots, and a short fight may end between its halves. */
const SET_UP_IN_TIME = 0.5;
/** The uses that each round of cooldown takes away. */
const LOST_TO_COOLDOWN = 0.03;

/** In plain attacks, healing aside, beside some other skills. `factor` is its element's. */
function skillWorth(
  skill: SkillDefinition,
  factor: number,
  beside: readonly SkillDefinition[] = [],
): number {
  const { damage: most, cashed, areaDamage, mp, utility } = rate(skill.effects);
  const stacks =
    cashed === 0
      ? 0
      : Math.max(
          0,
          ...beside.map((each) => (SET_UP_IN_TIME * stacksFor(skill, each)) / (1 + each.cooldown)),
        );
  const damage = most - cashed * (1 - stacks / USUAL_STACKS);
  const share = skill.when.length + skill.costs.length > 0 ? CONDITION_HOLDS : 1;
  const landed = (share * Math.min(100, skill.accuracy)) / 100;
  const effect =
    landed * ((damage + MORE_FOES * areaDamage) * factor + MP_IN_REACH * MP_BAR * mp + utility);
  return (effect - skill.cost / COST_OF_AN_ATTACK) / (1 + LOST_TO_COOLDOWN * skill.cooldown);
}

/** The best skill that heals, if it does more than the attack that it replaces. */
function bestHealer(known: readonly SkillDefinition[]): SkillDefinition | undefined {
  const healing = ({ effects }: SkillDefinition): number => Math.min(1, rate(effects).healing);
  const worth = (skill: SkillDefinition): number =>
    USUAL_HP_BAR * healing(skill) + skillWorth(skill, 1);
  return bestOf(
    known.filter((skill) => healing(skill) > 0 && worth(skill) > 1),
    worth,
  );
}

/**
 * Skills that between them have a good answer to each of some enemies. With a tag, they are a healing
 * skill and those that have it, and others only in the slots that are left.
 */
export function bestSkills(
  { balance }: SagaState,
  known: readonly SkillDefinition[],
  enemies: readonly EnemyDefinition[],
  tag?: string,
): SkillDefinition[] {
  const isOwn = ({ tags }: SkillDefinition): boolean => tag === undefined || tags.includes(tag);
  const factorOf = (skill: SkillDefinition, element: Term): number =>
    balance.elementMultiplier(skill.element.key, element.key);
  // Cooldowns make the second and third best answers count too.
  const worth = (skills: readonly SkillDefinition[]): number =>
    enemies.reduce((sum, { element }) => {
      const gains = skills
        .map((skill) => skillWorth(skill, factorOf(skill, element), skills))
        .sort((a, b) => b - a);
      return gains.reduce((total, gain, rank) => total + gain / (1 + rank * rank), sum);
    }, 0);
  const slots = Math.min(known.length, balance.rules.campaign.skillSlots);
  const filled = (start: readonly SkillDefinition[]): SkillDefinition[] => {
    const chosen = [...new Set(start)].slice(0, slots);
    while (chosen.length < slots) {
      const rest = known.filter((skill) => !chosen.includes(skill));
      const own = rest.filter(isOwn);
      const open = own.length > 0 ? own : rest;
      chosen.push(bestOf(open, (skill) => worth([...chosen, skill])) as SkillDefinition);
    }
    return chosen;
  };
  const healer = bestHealer(known);
  const core = healer ? [healer] : [];
  // Neither half of a pair would be picked alone, so each is tried as a whole.
  const pairs = known.filter(isOwn).flatMap((cash) => {
    const givers = known.filter((each) => isOwn(each) && stacksFor(cash, each) > 0);
    // One that is always ready comes first.
    const giver = bestOf(givers, (each) => skillWorth(each, 1) - each.cooldown);
    return giver ? [[giver, cash]] : [];
  });
  const starts = tag !== undefined && pairs.length > 0 ? pairs : [[], ...pairs];
  return bestOf(
    starts.map((pair) => filled([...core, ...pair])),
    worth,
  ) as SkillDefinition[];
}

/** By the hero's level. A piece's stats are one object for each rule set, quality and enhancement. */
const knownWorths = weakMemo((_stats: Partial<PlayerStats>): number[] => []);

function statsWorth(stats: Partial<PlayerStats>, bare: PlayerStats): number {
  const entries = Object.entries(stats) as [keyof PlayerStats, number][];
  return entries.reduce(
    (sum, [stat, amount]) => sum + (STAT_WORTH[stat] * amount) / Math.max(1, bare[stat]),
    0,
  );
}

/** What most perks are worth, and the rating that earns half of it. */
const USUAL_PERK = 0.035;
const SLIGHT_PERK = 0.01;
/** What another skill, or another plain attack, is rated at. */
const LENT_MOVE = 0.05;
/** The weight of a perk's own rating. */
const TRUST = 0.15;

/** A rating only guesses how often a perk works, so it is drawn towards the usual worth. It keeps its sign and order. */
function perkWorth(perk: PassiveDefinition): number {
  const rating = traitWorth(perk) + LENT_MOVE * (perk.skills.length + (perk.attack ? 1 : 0));
  return TRUST * rating + (USUAL_PERK * rating) / (Math.abs(rating) + SLIGHT_PERK);
}

/** As a share of the hero's whole strength. */
export function gearWorth(state: SagaState, gear: Gear): number {
  const { level } = state.progress;
  const { perk, tempers } = state.content.equipment.get(gear.equipment);
  const stats = gearStats(state, gear);
  let worth = (knownWorths(stats)[level] ??= statsWorth(stats, state.balance.playerStats(level)));
  for (const temper of tempers) if (temper.plus <= gear.plus) worth += perkWorth(temper.perk);
  return perk ? worth + perkWorth(perk) : worth;
}

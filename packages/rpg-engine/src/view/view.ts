import type { PlayerStats } from '@game/balance';
import type { Badge, Outcome, Text } from '@game/kernel';
import { streakBonus } from '../battle/aftermath.ts';
import { HERO, type Fighter, type Move } from '../battle/fighter.ts';
import { possibleMove, skillsOf, targetOf } from '../battle/move-rules.ts';
import { fleeChance } from '../battle/moves.ts';
import { costOf, statOf } from '../battle/stats.ts';
import { roundsLeft } from '../battle/statuses.ts';
import { skyOf } from '../content/calendar.ts';
import { STATS } from '../content/fields.ts';
import { isChoosing } from '../saga/perform.ts';
import type { Place } from '../saga/progress.ts';
import type { Battle, SagaState } from '../saga/state.ts';
import { costOfChoice } from '../world/choices.ts';
import { placeLevel } from '../world/levels.ts';
import { worldOf, type WorldView } from './world.ts';

export interface FighterView {
  /** 0 for the hero. */
  readonly slot: number;
  readonly enemy: string | undefined;
  readonly level: number;
  readonly hp: number;
  readonly maxHp: number;
  readonly attack: number;
  readonly defense: number;
  /** With its statuses. */
  readonly speed: number;
  readonly element: string;
  readonly passives: readonly string[];
  /** `rounds` counts this one too. Without it a status lasts the battle. */
  readonly statuses: readonly {
    readonly id: string;
    readonly stacks: number;
    readonly rounds: number | undefined;
  }[];
  /** What an enemy or an ally will do this round. */
  readonly intent: Move | undefined;
  /** The slot that it will aim at, in a battle with allies. */
  readonly aim?: number;
  readonly ally?: string;
  /** Its variables and grants, if it has any to show. */
  readonly badges?: readonly Badge[];
}

export interface HeroView extends FighterView {
  readonly mp: number;
  readonly stats: PlayerStats;
  readonly exp: number;
  /** None at a realm's last level. */
  readonly expToNextLevel: number | undefined;
  readonly realm: string;
  readonly gold: number;
  readonly stones: number;
  /** The bonus to experience from wins since the last rest, as a fraction. */
  readonly streakBonus: number;
  readonly items: Readonly<Record<string, number>>;
  /** The allies who have been recruited, if any. */
  readonly party?: readonly string[];
  /** The prepared ones, and in battle those that are lent. `wait` is the rounds until one is ready. */
  readonly skills: readonly { readonly id: string; readonly cost: number; readonly wait: number }[];
}

export interface BattleView {
  readonly kind: Battle['kind'];
  readonly round: number;
  /** The fallen too, so that places stay as they are; but not fallen helpers. */
  readonly enemies: readonly FighterView[];
  /** The fallen too, as they can be revived. Left out while there are none. */
  readonly allies?: readonly FighterView[];
  readonly fleeChance: number;
  /** Whether the enemies are so far behind that they give less experience. */
  readonly outgrown: boolean;
}

export interface ChoiceView {
  /** None for an effect's question. */
  readonly adventure: string | undefined;
  readonly options: readonly { readonly label: Text; readonly cost: number }[];
}

export interface SagaView {
  readonly outcome: Outcome;
  readonly difficulty: string;
  readonly hero: HeroView;
  readonly place: Place;
  /** The realm that the place or battle lies in, and the level that its rewards grow with. */
  readonly realm: string;
  readonly placeLevel: number;
  readonly sky: {
    readonly day: number;
    readonly weather: string;
    readonly timeOfDay: string;
    readonly season: string;
  };
  /** Each enemy met, with the best grade against it. */
  readonly codex: Readonly<Record<string, string | null>>;
  readonly battle: BattleView | undefined;
  readonly choice: ChoiceView | undefined;
  /** Left out in battle, where none of it can change. */
  readonly world: WorldView | undefined;
}

const WAIT: Move = { kind: 'wait' };

function fighterOf(state: SagaState, fighter: Fighter): FighterView {
  const { slot, enemy, ally, level, hp, numbers, move } = fighter;
  const intent =
    slot !== HERO && hp > 0 && move ? (possibleMove(state, fighter, move) ?? WAIT) : undefined;
  const view = {
    slot,
    enemy: enemy?.id,
    level,
    hp,
    maxHp: fighter.maxHp,
    attack: statOf(state, fighter, STATS.attack),
    defense: numbers.defense,
    speed: statOf(state, fighter, STATS.speed),
    element: fighter.element.id,
    passives: fighter.traits.held
      .filter(({ trait }) => trait.section === 'passives')
      .map(({ trait }) => trait.id),
    statuses: fighter.statuses.map(({ status, stacks, until }) => ({
      id: status.id,
      stacks,
      rounds: roundsLeft(state, until),
    })),
    intent,
  };
  const badges = state.runtime?.badges('fighter', slot) ?? [];
  const target =
    intent && state.fighters.some((each) => each.ally)
      ? targetOf(state, fighter, intent)
      : undefined;
  return {
    ...view,
    ...(ally && { ally: ally.id }),
    ...(target && { aim: target.slot }),
    ...(badges.length > 0 && { badges }),
  };
}

function heroOf(state: SagaState): HeroView {
  const { progress, hero, region, content, battle } = state;
  const { mp, exp, gold, stones, items, level } = progress;
  const view = Object.assign(fighterOf(state, hero), {
    mp,
    stats: state.stats,
    exp,
    expToNextLevel: level < region.lastLevel ? state.balance.expToNextLevel(level) : undefined,
    realm: region.definition.id,
    gold,
    stones,
    streakBonus: streakBonus(state),
    items,
    skills: (battle ? skillsOf(state, hero) : progress.prepared).map((id) => ({
      id,
      cost: costOf(state, content.skills.get(id)),
      wait: Math.max(0, hero.readyAt.get(id) - (battle?.round ?? 0)),
    })),
  });
  return progress.party ? { ...view, party: progress.party } : view;
}

function battleOf(state: SagaState, { kind, round, level }: Battle): BattleView {
  const shown = state.fighters.filter(
    ({ enemy, summoned, fallen, gone }) => enemy && !gone && !(summoned && fallen),
  );
  const view = {
    kind,
    round,
    enemies: shown.map((fighter) => fighterOf(state, fighter)),
    fleeChance: fleeChance(state),
    outgrown: state.balance.levelGapFactor(state.progress.level, level) < 1,
  };
  const allies = state.fighters.filter(({ ally, gone }) => ally && !gone);
  return allies.length > 0
    ? { ...view, allies: allies.map((ally) => fighterOf(state, ally)) }
    : view;
}

function choiceOf(state: SagaState): ChoiceView {
  const { adventure, prompt = [] } = state.progress;
  if (adventure === undefined || state.machine.waiting)
    return { adventure: undefined, options: prompt.map((label) => ({ label, cost: 0 })) };
  const { choices } = state.content.adventures.get(adventure);
  return {
    adventure,
    options: choices.map((choice) => ({ label: choice.label, cost: costOfChoice(state, choice) })),
  };
}

export function viewOf(state: SagaState): SagaView {
  const { progress, battle } = state;
  const { day, weather, timeOfDay, season } = skyOf(state);
  const level = battle?.level ?? placeLevel(state);
  return {
    outcome: progress.outcome,
    difficulty: state.setup.difficulty,
    hero: heroOf(state),
    place: progress.place,
    realm: state.layout.regionOf(level).definition.id,
    placeLevel: level,
    sky: { day, weather: weather.id, timeOfDay: timeOfDay.id, season: season.id },
    codex: progress.codex,
    battle: battle && battleOf(state, battle),
    choice: isChoosing(state) ? choiceOf(state) : undefined,
    world: battle ? undefined : worldOf(state),
  };
}

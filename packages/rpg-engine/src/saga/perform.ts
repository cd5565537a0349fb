import { isRecord } from '@game/kernel';
import { battleRules } from '../battle/actions.ts';
import { endBattle } from '../battle/aftermath.ts';
import { beginBattle, enemiesOfType, type Foe } from '../battle/encounter.ts';
import { HERO } from '../battle/fighter.ts';
import { fitMaxima } from '../battle/stats.ts';
import { PLAIN_ENEMY } from '../content/fields.ts';
import { TRIGGERS } from '../effects/triggers.ts';
import { meetCompanions } from '../hero/companions.ts';
import { shedGear } from '../hero/equipment.ts';
import { loadoutRules } from '../hero/loadout.ts';
import { noteFirstFoes } from '../lab/metrics.ts';
import { storyRules } from '../narrator/retell.ts';
import { townRules } from '../town/actions.ts';
import { worldRules } from '../world/actions.ts';
import { choiceRules } from '../world/choices.ts';
import { placeLevel } from '../world/levels.ts';
import { towerGuardian } from '../world/places.ts';
import { payOneQuest } from '../world/quests.ts';
import type { ActionRule, RefusalCode, SagaAction } from './actions.ts';
import type { Opponent } from './progress.ts';
import type { SagaState } from './state.ts';

type Rules = ReadonlyMap<string, ActionRule<SagaAction>>;

function rules(...groups: readonly object[]): Rules {
  return new Map(groups.flatMap((group) => Object.entries(group)));
}

const CHOOSING = rules(choiceRules);
const FIGHTING = rules(battleRules);
const ABROAD = rules(worldRules, { use: battleRules.use }, loadoutRules);
const IN_TOWN = rules(townRules, Object.fromEntries(ABROAD));
const AT_ANY_TIME = rules(storyRules);

export function isChoosing({ machine, progress }: SagaState): boolean {
  return machine.waiting !== undefined || progress.adventure !== undefined;
}

function rulesNow(state: SagaState): Rules {
  if (isChoosing(state)) return CHOOSING;
  if (state.battle) return FIGHTING;
  return state.progress.place.at === 'town' ? IN_TOWN : ABROAD;
}

export function legalActions(state: SagaState): SagaAction[] {
  const legal: SagaAction[] = [];
  if (state.progress.outcome !== 'ongoing') return legal;
  for (const [type, rule] of rulesNow(state)) {
    for (const action of rule.candidates?.(state) ?? [{ type } as SagaAction])
      if (typeof rule.plan(state, action) === 'function') legal.push(action);
  }
  return legal;
}

/** Checks an action from anyone. Returns why not, or what carries it out. */
export function plan(state: SagaState, action: SagaAction): RefusalCode | (() => void) {
  if (state.progress.outcome !== 'ongoing') return 'gameOver';
  const type = isRecord(action) ? action.type : '';
  const now = rulesNow(state);
  const rule = now.get(type) ?? AT_ANY_TIME.get(type);
  if (rule) return rule.plan(state, action);
  if (![CHOOSING, FIGHTING, IN_TOWN].some((known) => known.has(type))) return 'unknownAction';
  if (now === CHOOSING) return 'choiceWaiting';
  return now === ABROAD && IN_TOWN.has(type) ? 'notInTown' : 'notNow';
}

function foeOf(state: SagaState, { enemy, type = PLAIN_ENEMY, floor, level }: Opponent): Foe {
  if (floor !== undefined) return towerGuardian(state, floor);
  if (enemy !== undefined) return { enemy: state.content.enemies.get(enemy), level };
  return {
    enemy: state.random('encounters').pick(enemiesOfType(state.layout.regionOf(level), type)),
    level,
  };
}

/** Does the next thing that is due once no effect is left to run, and tells whether there was one. */
function moveOn(state: SagaState): boolean {
  const { battle, progress } = state;
  if (battle) {
    if (!battle.result) return false;
    if (battle.closing) endBattle(state, battle, battle.result);
    else {
      battle.closing = true;
      if (battle.result === 'victory') state.machine.fire(TRIGGERS.victory, HERO);
    }
    return true;
  }
  if (progress.outcome !== 'ongoing') return false;
  const fight = progress.fights[0];
  if (fight) {
    progress.fights = progress.fights.slice(1);
    beginBattle(
      state,
      'skirmish',
      fight.map((opponent) => foeOf(state, opponent)),
    );
    noteFirstFoes(state);
    return true;
  }
  state.versioned.fitToLimits(state);
  meetCompanions(state);
  if (shedGear(state) || payOneQuest(state)) return true;
  const { ambush } = progress;
  if (!ambush) return false;
  progress.ambush = undefined;
  const opponent = { type: ambush.enemyType, level: placeLevel(state) };
  beginBattle(
    state,
    'wild',
    Array.from({ length: ambush.count }, () => foeOf(state, opponent)),
  );
  return true;
}

/** Runs up to the player's next decision. */
export function resolve(state: SagaState): void {
  state.machine.beginAction();
  do state.machine.run();
  while (!state.machine.waiting && moveOn(state));
  fitMaxima(state);
}

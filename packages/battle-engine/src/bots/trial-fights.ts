// Hard fights from all through a run, played by the rollout policy.
import { createRandom } from '@game/kernel';
import { unlessFault } from '@game/kernel/engine';
import { startBattle } from '../battle/flow.ts';
import { prepareState, type PlayerSetup } from '../battle/setup.ts';
import type { ActDefinition, Content, EnemyDefinition, Pool } from '../content/definitions.ts';
import { groupKey, groupsIn } from '../run/encounters.ts';
import type { Budget } from './beam.ts';
import { playTurns } from './rollout-policy.ts';
import { PRIZES } from './rooms.ts';
import { enemyHpOf, type Sandbox } from './sandbox.ts';
import { cardProfiles } from './status-worth.ts';
import { holdingsOf, playerWith, type Holdings } from './trial-decks.ts';

const MOST_TURNS = 20;
/** The HP that each point of enemy HP would still cost, in a fight that was lost or cut short. */
const UNFINISHED = 0.25;

/** The share of trials that are against a boss, and not an elite. */
const BOSSES = 0.4;

export type Group = readonly EnemyDefinition[];

export function groupOf(content: Content, act: ActDefinition, pool: Pool, n: number): Group {
  const groups = groupsIn(content, act, pool).map(({ enemies }) => enemies);
  groups.sort((a, b) => Number(groupKey(a) > groupKey(b)) - Number(groupKey(a) < groupKey(b)));
  return groups[n % groups.length] ?? [];
}

/** The HP that a fight costs. NaN, if content faults in it. */
export function lossIn(
  sandbox: Sandbox,
  player: PlayerSetup,
  group: Group,
  seed: number,
  budget: Budget = { steps: 0 },
): number {
  const enemies = group.map((definition) => ({ definition, hp: undefined, statuses: [] }));
  return unlessFault(() => {
    const state = prepareState(sandbox.content, { player, statuses: [], stacked: false, enemies })(
      seed,
    );
    budget.steps--;
    startBattle(state);
    playTurns(state, cardProfiles(sandbox), MOST_TURNS);
    budget.steps -= state.actions;
    const spent = player.resources.gold - state.resources.gold;
    return player.hp - state.player.hp + enemyHpOf(state) * UNFINISHED + spent * PRIZES.gold;
  }, NaN);
}

export interface TrialFight extends Holdings {
  readonly group: Group;
}

/** The deck and relics are about what a player who gets that far has. Weaker ones would favour quick damage too much. */
export function trialFight(sandbox: Sandbox, trial: number): TrialFight {
  const { content } = sandbox;
  const acts = content.acts.all;
  const random = createRandom(trial, 'fight');
  const index = trial % acts.length;
  const act = acts[index] as ActDefinition;
  const isBoss = random.next() < BOSSES;
  const rows = acts
    .slice(0, index)
    .reduce((sum, { rows }) => sum + rows, act.rows * (isBoss ? 1 : 0.6));
  return {
    group: groupOf(content, act, isBoss ? 'boss' : 'elite', random.between(0, 9999)),
    ...holdingsOf(sandbox, trial, {
      cards: 5 + rows * 0.4,
      oddCards: 1,
      relics: 1 + rows * 0.3,
      oddRelics: 0.3,
      bossRelics: 0.2 + index,
      upgraded: Math.min(0.6, 0.15 + rows * 0.012),
    }),
  };
}

/** With HP to spare, so that few trials are cut short by a death. */
export function lossInTrial(sandbox: Sandbox, fight: TrialFight, trial: number): number {
  const maxHp = sandbox.character?.maxHp ?? sandbox.content.rules.maxHp;
  const hp = Math.ceil(maxHp * 1.4);
  return lossIn(sandbox, playerWith(sandbox, fight, hp, Math.ceil(hp * 1.1)), fight.group, trial);
}

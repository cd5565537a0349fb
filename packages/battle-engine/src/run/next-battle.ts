import { versionedRules } from '../battle/versioned-rules.ts';
import { playerSetupOf, lasting, prepareState } from '../battle/setup.ts';
import type { EnemyDefinition } from '../content/definitions.ts';
import type { RunState } from './progress.ts';
import type { BattleState } from '../battle/state.ts';
import type { EnemySetup } from '../battle/summoning.ts';

/** Moves the player to a new battle state. Statuses gained outside battle wait for the next one. */
export function nextState(
  before: BattleState,
  enemies: readonly EnemySetup[],
  seed: string,
): BattleState {
  const statuses = before.isBetweenBattles
    ? before.player.statuses.map(({ trait, stacks }) => [trait, stacks] as const)
    : [];
  const setup = {
    player: playerSetupOf(before),
    statuses,
    stacked: false,
    enemies,
  };
  const next = prepareState(before.content, setup)(seed, before);
  const { traits } = next.player;
  for (const held of traits.held) {
    const { section } = held.trait;
    const counts =
      section === 'difficulties' ||
      (section === 'statuses' && versionedRules(before.content).keepsGains);
    const earlier = counts && before.player.traits.find(held.trait);
    if (earlier) traits.update(held, held.stacks, lasting(earlier.data));
  }
  return next;
}

export function prepareBattle(run: RunState, enemies: readonly EnemyDefinition[]): void {
  const { progress } = run;
  run.battle = nextState(
    run.battle,
    enemies.map((definition) => ({ definition, hp: undefined, statuses: [] })),
    `${run.chance.seed}/${progress.rooms.length}/${progress.tables++}`,
  );
  run.battle.emit = run.emit;
  run.revealed = true;
}

import { versionedRules } from '../battle/versioned-rules.ts';
import { playerSetupOf, lasting, prepareState } from '../battle/setup.ts';
import type { EnemyDefinition } from '../content/definitions.ts';
import type { RunState } from './progress.ts';

/** Moves the player to a new battle state. Statuses gained outside battle wait for the next one. */
export function prepareBattle(run: RunState, enemies: readonly EnemyDefinition[]): void {
  const before = run.battle;
  const statuses = before.isBetweenBattles
    ? before.player.statuses.map(({ trait, stacks }) => [trait, stacks] as const)
    : [];
  const setup = {
    player: playerSetupOf(before),
    statuses,
    stacked: false,
    enemies: enemies.map((definition) => ({ definition, hp: undefined, statuses: [] })),
  };
  const { progress } = run;
  run.battle = prepareState(
    before.content,
    setup,
  )(`${run.chance.seed}/${progress.rooms.length}/${progress.tables++}`);
  const { traits } = run.battle.player;
  for (const held of traits.held) {
    const { section } = held.trait;
    const counts =
      section === 'difficulties' ||
      (section === 'statuses' && versionedRules(before.content).keepsGains);
    const earlier = counts && before.player.traits.find(held.trait);
    if (earlier) traits.update(held, held.stacks, lasting(earlier.data));
  }
  run.battle.emit = run.emit;
  run.revealed = true;
}

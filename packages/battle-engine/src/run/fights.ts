// A run's way into a battle and out of it.
import { PLAYER } from '../battle/combatant.ts';
import type { Errand } from '../battle/errands.ts';
import { resolve, startBattle } from '../battle/flow.ts';
import type { EnemyDefinition } from '../content/definitions.ts';
import { TIERS } from '../content/terms.ts';
import { groupKey, groupsIn, rollEnemies } from './encounters.ts';
import type { Progress, RunState } from './progress.ts';
import { layTable } from './table.ts';

export function beginFight(
  run: RunState,
  { pool, enemies: named, victory }: Errand & { type: 'fight' },
): void {
  const { progress, table, chance } = run;
  const { act } = progress;
  const roll = (): readonly EnemyDefinition[] => {
    if (pool === 'boss') return progress.boss;
    const from =
      pool === 'normal' ? (progress.fights++ < act.weakFights ? 'weak' : 'medium') : pool;
    const met = progress.battles.map(({ enemies }) => groupKey(enemies));
    return rollEnemies(groupsIn(table.content, act, from), met, chance.get('encounters'));
  };
  const enemies = named ?? roll();
  const tier = TIERS.findLast((each) => enemies.some((enemy) => enemy.tier === each)) ?? 'normal';
  progress.fight = {
    enemies: enemies.map(({ id }) => id),
    tier,
    hpBefore: table.player.hp,
    victory,
  };
  layTable(run, enemies);
  run.emit?.({ type: 'fightBegan', enemies: progress.fight.enemies });
  startBattle(run.table);
}

export function endFight(
  run: RunState,
  { enemies, tier, hpBefore, victory }: NonNullable<Progress['fight']>,
): void {
  const { progress, table } = run;
  const won = table.outcome === 'victory';
  const record = {
    enemies,
    tier,
    hpBefore,
    floor: progress.rooms.length,
    turns: table.turn,
    hpAfter: table.player.hp,
    won,
  };
  progress.battles = [...progress.battles, record];
  progress.actions += table.actions;
  progress.fight = undefined;
  if (!won) return;
  layTable(run, []);
  if (victory) run.table.machine.queue(victory, PLAYER);
  resolve(run.table);
}

// A run's way into a battle and out of it.
import { PLAYER } from '../battle/combatant.ts';
import type { RunCommand } from '../battle/run-commands.ts';
import { resolve, startBattle } from '../battle/flow.ts';
import type { EnemyDefinition } from '../content/definitions.ts';
import { TIERS } from '../content/terms.ts';
import { groupKey, groupsIn, rollEnemies } from './encounters.ts';
import type { Progress, RunState } from './progress.ts';
import { prepareBattle } from './next-battle.ts';

export function beginFight(
  run: RunState,
  { pool, enemies: named, victory }: RunCommand & { type: 'fight' },
): void {
  const { progress, battle, chance } = run;
  const { act } = progress;
  const roll = (): readonly EnemyDefinition[] => {
    if (pool === 'boss') return progress.boss;
    const from =
      pool === 'normal' ? (progress.fights++ < act.weakFights ? 'weak' : 'medium') : pool;
    const met = progress.battles.map(({ enemies }) => groupKey(enemies));
    return rollEnemies(groupsIn(battle.content, act, from), met, chance.get('encounters'));
  };
  const enemies = named ?? roll();
  const tier = TIERS.findLast((each) => enemies.some((enemy) => enemy.tier === each)) ?? 'normal';
  progress.fight = {
    enemies: enemies.map(({ id }) => id),
    tier,
    hpBefore: battle.player.hp,
    victory,
  };
  prepareBattle(run, enemies);
  run.emit?.({ type: 'fightBegan', enemies: progress.fight.enemies });
  startBattle(run.battle);
}

export function endFight(
  run: RunState,
  { enemies, tier, hpBefore, victory }: NonNullable<Progress['fight']>,
): void {
  const { progress, battle } = run;
  const won = battle.outcome === 'victory';
  const record = {
    enemies,
    tier,
    hpBefore,
    floor: progress.rooms.length,
    turns: battle.turn,
    hpAfter: battle.player.hp,
    won,
  };
  progress.battles = [...progress.battles, record];
  progress.actions += battle.actions;
  progress.fight = undefined;
  if (!won) return;
  prepareBattle(run, []);
  if (victory) run.battle.machine.queue(victory, PLAYER);
  resolve(run.battle);
}

import { refuse, type Random } from '@game/kernel';
import { memo, weakMemo } from '@game/kernel/engine';
import type {
  ActDefinition,
  Content,
  EncounterDefinition,
  EnemyDefinition,
  EnemyId,
  Pool,
  Tier,
} from '../content/definitions.ts';
import { calledByEffects } from '../content/fields.ts';

type Group = Pick<EncounterDefinition, 'enemies' | 'weight'>;

const POOL_OF_TIER: Readonly<Record<Tier, Pool>> = {
  normal: 'medium',
  elite: 'elite',
  boss: 'boss',
};

/** Names a group of enemies, to tell whether it has been met. */
export const groupKey = weakMemo((enemies: readonly (EnemyDefinition | EnemyId)[]) =>
  enemies.map((enemy) => (typeof enemy === 'string' ? enemy : enemy.id)).join(' '),
);

function gather(content: Content, act: ActDefinition, pool: Pool): readonly Group[] {
  const placed = new Set(content.encounters.all.flatMap(({ enemies }) => enemies));
  const strays = content.enemies.all.filter(
    (enemy) => !placed.has(enemy) && !calledByEffects.has(enemy) && !enemy.minion,
  );
  return [
    ...content.encounters.all.filter(
      (each) => each.pool === pool && (each.act ?? act) === act && each.weight > 0,
    ),
    ...strays
      .filter((enemy) => POOL_OF_TIER[enemy.tier] === pool && (enemy.act ?? act) === act)
      .map((enemy) => ({ enemies: [enemy], weight: 1 })),
  ];
}

const gathered = weakMemo((content: Content) =>
  memo((act: ActDefinition) => memo((pool: Pool) => gather(content, act, pool))),
);

/** What a pool holds. An enemy that nothing names is a group by itself. An empty pool is an error. */
export function groupsIn(content: Content, act: ActDefinition, pool: Pool): readonly Group[] {
  const groups = gathered(content)(act)(pool);
  if (groups.length === 0) refuse(`${act.id} has no encounter in its "${pool}" pool.`, 'Add one.');
  return groups;
}

/** A group that has not been met, if any is left, and otherwise not the last one. */
export function rollEnemies(
  groups: readonly Group[],
  met: readonly string[],
  random: Random,
): readonly EnemyDefinition[] {
  const fresh = groups.filter(({ enemies }) => !met.includes(groupKey(enemies)));
  const last = met.findLast((key) => groups.some(({ enemies }) => groupKey(enemies) === key));
  const others =
    fresh.length > 0 ? fresh : groups.filter(({ enemies }) => groupKey(enemies) !== last);
  return random.weighted(others.length > 0 ? others : groups, ({ weight }) => weight).enemies;
}

import { refuse, type Random } from '@game/kernel';
import { memo, weakMemo } from '@game/kernel/engine';
import type {
  ActDefinition,
  Content,
  EncounterDefinition,
  EnemyDefinition,
  EnemyId,
  Pool,
} from '../content/definitions.ts';
import { calledByEffects } from '../content/fields.ts';
import { POOL_OF_TIER, TIERS } from '../content/terms.ts';

type Group = Pick<EncounterDefinition, 'enemies' | 'weight'>;

const LENDERS: Readonly<Record<Pool, readonly Pool[]>> = {
  weak: ['medium', 'elite', 'boss'],
  medium: ['weak', 'elite', 'boss'],
  elite: ['medium', 'weak', 'boss'],
  boss: ['elite', 'medium', 'weak'],
};

/** Names a group of enemies, to tell whether it has been met. */
export const groupKey = weakMemo((enemies: readonly (EnemyDefinition | EnemyId)[]) =>
  enemies.map((enemy) => (typeof enemy === 'string' ? enemy : enemy.id)).join(' '),
);

function poolOf({ pool, enemies }: EncounterDefinition): Pool {
  const highest = TIERS.findLast((tier) => enemies.some((enemy) => enemy.tier === tier));
  return pool ?? POOL_OF_TIER[highest ?? 'normal'];
}

function gather(content: Content, act: ActDefinition | undefined, pool: Pool): readonly Group[] {
  const placed = new Set(content.encounters.all.flatMap(({ enemies }) => enemies));
  const strays = content.enemies.all.filter(
    (enemy) => !placed.has(enemy) && !calledByEffects.has(enemy) && !enemy.minion,
  );
  return [
    ...content.encounters.all.filter(
      (each) => poolOf(each) === pool && (each.act ?? act) === act && each.weight > 0,
    ),
    ...strays
      .filter((enemy) => POOL_OF_TIER[enemy.tier] === pool && (enemy.act ?? act) === act)
      .map((enemy) => ({ enemies: [enemy], weight: 1 })),
  ];
}

/** Whether a pool holds anything of its own. Without an act, only what belongs to none counts. */
export function hasGroups(content: Content, act: ActDefinition | undefined, pool: Pool): boolean {
  return gather(content, act, pool).length > 0;
}

function hpOf({ enemies }: Group): number {
  return enemies.reduce((sum, { hp }) => sum + hp.min + hp.max, 0);
}

/** An empty pool borrows from the nearest: the weak one its lighter half, and a harder one its heaviest group. */
function gatherOrBorrow(content: Content, act: ActDefinition, pool: Pool): readonly Group[] {
  const own = gather(content, act, pool);
  if (own.length > 0) return own;
  const lent = LENDERS[pool].map((each) => gather(content, act, each)).find(({ length }) => length);
  if (!lent) refuse(`No enemy can be met in ${act.id}.`, 'Add an enemy or an encounter.');
  const sorted = lent.toSorted((a, b) => hpOf(a) - hpOf(b));
  if (pool === 'weak') return sorted.slice(0, Math.ceil(sorted.length / 2));
  return pool === 'medium' ? sorted : sorted.slice(-1);
}

const gathered = weakMemo((content: Content) =>
  memo((act: ActDefinition) => memo((pool: Pool) => gatherOrBorrow(content, act, pool))),
);

/** What a pool offers. An enemy that nothing names is a group by itself. An act with no enemy is an error. */
export function groupsIn(content: Content, act: ActDefinition, pool: Pool): readonly Group[] {
  return gathered(content)(act)(pool);
}

/** The act's first encounter with just these enemies. */
export function encounterOf(
  { encounters }: Content,
  act: ActDefinition,
  enemies: readonly EnemyId[],
): EncounterDefinition | undefined {
  const key = groupKey(enemies);
  return encounters.all.find((each) => groupKey(each.enemies) === key && (each.act ?? act) === act);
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

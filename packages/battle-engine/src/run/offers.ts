import { InputError, type Random } from '@game/kernel';
import type { Owned } from '../battle/setup.ts';
import type {
  ActDefinition,
  CardDefinition,
  CardRarity,
  Content,
  EncounterDefinition,
  EnemyDefinition,
  Pool,
  RelicDefinition,
  Tier,
} from '../content/definitions.ts';

const CARDS_OFFERED = 3;
const UPGRADE_CHANCE_PER_FLOOR = 0.08;
const RARITY_WEIGHTS: Readonly<Partial<Record<CardRarity | RelicDefinition['rarity'], number>>> = {
  common: 6,
  uncommon: 4,
  rare: 2,
};
const POOL_OF_TIER: Readonly<Record<Tier, Pool>> = {
  normal: 'medium',
  elite: 'elite',
  boss: 'boss',
};

function weightOf({ rarity }: CardDefinition | RelicDefinition): number {
  return RARITY_WEIGHTS[rarity] ?? 0;
}

/** Names a group of enemies, to tell whether it has been met. */
export function groupKey(enemies: readonly EnemyDefinition[]): string {
  return enemies.map(({ id }) => id).join(' ');
}

type Group = Pick<EncounterDefinition, 'enemies' | 'weight'>;

/** What a pool holds. An enemy in no encounter is a group by itself. An empty pool is an error. */
export function groupsIn(content: Content, act: ActDefinition, pool: Pool): readonly Group[] {
  const placed = new Set(content.encounters.all.flatMap(({ enemies }) => enemies));
  const groups = [
    ...content.encounters.all.filter(
      (each) => each.pool === pool && (each.act ?? act) === act && each.weight > 0,
    ),
    ...content.enemies.all
      .filter((enemy) => !placed.has(enemy) && POOL_OF_TIER[enemy.tier] === pool)
      .map((enemy) => ({ enemies: [enemy], weight: 1 })),
  ];
  if (groups.length === 0) {
    throw new InputError('invalid', [
      { message: `${act.id} has no encounter in its "${pool}" pool.`, fix: 'Add one.' },
    ]);
  }
  return groups;
}

/** One of the groups, and a new one if any is left. */
export function rollEnemies(
  groups: readonly Group[],
  met: readonly string[],
  random: Random,
): readonly EnemyDefinition[] {
  const fresh = groups.filter(({ enemies }) => !met.includes(groupKey(enemies)));
  return random.weighted(fresh.length > 0 ? fresh : groups, ({ weight }) => weight).enemies;
}

/** Different cards, more often upgraded the further the run has come. */
export function rollCards(content: Content, floor: number, random: Random): CardDefinition[] {
  let left = content.cards.all.filter(
    (card) =>
      weightOf(card) > 0 && !card.isUpgrade && card.type !== 'status' && card.type !== 'curse',
  );
  const offer: CardDefinition[] = [];
  while (offer.length < CARDS_OFFERED && left.length > 0) {
    const card = random.weighted(left, weightOf);
    left = left.filter((other) => other !== card);
    offer.push(random.next() < floor * UPGRADE_CHANCE_PER_FLOOR ? (card.upgrade ?? card) : card);
  }
  return offer;
}

export function rollRelic(
  content: Content,
  held: readonly Owned<RelicDefinition>[],
  random: Random,
): RelicDefinition | undefined {
  const left = content.relics.all.filter(
    (relic) => weightOf(relic) > 0 && !held.some(({ definition }) => definition === relic),
  );
  return left.length > 0 ? random.weighted(left, weightOf) : undefined;
}

import {
  aList,
  anObject,
  draw,
  lookUp,
  refuse,
  shown,
  unknown,
  within,
  type Rng,
} from './arguments.ts';
import type { Book } from './book.ts';
import type { Table } from './rules/rule-set.ts';

export interface LootEntry<Item = string> {
  readonly item: Item;
  readonly dropRate: number;
  /** The fewest and the most, each number as likely as another; 1 by default. */
  readonly quantity?: readonly [number, number];
  /** In place of the enemy type's. */
  readonly qualityWeights?: Table<number>;
}

export interface LootOptions {
  readonly luck?: number;
  /** The enemy type whose quality weights apply. Without one, only an entry's own give it a quality. */
  readonly type?: string;
}

export interface Drop<Item = string> {
  readonly item: Item;
  readonly quantity: number;
  readonly quality: string | undefined;
}

export interface LootOdds<Item = string> {
  readonly item: Item;
  readonly chance: number;
  /** Over all rolls, the empty ones too. */
  readonly meanQuantity: number;
  /** The chance of each quality once it has dropped, from worst to best. */
  readonly qualities: readonly { readonly quality: string; readonly chance: number }[];
}

function quantityOf({ quantity = [1, 1] }: LootEntry<unknown>): readonly [number, number] {
  const [min = 0, max = 0, ...rest] = aList('quantity', quantity);
  return rest.length === 0 &&
    Number.isSafeInteger(min) &&
    Number.isSafeInteger(max) &&
    min >= 1 &&
    min <= max
    ? quantity
    : refuse(
        `The quantity is [${quantity.map(shown).join(', ')}].`,
        'Give two whole numbers from 1, the smaller first.',
      );
}

function qualityOdds({ rules }: Book, weights: Table<number>, luck: number): LootOdds['qualities'] {
  const { qualities } = rules.loot;
  const odds: { quality: string; chance: number }[] = [];
  let total = 0;
  for (const key of Object.keys(anObject('qualityWeights', weights)))
    if (!qualities.some(({ id }) => id === key))
      unknown(
        'quality',
        key,
        qualities.map(({ id }) => id),
      );
  for (const { id, luck: gain } of qualities) {
    if (!Object.hasOwn(weights, id)) continue;
    const weight = within(`The weight of ${id}`, weights[id] as number) * (1 + gain * luck);
    total += weight;
    if (weight > 0) odds.push({ quality: id, chance: weight });
  }
  for (const each of odds) each.chance /= total;
  return odds;
}

export function lootOdds<Item>(
  book: Book,
  table: readonly LootEntry<Item>[],
  options: LootOptions = {},
): LootOdds<Item>[] {
  const { luck = 0, type } = anObject('options', options);
  within('luck', luck);
  const usual =
    type === undefined
      ? undefined
      : lookUp('enemy type', book.rules.enemyTypes, type).qualityWeights;
  const usualOdds = usual ? qualityOdds(book, usual, luck) : [];
  return aList('The loot table', table).map((entry) => {
    const [min, max] = quantityOf(anObject('An entry of the loot table', entry));
    const weights = entry.qualityWeights ?? usual;
    const qualities = weights && weights !== usual ? qualityOdds(book, weights, luck) : usualOdds;
    const rate = within('dropRate', entry.dropRate, 0, 1) * (1 + book.rules.loot.luck * luck);
    // A weight of 0 never drops, so an entry with no other weight never does.
    const chance = weights && qualities.length === 0 ? 0 : Math.min(1, rate);
    return { item: entry.item, chance, meanQuantity: (chance * (min + max)) / 2, qualities };
  });
}

/** Takes one draw for each entry, and two more for one that drops: quantity, then quality. */
export function rollLoot<Item>(
  book: Book,
  table: readonly LootEntry<Item>[],
  options: LootOptions,
  rng: Rng,
): Drop<Item>[] {
  const drops: Drop<Item>[] = [];
  lootOdds(book, table, options).forEach(({ item, chance, qualities }, index) => {
    if (draw(rng) >= chance) return;
    const [min, max] = quantityOf(table[index] as LootEntry<Item>);
    const quantity = Math.min(max, min + Math.floor(draw(rng) * (max - min + 1)));
    let left = draw(rng);
    const drawn = qualities.find((each) => (left -= each.chance) < 0) ?? qualities.at(-1);
    drops.push({ item, quantity, quality: drawn?.quality });
  });
  return drops;
}

export function equipmentDropRate(book: Book, level: number, type: string): number {
  const { equipmentDrops = [] } = lookUp('enemy type', book.rules.enemyTypes, type);
  const { firstLevel, lastLevel } = book.realmOf(level);
  const stretch = ((level - firstLevel) * equipmentDrops.length) / (lastLevel - firstLevel + 1);
  return equipmentDrops[Math.floor(stretch)] ?? 0;
}

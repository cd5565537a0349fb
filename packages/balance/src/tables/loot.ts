import type { Document, Text } from '@game/kernel';
import { field, readInput, type Field } from '@game/kernel/engine';
import type { Balance } from '../balance.ts';
import type { LootEntry, LootOdds } from '../loot.ts';
import { m } from '../messages/index.ts';
import { COLUMNS, figure, percent, report, type FormulaReport } from './report.ts';

interface LootRequest {
  /** A list of items with their drop rates, in place of the equipment of `level`. */
  readonly table?: Document;
  readonly level?: number;
  readonly type?: string;
  readonly luck: number;
}

const count = field.int({ min: 1 });

/** One number, or the fewest and the most. */
const quantity: Field<readonly [number, number]> = {
  read(input, place) {
    const both = Array.isArray(input)
      ? field.list(count, { min: 2, max: 2 }).read(input, place)
      : [count.read(input, place)];
    const [min = 1, max = min] = both;
    return min <= max ? [min, max] : place.refuse('The range falls.', 'Put the smaller first.');
  },
};

function tableField({ rules }: Balance): Field<readonly LootEntry<Text>[]> {
  const quality = field.oneOf(rules.loot.qualities.map(({ id }) => id));
  const weights = field.entries(quality, field.number({ min: 0 }));
  return field.list(
    field.object({
      item: field.text(),
      dropRate: field.number({ min: 0, max: 1 }),
      quantity: field.optional(quantity),
      qualityWeights: field.optional(field.map(weights, (pairs) => Object.fromEntries(pairs))),
    }),
    { min: 1 },
  );
}

function equipmentOdds(
  balance: Balance,
  { level = 1, type, luck }: LootRequest,
): (LootOdds & { type: string })[] {
  return (type === undefined ? Object.keys(balance.rules.enemyTypes) : [type]).flatMap((type) => {
    const entry = { item: 'equipment', dropRate: balance.equipmentDropRate(level, type) };
    return balance.lootOdds([entry], { type, luck }).map((odds) => ({ type, ...odds }));
  });
}

/** The exact odds of equipment, or of a loot table. */
export function lootReport(balance: Balance, request: LootRequest): FormulaReport {
  const { table, type, luck, level = 1 } = request;
  const rows: (LootOdds<Text> & { type?: string })[] = table
    ? balance.lootOdds(readInput(tableField(balance), table), { type, luck })
    : equipmentOdds(balance, request);
  const qualities = balance.rules.loot.qualities.filter(({ id }) =>
    rows.some((row) => row.qualities.some(({ quality }) => quality === id)),
  );
  return report(balance, rows, ({ t, name, typeName }) => ({
    title: table
      ? t(m.loot.tableTitle, { file: table.file ?? '', luck })
      : t(m.loot.equipmentTitle, { level, luck }),
    head: [
      table ? m.loot.item : COLUMNS.type,
      m.loot.drops,
      m.loot.per100Kills,
      ...qualities.map(({ id, name = id }) => name),
    ],
    rows: rows.map((row) => [
      row.type === undefined ? name(row.item) : typeName(row.type),
      percent(row.chance),
      figure(100 * row.meanQuantity, 2),
      ...qualities.map(({ id }) => {
        const share = row.qualities.find(({ quality }) => quality === id);
        return share ? percent(share.chance) : '–';
      }),
    ]),
    notes: qualities.length > 0 ? [{ text: t(m.loot.qualities) }] : [],
  }));
}

import type { Balance, LootEntry, LootOdds } from '@game/balance';
import type { Text } from '@game/kernel';
import { field, readInput, type Field } from '@game/kernel/engine';
import { EXIT, type ExitCode } from '../host.ts';
import { readDocument, refuse } from '../input/files.ts';
import type { Terminal } from '../terminal/terminal.ts';
import { figure, percent, Report, WORDS, type CommonFlags } from './report.ts';

interface Flags extends CommonFlags {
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
  { level = 1, type, luck }: Flags,
): (LootOdds & { type: string })[] {
  return (type === undefined ? Object.keys(balance.rules.enemyTypes) : [type]).flatMap((type) => {
    const entry = { item: 'equipment', dropRate: balance.equipmentDropRate(level, type) };
    return balance.lootOdds([entry], { type, luck }).map((odds) => ({ type, ...odds }));
  });
}

export function loot(terminal: Terminal, file: string | undefined, flags: Flags): ExitCode {
  const { t } = terminal;
  const { type, luck, level = 1 } = flags;
  const report = new Report(terminal, flags);
  const { balance } = report;
  if (file !== undefined && flags.level !== undefined)
    refuse('A table has its own drop rates, so --level does not apply.', 'Leave one out.');
  const rows: (LootOdds<Text> & { type?: string })[] =
    file === undefined
      ? equipmentOdds(balance, flags)
      : balance.lootOdds(readInput(tableField(balance), readDocument(terminal.input, file)), {
          type,
          luck,
        });
  if (flags.json) {
    terminal.printJson(rows);
    return EXIT.ok;
  }

  const qualities = balance.rules.loot.qualities.filter(({ id }) =>
    rows.some((row) => row.qualities.some(({ quality }) => quality === id)),
  );
  report.title(
    file === undefined
      ? t(
          {
            en: 'Equipment from a level {level} enemy, luck {luck}',
            zh: '{level} 级敌人的装备掉落，幸运 {luck}',
          },
          { level, luck },
        )
      : t({ en: '{file}, luck {luck}', zh: '{file}，幸运 {luck}' }, { file, luck }),
  );
  report.table(
    [
      file === undefined ? WORDS.type : { en: 'Item', zh: '物品' },
      { en: 'Drops', zh: '掉率' },
      { en: 'Per 100 kills', zh: '每百次数量' },
      ...qualities.map(({ id, name = id }) => name),
    ],
    rows.map((row) => [
      row.type === undefined ? report.name(row.item) : report.typeName(row.type),
      percent(row.chance),
      figure(100 * row.meanQuantity, 2),
      ...qualities.map(({ id }) => {
        const share = row.qualities.find(({ quality }) => quality === id);
        return share ? percent(share.chance) : '–';
      }),
    ]),
  );
  if (qualities.length > 0) {
    terminal.print('');
    report.line(t({ en: 'Qualities are shares of what drops.', zh: '各品质为掉落物中的占比。' }));
  }
  return EXIT.ok;
}

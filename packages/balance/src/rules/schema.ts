// What each section of a rule set may hold.
import { isRecord } from '@game/kernel';
import { field, type Field } from '@game/kernel/engine';
import { listRealms, type Realm } from '../realms.ts';
import { curveField, tableField } from './curve.ts';
import type { RuleSet, Table } from './rule-set.ts';

const HIGHEST_LEVEL = 10_000;
const TINY = 0.000001;

const size = field.number({ min: 0 });
const positive = field.number({ min: TINY });
const fraction = field.number({ min: 0, max: 1 });
const whole = (min: number, max?: number): Field<number> => field.int({ min, max });
const name = field.optional(field.text());
const scale = { hp: positive, attack: size, reward: size };

/** A list whose entries must rise in one field. */
function rising<K extends string, T extends Record<K, number>>(
  by: K,
  entry: Field<T>,
  min = 0,
): Field<readonly T[]> {
  return field.map(field.list(entry, { min }), (list, place) =>
    list.every((each, index) => index === 0 || each[by] > (list[index - 1] as T)[by])
      ? list
      : place.refuse(`The entries are out of order.`, `List them by rising "${by}".`),
  );
}

function distinct<T extends { readonly id: string }>(
  list: Field<readonly T[]>,
): Field<readonly T[]> {
  return field.map(list, (entries, place) => {
    const seen = new Set<string>();
    entries.forEach(({ id }, index) => {
      if (seen.has(id)) place.at(index).refuse(`The ID "${id}" is used twice.`, 'Rename one.');
      seen.add(id);
    });
    return entries;
  });
}

export const realmsField = field.map(
  tableField(
    field.object({
      name,
      lastLevel: whole(1, HIGHEST_LEVEL),
      coefficient: positive,
      breakthrough: field.optional(field.object({ stones: whole(0), battles: whole(0) })),
    }),
  ),
  (realms, place) => {
    const listed = listRealms(realms);
    if (listed.length === 0) place.refuse('There is no realm.', 'Give at least one.');
    const empty = listed.find((realm) => realm.firstLevel > realm.lastLevel);
    if (empty) place.at(empty.id).refuse('Two realms end at the same level.', 'Move one.');
    return realms;
  },
);

const flee = field.map(
  field.object({ chance: fraction, perSpeed: size, min: fraction, max: fraction }),
  (read, place) =>
    read.min <= read.max ? read : place.refuse('"min" is above "max".', 'Swap them.'),
);

const campaign = (grades: readonly string[]): Field<RuleSet['campaign']> =>
  field.object({
    potionsCarried: whole(0, 99),
    bagSize: whole(1, 200),
    skillSlots: whole(1, 9),
    attackMp: fraction,
    defendMp: fraction,
    defeatLoss: fraction,
    streakBonus: size,
    longestStreak: whole(0),
    adventureChance: field.number({ min: 0, max: 0.9 }),
    eliteChance: fraction,
    groupWeights: field.map(field.list(size, { min: 1, max: 3 }), (weights, place) =>
      weights[0] ? weights : place.refuse('A lone enemy has no weight.', 'Give it one above 0.'),
    ),
    weatherChange: fraction,
    daysPerSeason: whole(1),
    bounty: field.object({ kills: whole(1), exp: size, gold: size }),
    tower: field.object({ ...scale, growth: size, stones: size }),
    codex: field.object({
      luck: size,
      share: size,
      grade: grades.length > 0 ? field.oneOf(grades) : field.string(),
    }),
    sitting: whole(1),
  });

/** The IDs in a list that has yet to be checked. */
export function idsIn(holder: unknown, key: string): string[] {
  const list = isRecord(holder) ? holder[key] : undefined;
  return Array.isArray(list)
    ? list.flatMap((entry) => (isRecord(entry) ? [String(entry.id)] : []))
    : [];
}

/** The schema depends on the rule set's own realms, elements, qualities and grades. */
export function schemaFor(data: Table<unknown>, realms: readonly Realm[]): Field<RuleSet> {
  const curve = curveField(realms, 0);
  const aboveZero = curveField(realms, TINY);
  const fromOne = curveField(realms, 1);
  const elements = [
    ...new Set(['none', ...Object.keys(isRecord(data.elements) ? data.elements : {})]),
  ];
  const percents = field.orElse(tableField(tableField(field.number({ min: -100 }), elements)), {});
  const crits = { critRate: fraction, critDamage: size };
  const reward = field.object({ base: curve, growth: curve });
  return field.object({
    id: field.string(),
    realms: realmsField,
    player: field.object({
      maxHp: fromOne,
      maxMp: curve,
      attack: fromOne,
      defense: curve,
      speed: curve,
      ...crits,
    }),
    expToNextLevel: fromOne,
    expRounding: field.oneOf(['floor', 'round']),
    levelGap: field.object({
      ahead: rising('from', field.object({ from: whole(1), times: size })),
      behind: size,
    }),
    enemy: field.object({
      hp: aboveZero,
      attack: curve,
      defense: curve,
      speed: curve,
      ...crits,
      exp: reward,
      gold: reward,
      groups: field.list(field.object(scale), { min: 1 }),
    }),
    enemyTypes: tableField(
      field.object({
        name,
        hp: aboveZero,
        attack: curve,
        defense: curve,
        reward: curve,
        equipmentDrops: field.optional(field.list(fraction)),
        qualityWeights: field.optional(tableField(size, idsIn(data.loot, 'qualities'))),
      }),
    ),
    difficulties: tableField(field.object({ name, stats: positive, rewards: size })),
    damage: field.object({
      defenseConstant: aboveZero,
      defending: size,
      spread: fraction,
      minimum: whole(0),
    }),
    elements: tableField(tableField(size, elements)),
    environment: field.object({ weather: percents, timeOfDay: percents, season: percents }),
    skillCost: curve,
    flee,
    loot: field.object({
      luck: size,
      qualities: distinct(
        field.list(
          field.object({ id: field.string(), name, luck: size, power: size, price: size }),
          { min: 1 },
        ),
      ),
    }),
    score: field.object({
      results: tableField(size),
      idealDamage: positive,
      pace: rising('upTo', field.object({ upTo: size, points: size })),
      slow: size,
      health: rising('from', field.object({ from: fraction, points: size })),
      untouched: size,
      grades: distinct(
        rising('from', field.object({ id: field.string(), from: size, rewards: size }), 1),
      ),
    }),
    equipment: field.object({
      share: curve,
      enhancement: field.object({ gain: size, max: whole(0, 99), priceGrowth: size }),
    }),
    prices: field.object({ potion: curve, equipment: curve, enhancement: curve, resale: fraction }),
    campaign: campaign(idsIn(data.score, 'grades')),
  });
}

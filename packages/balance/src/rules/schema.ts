// What each section of a rule set may hold.
import { isRecord } from '@game/kernel';
import { field, type Field } from '@game/kernel/engine';
import { listRealms, type Realm } from '../realms.ts';
import { curveField, tableField } from './curve.ts';
import type { RuleSet, Table } from './rule-set.ts';

const HIGHEST_LEVEL = 10_000;
const TINY = 0.000001;

const { doc } = field;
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
      lastLevel: doc(
        whole(1, HIGHEST_LEVEL),
        'Its cap. It begins after the realm with the next lower one.',
      ),
      coefficient: positive,
      breakthrough: doc(
        field.optional(field.object({ stones: whole(0), battles: whole(0) })),
        'The price of entering it: spirit stones, and battles won in the realm before.',
      ),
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
    attackMp: doc(
      fraction,
      'The share of max MP that a plain attack restores, as `defendMp` is for defending.',
    ),
    defendMp: fraction,
    defeatLoss: doc(fraction, 'The share of gold that a defeat costs.'),
    streakBonus: doc(
      size,
      'The experience bonus for each win since the last rest, up to `longestStreak` wins.',
    ),
    longestStreak: whole(0),
    adventureChance: field.number({ min: 0, max: 0.9 }),
    eliteChance: fraction,
    groupWeights: field.map(field.list(size, { min: 1, max: 3 }), (weights, place) =>
      weights[0] ? weights : place.refuse('A lone enemy has no weight.', 'Give it one above 0.'),
    ),
    weatherChange: fraction,
    daysPerSeason: whole(1),
    bounty: doc(
      field.object({ kills: whole(1), exp: size, gold: size }),
      'Rewards count in plain enemies of the same level.',
    ),
    tower: doc(
      field.object({ ...scale, growth: size, stones: size }),
      "Floor n has level n. Past the last level each floor adds `growth`. `stones` is a share of the realm's.",
    ),
    codex: field.object({
      luck: size,
      share: doc(
        size,
        'Of the bare stats, for a realm all beaten, and again for one all at `grade`.',
      ),
      grade: grades.length > 0 ? field.oneOf(grades) : field.string(),
    }),
    sitting: doc(whole(1), 'Rounds that make a sitting.'),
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
      ahead: doc(
        rising('from', field.object({ from: whole(1), times: size })),
        'The factor on experience once the player is this many levels ahead.',
      ),
      behind: doc(size, 'What each level that the enemy is ahead adds to it.'),
    }),
    enemy: field.object({
      hp: aboveZero,
      attack: curve,
      defense: curve,
      speed: curve,
      ...crits,
      exp: doc(reward, "`base` + `growth` × the type's `reward`."),
      gold: reward,
      groups: doc(
        field.list(field.object(scale), { min: 1 }),
        'For a group of one, two and so on. The last holds for larger ones.',
      ),
    }),
    enemyTypes: tableField(
      field.object({
        name,
        hp: aboveZero,
        attack: curve,
        defense: curve,
        reward: curve,
        equipmentDrops: doc(
          field.optional(field.list(fraction)),
          "The chance of equipment, over equal stretches of a realm's levels.",
        ),
        qualityWeights: field.optional(tableField(size, idsIn(data.loot, 'qualities'))),
      }),
    ),
    difficulties: tableField(field.object({ name, stats: positive, rewards: size })),
    damage: field.object({
      defenseConstant: doc(aboveZero, 'The defense that halves damage.'),
      defending: size,
      spread: doc(fraction, 'How far the last step strays to either side, as a fraction.'),
      minimum: whole(0),
    }),
    elements: doc(
      tableField(tableField(size, elements)),
      'For each attacking element, its factor against those where that is not 1.',
    ),
    environment: doc(
      field.object({ weather: percents, timeOfDay: percents, season: percents }),
      'Percents by element.',
    ),
    skillCost: doc(curve, "The factor on a skill's MP cost."),
    flee,
    loot: field.object({
      luck: doc(size, 'What a point of luck adds to a drop rate, as a fraction of it.'),
      qualities: distinct(
        field.list(
          field.object({ id: field.string(), name, luck: size, power: size, price: size }),
          { min: 1 },
        ),
      ),
    }),
    score: field.object({
      results: tableField(size),
      idealDamage: doc(
        positive,
        'The share of its attack that a player is expected to deal each round.',
      ),
      pace: doc(
        rising('upTo', field.object({ upTo: size, points: size })),
        'Points by rounds over the ideal, and `slow` past the last entry.',
      ),
      slow: size,
      health: rising('from', field.object({ from: fraction, points: size })),
      untouched: size,
      grades: distinct(
        rising('from', field.object({ id: field.string(), from: size, rewards: size }), 1),
      ),
    }),
    equipment: field.object({
      share: doc(curve, "A plain piece's share of the bare stats at its realm's middle level."),
      enhancement: field.object({
        gain: doc(size, "What each step adds to a piece's stats, as a fraction."),
        max: whole(0, 99),
        priceGrowth: doc(
          size,
          "What each step taken adds to the next one's price, as a fraction of the first's.",
        ),
      }),
    }),
    prices: field.object({
      potion: curve,
      equipment: curve,
      enhancement: curve,
      resale: doc(fraction, 'The share of its price that a sale brings.'),
    }),
    campaign: campaign(idsIn(data.score, 'grades')),
  });
}

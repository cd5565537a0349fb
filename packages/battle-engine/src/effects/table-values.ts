// Values about the battle and the run as a whole.
import type { Text } from '@game/kernel';
import type { RoomDefinition } from '../content/definitions.ts';
import { m } from '../messages/index.ts';
import { withArticle } from '../text/amounts.ts';
import { readCounter } from './counting-effects.ts';
import { packApi } from './pack-api.ts';
import { plain } from './plain-value.ts';

const { field, valueKind } = packApi;

const turn = valueKind({
  ...plain("The turn's number, from 1.", (battle) => battle.turn, m.tableValues.theTurnNumber),
  describeTest(_value, { min, max }, words) {
    if (min === max) return words.say(m.tableValues.itIsTurn, { min });
    if (max === Infinity) return words.say(m.tableValues.turnOrLater, { min });
    return min === -Infinity ? words.say(m.tableValues.turnOrEarlier, { max }) : undefined;
  },
});

const inRoom = valueKind({
  doc: 'Whether the player is in this kind of room.',
  fields: { room: field.ref<RoomDefinition>('rooms') },
  read: ({ room }, battle) => Number(battle.room === room),
  describe: ({ room }, words) => words.say(m.tableValues.roomCount, { room: words.name(room) }),
  describeTest: ({ room }, { min }, words) =>
    words.say(min >= 1 ? m.tableValues.inRoom : m.tableValues.notInRoom, {
      room: withArticle(words.name(room), words),
    }),
});

const hasRelic = valueKind({
  doc: 'Whether the player holds a relic.',
  fields: { relic: field.relic() },
  read: ({ relic }, battle) => Number(battle.relics.includes(relic)),
  describe: ({ relic }, words) => words.say(m.tableValues.relicCount, { relic: words.name(relic) }),
  describeTest: ({ relic }, { min }, words) =>
    words.say(min >= 1 ? m.tableValues.youHave : m.tableValues.youLack, {
      relic: words.name(relic),
    }),
});

/** By trigger. */
const AMOUNTS: Readonly<Record<string, Text>> = {
  damageDealt: m.tableValues.damage,
  damageTaken: m.tableValues.damage,
  blockGained: m.tableValues.thatBlock,
  hpLost: m.tableValues.theHpLost,
};

const amount = valueKind({
  doc: 'In a hook, the size of what set it off.',
  fields: {},
  read: (_value, battle) => battle.amount,
  describe: (_value, words) => words.say(AMOUNTS[words.trigger ?? ''] ?? m.tableValues.thatAmount),
});

export const tableValues = {
  turn,
  inRoom,
  hasRelic,
  amount,
  lastHit: plain(
    "The HP taken by the latest damage that was not a hook's.",
    (battle) => battle.lastHit,
    m.tableValues.theUnblockedDamage,
    {
      any: m.tableValues.notFullyBlocked,
      none: m.tableValues.wasFullyBlocked,
    },
  ),
  enemies: plain(
    'How many enemies stand.',
    (battle) => battle.enemies.filter(({ hp }) => hp > 0).length,
    m.tableValues.numberEnemies,
    {
      each: m.tableValues.enemy,
      many: m.tableValues.enemiesAtLeast,
    },
  ),
  energy: plain("The player's energy.", (battle) => battle.energy, m.tableValues.yourEnergy, {
    each: m.tableValues.energyLeft,
    any: m.tableValues.anyEnergy,
    none: m.tableValues.noEnergy,
  }),
  counter: plain(
    'What `count` effects have added to this copy of the card, relic, status or enemy.',
    readCounter,
    m.tableValues.itsCount,
  ),
  gold: plain("The player's gold.", (battle) => battle.gold, m.tableValues.yourGold, {
    many: m.tableValues.goldAtLeast,
    few: m.tableValues.goldAtMost,
  }),
  potions: plain(
    'How many potions the player holds.',
    (battle) => battle.potions.length,
    m.tableValues.numberYourPotions,
    {
      any: m.tableValues.youHavePotion,
      none: m.tableValues.youHaveNoPotion,
    },
  ),
};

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
  ...plain("The turn's number, from 1.", (battle) => battle.turn, m.battleValues.theTurnNumber),
  describeTest(_value, { min, max }, words) {
    if (min === max) return words.say(m.battleValues.itIsTurn, { min });
    if (max === Infinity) return words.say(m.battleValues.turnOrLater, { min });
    return min === -Infinity ? words.say(m.battleValues.turnOrEarlier, { max }) : undefined;
  },
});

const inRoom = valueKind({
  doc: 'Whether the player is in this kind of room.',
  fields: { room: field.ref<RoomDefinition>('rooms') },
  read: ({ room }, battle) => Number(battle.room === room),
  describe: ({ room }, words) => words.say(m.battleValues.roomCount, { room: words.name(room) }),
  describeTest: ({ room }, { min }, words) =>
    words.say(min >= 1 ? m.battleValues.inRoom : m.battleValues.notInRoom, {
      room: withArticle(words.name(room), words),
    }),
});

const hasRelic = valueKind({
  doc: 'Whether the player holds a relic.',
  fields: { relic: field.relic() },
  read: ({ relic }, battle) => Number(battle.relics.includes(relic)),
  describe: ({ relic }, words) =>
    words.say(m.battleValues.relicCount, { relic: words.name(relic) }),
  describeTest: ({ relic }, { min }, words) =>
    words.say(min >= 1 ? m.battleValues.youHave : m.battleValues.youLack, {
      relic: words.name(relic),
    }),
});

/** By trigger. */
const AMOUNTS: Readonly<Record<string, Text>> = {
  damageDealt: m.battleValues.damage,
  damageTaken: m.battleValues.damage,
  blockGained: m.battleValues.thatBlock,
  hpLost: m.battleValues.theHpLost,
};

const amount = valueKind({
  doc: 'In a hook, the amount of the event that triggered it.',
  fields: {},
  read: (_value, battle) => battle.amount,
  describe: (_value, words) => words.say(AMOUNTS[words.trigger ?? ''] ?? m.battleValues.thatAmount),
});

export const battleValues = {
  turn,
  inRoom,
  hasRelic,
  amount,
  lastHit: plain(
    "The HP taken by the latest damage that was not a hook's.",
    (battle) => battle.lastHit,
    m.battleValues.theUnblockedDamage,
    {
      any: m.battleValues.notFullyBlocked,
      none: m.battleValues.wasFullyBlocked,
    },
  ),
  enemies: plain(
    'How many enemies are alive.',
    (battle) => battle.enemies.filter(({ hp }) => hp > 0).length,
    m.battleValues.numberEnemies,
    {
      each: m.battleValues.enemy,
      many: m.battleValues.enemiesAtLeast,
    },
  ),
  energy: plain("The player's energy.", (battle) => battle.energy, m.battleValues.yourEnergy, {
    each: m.battleValues.energyLeft,
    any: m.battleValues.anyEnergy,
    none: m.battleValues.noEnergy,
  }),
  counter: plain(
    'What `count` effects have added to this copy of the card, relic, status or enemy.',
    readCounter,
    m.battleValues.itsCount,
  ),
  gold: plain("The player's gold.", (battle) => battle.gold, m.battleValues.yourGold, {
    many: m.battleValues.goldAtLeast,
    few: m.battleValues.goldAtMost,
  }),
  potions: plain(
    'How many potions the player holds.',
    (battle) => battle.potions.length,
    m.battleValues.numberYourPotions,
    {
      any: m.battleValues.youHavePotion,
      none: m.battleValues.youHaveNoPotion,
    },
  ),
  tokenCount: plain(
    "How many tokens are in the player's row.",
    (battle) => battle.tokens.length,
    m.battleValues.numberTokens,
    { each: m.battleValues.token, any: m.battleValues.anyToken, none: m.battleValues.noToken },
  ),
  tokenKinds: plain(
    "How many different tokens are in the player's row.",
    ({ tokens }) => tokens.filter((token, at) => tokens.indexOf(token) === at).length,
    m.battleValues.numberTokenKinds,
    { each: m.battleValues.tokenKind },
  ),
};

// Values about the battle and the run as a whole.
import type { Text } from '@game/kernel';
import type { RoomDefinition } from '../content/definitions.ts';
import { withArticle } from '../text/amounts.ts';
import type { ValueKind } from './contract.ts';
import { readCounter } from './counting-effects.ts';
import { packApi } from './pack-api.ts';
import { plain } from './plain-value.ts';

const { field, valueKind } = packApi;

const turn: ValueKind = {
  ...plain((battle) => battle.turn, { en: 'the turn number', zh: '当前回合数' }),
  describeTest(_value, { min, max }, words) {
    if (min === max) return words.say({ en: 'it is turn {min}', zh: '是第{min}回合' }, { min });
    if (max === Infinity)
      return words.say({ en: 'it is turn {min} or later', zh: '已到第{min}回合' }, { min });
    return min === -Infinity
      ? words.say({ en: 'it is turn {max} or earlier', zh: '在前{max}回合内' }, { max })
      : undefined;
  },
};

const inRoom = valueKind({
  fields: { room: field.ref<RoomDefinition>('rooms') },
  read: ({ room }, battle) => Number(battle.room === room),
  describe: ({ room }, words) =>
    words.say(
      { en: 'the {room} count (1 or 0)', zh: '{room}数（1或0）' },
      { room: words.name(room) },
    ),
  describeTest: ({ room }, { min }, words) =>
    words.say(
      min >= 1
        ? { en: 'you are in {room} room', zh: '身处{room}房间' }
        : { en: 'you are not in {room} room', zh: '不在{room}房间' },
      { room: withArticle(words.name(room), words) },
    ),
});

const hasRelic = valueKind({
  fields: { relic: field.relic() },
  read: ({ relic }, battle) => Number(battle.relics.includes(relic)),
  describe: ({ relic }, words) =>
    words.say(
      { en: 'your {relic} count (1 or 0)', zh: '{relic}数（1或0）' },
      { relic: words.name(relic) },
    ),
  describeTest: ({ relic }, { min }, words) =>
    words.say(
      min >= 1
        ? { en: 'you have {relic}', zh: '你拥有{relic}' }
        : { en: 'you lack {relic}', zh: '你没有{relic}' },
      { relic: words.name(relic) },
    ),
});

const DAMAGE = { en: 'that damage', zh: '该伤害' };

/** By trigger. */
const AMOUNTS: Readonly<Record<string, Text>> = {
  damageDealt: DAMAGE,
  damageTaken: DAMAGE,
  blockGained: { en: 'that {Block}', zh: '该{Block}' },
  hpLost: { en: 'the HP lost', zh: '所失生命' },
};

const amount = valueKind({
  fields: {},
  read: (_value, battle) => battle.amount,
  describe: (_value, words) =>
    words.say(AMOUNTS[words.trigger ?? ''] ?? { en: 'that amount', zh: '该数值' }),
});

export const tableValues: Readonly<Record<string, ValueKind>> = {
  turn,
  inRoom,
  hasRelic,
  amount,
  lastHit: plain(
    (battle) => battle.lastHit,
    { en: 'the unblocked damage', zh: '未被格挡的伤害' },
    {
      any: { en: 'it was not fully blocked', zh: '未被完全格挡' },
      none: { en: 'it was fully blocked', zh: '被完全格挡' },
    },
  ),
  enemies: plain(
    (battle) => battle.enemies.filter(({ hp }) => hp > 0).length,
    { en: 'the number of enemies', zh: '敌人数量' },
    {
      each: { en: 'enemy', zh: '每有1名敌人' },
      many: { en: 'there are {min} or more enemies', zh: '至少有{min}名敌人' },
    },
  ),
  energy: plain(
    (battle) => battle.energy,
    { en: 'your {Energy}', zh: '你的{Energy}' },
    {
      each: { en: '{Energy} left', zh: '每剩余1点{Energy}' },
      any: { en: 'you have {Energy} left', zh: '你还有{Energy}' },
      none: { en: 'you have no {Energy} left', zh: '你没有剩余{Energy}' },
    },
  ),
  counter: plain(readCounter, { en: 'its count', zh: '计数' }),
  gold: plain(
    (battle) => battle.gold,
    { en: 'your gold', zh: '你的金币' },
    {
      many: { en: 'you have {min} gold', zh: '你有{min}金币' },
      few: { en: 'you have {max} gold or less', zh: '你的金币不超过{max}' },
    },
  ),
  potions: plain(
    (battle) => battle.potions.length,
    { en: 'the number of your potions', zh: '你的药水数量' },
    {
      any: { en: 'you have a potion', zh: '你有药水' },
      none: { en: 'you have no potion', zh: '你没有药水' },
    },
  ),
};

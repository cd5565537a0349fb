// Effects that leave something for the run to do.
import type { Phrase } from '@game/kernel';
import type { Read, Shape } from '@game/kernel/engine';
import { ERRAND_FIELDS, type Errand } from '../battle/errands.ts';
import { MAX_ENEMIES } from '../content/definitions.ts';
import { withArticle } from '../text/amounts.ts';
import { kindOfCard } from '../text/cards.ts';
import { RARITY_NAMES } from '../text/glossary.ts';
import type { Words } from '../text/words.ts';
import type { EffectKind } from './contract.ts';
import { packApi } from './pack-api.ts';

const { field, effectKind } = packApi;

/** An effect's fields, `type` among them, are the errand. */
function errand<S extends Shape>(
  fields: S,
  describe: (effect: Read<S>, words: Words) => Phrase,
): EffectKind {
  return effectKind({
    fields,
    run: (effect, battle) => battle.request(effect as unknown as Errand),
    describe,
  });
}

const FIGHTS = {
  elite: { en: 'fight an elite', zh: '与精英战斗' },
  boss: { en: "fight the act's boss", zh: '与本幕首领战斗' },
};

export const errandEffects: Readonly<Record<string, EffectKind>> = {
  tell: errand(ERRAND_FIELDS.tell, () => []),
  rewardGold: errand(ERRAND_FIELDS.rewardGold, ({ min, max }, words) =>
    words.say(
      { en: 'find {n} gold', zh: '获得{n}金币' },
      { n: min >= max ? min : `${min}–${max}` },
    ),
  ),
  rewardCard: errand(ERRAND_FIELDS.rewardCard, (effect, words) =>
    words.say(
      { en: 'choose one of {n} {kind}cards', zh: '从{n}张{kind}牌中选择一张' },
      { n: effect.count, kind: kindOfCard(effect, words) },
    ),
  ),
  rewardRelic: errand(ERRAND_FIELDS.rewardRelic, ({ count, rarity }, words) => {
    const slots = {
      count,
      kind: rarity
        ? words.say({ en: '{name} ', zh: '{name}' }, { name: words.say(RARITY_NAMES[rarity]) })
        : [],
    };
    return count === 1
      ? words.say(
          { en: 'find {relic}', zh: '获得一件{relic}' },
          { relic: withArticle(words.say({ en: '{kind}relic', zh: '{kind}遗物' }, slots), words) },
        )
      : words.say(
          { en: 'choose one of {count} {kind}relics', zh: '从{count}件{kind}遗物中选择一件' },
          slots,
        );
  }),
  rewardPotion: errand(ERRAND_FIELDS.rewardPotion, ({ potion }, words) =>
    potion
      ? words.say({ en: 'find {name}', zh: '获得{name}' }, { name: words.name(potion) })
      : words.say({ en: 'find a potion', zh: '获得一瓶药水' }),
  ),
  shop: errand(ERRAND_FIELDS.shop, (_effect, words) =>
    words.say({ en: 'visit a shop', zh: '进入商店' }),
  ),
  fight: errand(
    {
      ...ERRAND_FIELDS.fight,
      enemies: field.optional(field.list(field.enemy(), { min: 1, max: MAX_ENEMIES })),
      victory: field.optional(field.effects()),
    },
    ({ pool, enemies, victory }, words) => {
      const [first] = enemies ?? [];
      const fight = first
        ? words.say(
            enemies?.length === 1
              ? { en: 'fight {name}', zh: '与{name}战斗' }
              : { en: 'fight {name} and company', zh: '与{name}一伙战斗' },
            { name: words.name(first) },
          )
        : words.say(
            pool === 'elite' || pool === 'boss'
              ? FIGHTS[pool]
              : { en: 'start a fight', zh: '进入战斗' },
          );
      const then = victory ? words.effects(victory) : [];
      return then.length > 0
        ? words.say(
            { en: '{fight}; if you win, {then}', zh: '{fight}；获胜后{then}' },
            { fight, then },
          )
        : fight;
    },
  ),
  event: errand(ERRAND_FIELDS.event, (_effect, words) =>
    words.say({ en: 'see what happens', zh: '遭遇一个事件' }),
  ),
  enterRoom: errand(ERRAND_FIELDS.enterRoom, ({ room }, words) =>
    words.say(
      { en: 'go to {room} room', zh: '前往{room}房间' },
      { room: withArticle(words.name(room), words) },
    ),
  ),
};

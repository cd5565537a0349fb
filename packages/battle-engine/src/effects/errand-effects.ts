// Effects that leave something for the run to do.
import type { Phrase } from '@game/kernel';
import type { Read, Shape } from '@game/kernel/engine';
import { ERRAND_FIELDS, type Errand } from '../battle/errands.ts';
import { MAX_ENEMIES } from '../content/terms.ts';
import { m } from '../messages/index.ts';
import { withArticle } from '../text/amounts.ts';
import { kindOfCard } from '../text/cards.ts';
import { RARITY_NAMES } from '../text/glossary.ts';
import type { Words } from '../text/words.ts';
import type { EffectKind } from './contract.ts';
import { packApi } from './pack-api.ts';

const { field, effectKind } = packApi;

/** An effect's fields, `type` among them, are the errand. */
function errand<S extends Shape>(
  doc: string,
  fields: S,
  describe: (effect: Read<S>, words: Words) => Phrase,
): EffectKind<S> {
  return effectKind({
    doc,
    fields,
    run: (effect, battle) => battle.request(effect as unknown as Errand),
    describe,
  });
}

export const errandEffects = {
  tell: errand(
    'Left to the run: shows a line of story, until the player moves on.',
    ERRAND_FIELDS.tell,
    () => [],
  ),
  rewardGold: errand(
    'Left to the run: offers gold.',
    ERRAND_FIELDS.rewardGold,
    ({ min, max }, words) =>
      words.say(m.errandEffects.findGold, { n: min >= max ? min : `${min}–${max}` }),
  ),
  rewardCard: errand(
    'Left to the run: offers one card among several.',
    ERRAND_FIELDS.rewardCard,
    (effect, words) =>
      words.say(m.errandEffects.chooseOneCards, {
        n: effect.count,
        kind: kindOfCard(effect, words),
      }),
  ),
  rewardRelic: errand(
    'Left to the run: offers one relic among several.',
    ERRAND_FIELDS.rewardRelic,
    ({ count, rarity }, words) => {
      const slots = {
        count,
        kind: rarity
          ? words.say(m.errandEffects.beforeRelic, { name: words.say(RARITY_NAMES[rarity]) })
          : [],
      };
      return count === 1
        ? words.say(m.errandEffects.find, {
            relic: withArticle(words.say(m.errandEffects.relic, slots), words),
          })
        : words.say(m.errandEffects.chooseOneRelics, slots);
    },
  ),
  rewardPotion: errand(
    'Left to the run: offers a potion.',
    ERRAND_FIELDS.rewardPotion,
    ({ potion }, words) =>
      potion
        ? words.say(m.errandEffects.findName, { name: words.name(potion) })
        : words.say(m.errandEffects.findAPotion),
  ),
  shop: errand(
    'Left to the run: opens a shop with so many of each, which also sells the removal of a card.',
    ERRAND_FIELDS.shop,
    (_effect, words) => words.say(m.errandEffects.visitAShop),
  ),
  fight: errand(
    'Left to the run: begins a battle.',
    {
      ...ERRAND_FIELDS.fight,
      enemies: field.doc(
        field.optional(field.list(field.enemy(), { min: 1, max: MAX_ENEMIES })),
        'In place of a pool.',
      ),
      victory: field.doc(field.optional(field.effects()), 'Run after a win.'),
    },
    ({ pool, enemies, victory }, words) => {
      const [first] = enemies ?? [];
      const fight = first
        ? words.say(
            enemies?.length === 1 ? m.errandEffects.fight : m.errandEffects.fightAndCompany,
            { name: words.name(first) },
          )
        : words.say(
            pool === 'elite' || pool === 'boss'
              ? m.errandEffects.fights[pool]
              : m.errandEffects.startAFight,
          );
      const then = victory ? words.effects(victory) : [];
      return then.length > 0 ? words.say(m.errandEffects.ifYouWin, { fight, then }) : fight;
    },
  ),
  event: errand('Left to the run: begins an event.', ERRAND_FIELDS.event, (_effect, words) =>
    words.say(m.errandEffects.seeWhatHappens),
  ),
  enterRoom: errand(
    'Left to the run: enters a kind of room.',
    ERRAND_FIELDS.enterRoom,
    ({ room }, words) =>
      words.say(m.errandEffects.goToRoom, { room: withArticle(words.name(room), words) }),
  ),
};

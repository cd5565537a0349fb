// Effects that leave something for the run to do.
import type { Phrase } from '@game/kernel';
import type { Read, Shape } from '@game/kernel/engine';
import { COMMAND_FIELDS, type RunCommand } from '../battle/run-commands.ts';
import { MAX_ENEMIES } from '../content/terms.ts';
import { m } from '../messages/index.ts';
import { withArticle } from '../text/amounts.ts';
import { kindOfCard, narrowed } from '../text/cards.ts';
import { RARITY_NAMES } from '../text/glossary.ts';
import type { Words } from '../text/words.ts';
import type { EffectKind } from './contract.ts';
import { packApi } from './pack-api.ts';
import { cardFilter } from '../content/fields.ts';
import { filterOf } from '../content/pools.ts';

const { field, effectKind } = packApi;

/** An effect's fields, `type` among them, are the run command. */
function command<S extends Shape>(
  doc: string,
  fields: S,
  describe: (effect: Read<S>, words: Words) => Phrase,
): EffectKind<S> {
  return effectKind({
    doc,
    fields,
    run: (effect, battle) => battle.request(effect as unknown as RunCommand),
    describe,
  });
}

export const commandEffects = {
  tell: command(
    'Run command: shows a line of story, until the player moves on.',
    COMMAND_FIELDS.tell,
    () => [],
  ),
  rewardGold: command(
    'Run command: offers gold.',
    COMMAND_FIELDS.rewardGold,
    ({ min, max }, words) =>
      words.say(m.commandEffects.findGold, { n: min >= max ? min : `${min}–${max}` }),
  ),
  rewardCard: effectKind({
    doc: 'Run command: offers one card among several.',
    fields: { ...COMMAND_FIELDS.rewardCard, ...cardFilter },
    run(effect, battle) {
      const { count, luck } = effect;
      const { cardType, rarity, pool, among } = filterOf(effect, battle);
      battle.request({
        type: 'rewardCard',
        count,
        luck,
        cardType,
        rarity,
        ...(pool && { pool }),
        ...(among && { among }),
      });
    },
    describe: (effect, words) =>
      narrowed(
        words.say(m.commandEffects.chooseOneCards, {
          n: effect.count,
          kind: kindOfCard(effect, words),
        }),
        effect,
        words,
      ),
  }),
  rewardRelic: command(
    'Run command: offers one relic among several.',
    COMMAND_FIELDS.rewardRelic,
    ({ count, rarity }, words) => {
      const slots = {
        count,
        kind: rarity
          ? words.say(m.commandEffects.beforeRelic, { name: words.say(RARITY_NAMES[rarity]) })
          : [],
      };
      return count === 1
        ? words.say(m.commandEffects.find, {
            relic: withArticle(words.say(m.commandEffects.relic, slots), words),
          })
        : words.say(m.commandEffects.chooseOneRelics, slots);
    },
  ),
  rewardPotion: command(
    'Run command: offers a potion.',
    COMMAND_FIELDS.rewardPotion,
    ({ potion }, words) =>
      potion
        ? words.say(m.commandEffects.findName, { name: words.name(potion) })
        : words.say(m.commandEffects.findAPotion),
  ),
  shop: command(
    'Run command: opens a shop with this many of each, which also sells card removal.',
    COMMAND_FIELDS.shop,
    (_effect, words) => words.say(m.commandEffects.visitAShop),
  ),
  fight: command(
    'Run command: begins a battle.',
    {
      ...COMMAND_FIELDS.fight,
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
            enemies?.length === 1 ? m.commandEffects.fight : m.commandEffects.fightAndCompany,
            { name: words.name(first) },
          )
        : words.say(
            pool === 'elite' || pool === 'boss'
              ? m.commandEffects.fights[pool]
              : m.commandEffects.startAFight,
          );
      const then = victory ? words.effects(victory) : [];
      return then.length > 0 ? words.say(m.commandEffects.ifYouWin, { fight, then }) : fight;
    },
  ),
  event: command('Run command: begins an event.', COMMAND_FIELDS.event, (_effect, words) =>
    words.say(m.commandEffects.seeWhatHappens),
  ),
  enterRoom: command(
    'Run command: enters a kind of room.',
    COMMAND_FIELDS.enterRoom,
    ({ room }, words) =>
      words.say(m.commandEffects.goToRoom, { room: withArticle(words.name(room), words) }),
  ),
};

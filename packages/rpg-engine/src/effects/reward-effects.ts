import type {
  EquipmentDefinition,
  ItemDefinition,
  PassiveDefinition,
  SkillDefinition,
} from '../content/definitions.ts';
import { MOST_ENEMIES, PLAIN_ENEMY } from '../content/fields.ts';
import { m } from '../messages/index.ts';
import { needsOneOf } from './figures.ts';
import { packApi } from './pack-api.ts';

const { field, effectKind } = packApi;

export const rewardEffects = {
  gold: effectKind({
    doc: 'Gives `times` the gold of a normal enemy, at the level of the quest or place. Below 0 it is a loss.',
    fields: {
      times: field.optional(field.number()),
      amount: field.doc(field.optional(field.amount()), 'Gold, beside or in place of `times`.'),
      hasSize: needsOneOf('times', 'amount'),
    },
    run: ({ times = 0, amount }, stage) => stage.pay('gold', times, amount && stage.number(amount)),
    describe({ times = 0, amount }, words) {
      const n = words.worth('gold', times) + (amount && !amount.value ? amount.plus : 0);
      const fixed = words.say(
        n < 0 || (n === 0 && times < 0) ? m.rewardEffects.loseGold : m.rewardEffects.gainGold,
        { n: Math.abs(n) },
      );
      if (!amount?.value) return fixed;
      const formula = words.say(m.rewardEffects.gainGoldEqualTo, { n: words.number(amount) });
      return words.join([n === 0 ? [] : fixed, formula], m.common.comma);
    },
  }),
  exp: effectKind({
    doc: 'Gives `times` the experience of a normal enemy.',
    fields: { times: field.number({ min: 0 }) },
    run: ({ times }, stage) => stage.pay('exp', times),
    describe({ times }, words) {
      const n = words.worth('exp', times);
      return words.say(
        n === 0 && times >= 1 ? m.rewardEffects.gainNoExperience : m.rewardEffects.gainExperience,
        { n },
      );
    },
  }),
  stones: effectKind({
    doc: 'Gives a share of the stones that breaking out of this realm takes.',
    fields: { percent: field.number({ min: 0 }) },
    run: ({ percent }, stage) => stage.pay('stones', percent / 100),
    describe: ({ percent }, words) =>
      words.say(m.rewardEffects.gainSpiritStones, { n: words.worth('stones', percent / 100) }),
  }),
  item: effectKind({
    doc: 'Gives an item.',
    fields: {
      item: field.ref<ItemDefinition>('items'),
      count: field.orElse(field.int({ min: 1 }), 1),
    },
    run: ({ item, count }, stage) => stage.giveItem(item, count),
    describe: ({ item, count }, words) =>
      words.say(m.rewardEffects.get, { name: words.name(item), n: count > 1 ? ` ×${count}` : '' }),
  }),
  equipment: effectKind({
    doc: 'Gives a piece of equipment.',
    fields: {
      equipment: field.doc(
        field.optional(field.ref<EquipmentDefinition>('equipment')),
        "By default one of the realm's.",
      ),
      quality: field.doc(
        field.optional(field.string()),
        'By default one that an elite would drop.',
      ),
    },
    run: ({ equipment, quality }, stage) => stage.giveEquipment(equipment, quality),
    describe: ({ equipment, quality }, words) =>
      words.say(m.rewardEffects.getEquipment, {
        name: equipment ? words.name(equipment) : words.say(m.rewardEffects.anyEquipment),
        quality: quality ? words.say(m.rewardEffects.quality, { q: words.quality(quality) }) : [],
      }),
  }),
  learn: effectKind({
    doc: 'Teaches the hero a skill.',
    fields: { skill: field.ref<SkillDefinition>('skills') },
    run: ({ skill }, stage) => stage.teach(skill),
    describe: ({ skill }, words) => words.say(m.rewardEffects.learn, { name: words.name(skill) }),
  }),
  awaken: effectKind({
    doc: 'Gives the hero a passive permanently.',
    fields: { passive: field.ref<PassiveDefinition>('passives') },
    run: ({ passive }, stage) => stage.awaken(passive),
    describe: ({ passive }, words) =>
      words.say(m.rewardEffects.awaken, { name: words.name(passive) }),
  }),
  fight: effectKind({
    doc: 'Outside battle: begins one, with enemies from the realm, at the level of the place.',
    fields: {
      enemyType: field.orElse(field.string(), PLAIN_ENEMY),
      count: field.orElse(field.int({ min: 1, max: MOST_ENEMIES }), 1),
    },
    run: ({ enemyType, count }, stage) => stage.provoke(enemyType, count),
    describe: (_fight, words) => words.say(m.rewardEffects.startAFight),
  }),
};

// What effects do to items, chests and the shop.
import { amountField, cap, field } from '@game/kernel/engine';
import type { ItemDefinition, WeaponDefinition } from '../content/definitions.ts';
import { TOP_TIER } from '../content/terms.ts';
import { m } from '../messages/index.ts';
import { within } from '../run/context.ts';
import { mayGain, MOST_OFFERS, priceOf, restock } from '../run/offers.ts';
import type { Offer } from '../run/state.ts';
import { gainItem, holdItems, settle } from '../run/stats.ts';
import { choiceField, inner, liveKind } from './targets.ts';

const TEXT = m.effects;
const item = choiceField<ItemDefinition>('items', 'item');

/** Every copy may answer every event, so effects give no more than this. */
const MOST_ITEMS = 500;
const MOST_CHESTS = 100;

export const shopEffects = {
  addItem: liveKind({
    doc: 'Gives items, within their limits, unless 500 are held.',
    fields: { item },
    run({ item }, run) {
      const { state } = inner(run);
      for (const each of item.all(run))
        if (mayGain(state, each) && state.items.length < MOST_ITEMS) gainItem(state, each);
    },
    describe: ({ item }, words) => words.say(TEXT.addItem, { what: item.describe(words) }),
  }),
  removeItem: liveKind({
    doc: 'Takes the newest copy of items away.',
    fields: { item },
    run({ item }, run) {
      const { state } = inner(run);
      for (const each of item.all(run)) {
        const index = state.items.lastIndexOf(each);
        if (index < 0) continue;
        holdItems(state, state.items.toSpliced(index, 1));
        state.runtime?.report(1);
      }
      settle(state);
    },
    describe: ({ item }, words) => words.say(TEXT.removeItem, { what: item.describe(words) }),
  }),
  chest: liveKind({
    doc: 'Gives chests, to open in the shop, until 100 are waiting.',
    fields: { amount: field.orElse(amountField({ min: 0 }), 1) },
    run({ amount }, run) {
      const { state } = inner(run);
      const most = Math.max(state.chests, MOST_CHESTS);
      state.chests = within(state.chests + run.number(amount), state.chests, most);
    },
    describe: ({ amount }, words) => words.say(TEXT.chest, { n: words.number(amount) }),
  }),
  offer: liveKind({
    doc: 'Adds offers to the open shop, up to 12 in all.',
    fields: {
      item: field.optional(item),
      weapon: field.optional(choiceField<WeaponDefinition>('weapons', 'weapon')),
      tier: field.orElse(amountField({ min: 1, max: TOP_TIER }), 1),
      price: field.doc(field.optional(amountField({ min: 0 })), 'By default the usual one.'),
    },
    run(effect, run) {
      const { state } = inner(run);
      const tier = within(run.number(effect.tier), 1, TOP_TIER);
      const terms = (usual: number): Pick<Offer, 'price' | 'locked'> => ({
        price: effect.price ? Math.max(0, cap(run.number(effect.price))) : usual,
        locked: false,
      });
      const items = effect.item?.all(run).filter((item) => mayGain(state, item)) ?? [];
      const weapons = effect.weapon?.all(run) ?? [];
      const added: Offer[] = [
        ...items.map((item) => ({ item, ...terms(priceOf(state, item)) })),
        ...weapons.map((weapon) => ({ weapon, tier, ...terms(priceOf(state, weapon, tier)) })),
      ];
      for (const offer of state.stage === 'wave' ? [] : added) {
        const gap = state.offers.indexOf(undefined);
        if (gap >= 0) state.offers = state.offers.with(gap, offer);
        else if (state.offers.length < MOST_OFFERS) state.offers = [...state.offers, offer];
      }
    },
    describe: ({ item, weapon, price }, words) =>
      words.say(price ? TEXT.offerFor : TEXT.offer, {
        what: words.join([item?.describe(words) ?? [], weapon?.describe(words) ?? []], TEXT.and),
        n: price ? words.number(price) : '',
      }),
  }),
  restock: liveKind({
    doc: 'Replaces the offers that are not locked, and fills the gaps. It is no reroll.',
    fields: {},
    run(_effect, run) {
      const { state } = inner(run);
      if (state.stage !== 'wave') restock(state);
    },
    describe: (_effect, words) => words.say(TEXT.restock),
  }),
};

import {
  bagIsFull,
  changeItems,
  giveItem,
  heldItems,
  pieceOf,
  potionRoom,
  sellGear,
  sellItems,
} from '../hero/bag.ts';
import { spend } from '../hero/currency.ts';
import type { ActionRules } from '../saga/actions.ts';
import type { Gear } from '../saga/progress.ts';
import { isOffered, questsOffered, takeBounty, takeQuest } from '../world/quests.ts';
import { junkOf, sellJunk } from './junk.ts';
import { askingPrice, enhance, isOnSale, ownedGear, potionsOnSale, rest } from './town.ts';

const forGear = <T extends string>(type: T, gear: readonly Gear[]): { type: T; uid: number }[] =>
  gear.map(({ uid }) => ({ type, uid }));

export const townRules: ActionRules<
  | 'rest'
  | 'takeQuest'
  | 'takeBounty'
  | 'buy'
  | 'sell'
  | 'buyGear'
  | 'sellGear'
  | 'sellJunk'
  | 'enhance'
  | 'visit'
> = {
  rest: { plan: (state) => () => rest(state) },
  takeQuest: {
    candidates: (state) => questsOffered(state).map(({ id }) => ({ type: 'takeQuest', quest: id })),
    plan(state, action) {
      const quest = state.content.quests.find(action.quest);
      return quest && isOffered(state, quest) ? () => takeQuest(state, quest) : 'notOffered';
    },
  },
  takeBounty: {
    candidates: ({ progress }) =>
      progress.board.map(({ enemy }) => ({ type: 'takeBounty', enemy })),
    plan(state, { enemy }) {
      const bounty = state.progress.board.find((posted) => posted.enemy === enemy);
      if (!bounty) return 'notOffered';
      return state.progress.bounty ? 'noRoom' : () => takeBounty(state, bounty);
    },
  },
  buy: {
    candidates: (state) => potionsOnSale(state).map(({ id }) => ({ type: 'buy', item: id })),
    plan(state, action) {
      const item = state.content.items.find(action.item);
      if (!item || item.id !== action.item || !isOnSale(state, item)) return 'notOffered';
      if (potionRoom(state) === 0) return 'noRoom';
      const price = askingPrice(state, item);
      if (price > state.progress.gold) return 'notEnoughGold';
      return () => {
        spend(state, price, 'goldOnPotions');
        giveItem(state, item, 1);
      };
    },
  },
  sell: {
    candidates: (state) => heldItems(state).map(({ item }) => ({ type: 'sell', item: item.id })),
    plan(state, action) {
      const item = state.content.items.find(action.item);
      const held = item && state.progress.items[item.id];
      if (!held) return 'notOwned';
      if (item.kind === 'keepsake') return 'notNow';
      const count = item.kind === 'potion' ? 1 : held;
      return () => {
        changeItems(state, item, -count);
        sellItems(state, item, count);
      };
    },
  },
  buyGear: {
    candidates: ({ progress }) => forGear('buyGear', progress.stock),
    plan(state, { uid }) {
      const { progress } = state;
      const gear = progress.stock.find((each) => each.uid === uid);
      if (!gear) return 'notOffered';
      if (bagIsFull(state)) return 'noRoom';
      const price = askingPrice(state, gear);
      if (price > progress.gold) return 'notEnoughGold';
      return () => {
        spend(state, price, 'goldOnEquipment');
        progress.stock = progress.stock.filter((each) => each !== gear);
        progress.bag = [...progress.bag, gear];
        state.emit?.({ type: 'gearGained', gear });
      };
    },
  },
  sellGear: {
    candidates: ({ progress }) => forGear('sellGear', progress.bag),
    plan(state, { uid }) {
      const gear = state.progress.bag.find((each) => each.uid === uid);
      return gear ? () => sellGear(state, gear) : 'notOwned';
    },
  },
  sellJunk: {
    plan(state) {
      const junk = junkOf(state);
      return junk.items.length + junk.gear.length > 0 ? () => sellJunk(state, junk) : 'noJunk';
    },
  },
  visit: {
    candidates: ({ region }) => region.services.map(({ id }) => ({ type: 'visit', service: id })),
    plan(state, { service }) {
      const { region, progress } = state;
      if (!region.services.some(({ id }) => id === service)) return 'notOffered';
      if (progress.usedServices?.includes(service)) return 'serviceUsed';
      return () => {
        progress.adventure = service;
        state.emit?.({ type: 'adventureBegan', adventure: service });
      };
    },
  },
  enhance: {
    candidates: (state) => forGear('enhance', ownedGear(state)),
    plan(state, { uid }) {
      const gear = ownedGear(state).find((each) => each.uid === uid);
      if (!gear) return 'notOwned';
      const price = state.balance.enhancementPrice(pieceOf(state, gear));
      if (price === undefined) return 'fullyEnhanced';
      if (price > state.progress.gold) return 'notEnoughGold';
      return () => {
        spend(state, price, 'goldOnEnhancement');
        enhance(state, gear);
      };
    },
  },
};

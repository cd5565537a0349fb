import type { PlayerStats } from '@game/balance';
import type { Text } from '@game/kernel';
import { numbersOfAlly } from '../battle/ally-stats.ts';
import type { AllyDefinition, GearPlace, Slot } from '../content/definitions.ts';
import { gearPrice, heldItems, itemPrice, pieceOf, potionRoom, resale } from '../hero/bag.ts';
import { codexBonus, type CodexBonus } from '../hero/codex.ts';
import { companionsMet, wornBy } from '../hero/companions.ts';
import { knownSkills } from '../hero/growth.ts';
import { gearStats, luckOf, perksOf, placedGear } from '../hero/stats.ts';
import type { Gains } from '../saga/events.ts';
import { isChoosing } from '../saga/perform.ts';
import type { Gear } from '../saga/progress.ts';
import type { SagaState } from '../saga/state.ts';
import { junkOf, junkPrice } from '../town/junk.ts';
import { askingPrice, potionsOnSale } from '../town/town.ts';
import { placeLevel } from '../world/levels.ts';
import { lairIsOpen, towerGuardian } from '../world/places.ts';
import { gainsOf, sittingIsFull } from '../world/sitting.ts';
import { journalOf, type Journal } from './journal.ts';
import { leadsOf, type Lead } from './leads.ts';

export interface GearView extends Gear {
  readonly slot: Slot;
  /** What `unequip` takes, for a piece that is not the first in its slot. */
  readonly place?: GearPlace;
  readonly stats: Partial<PlayerStats>;
  readonly luck: number;
  /** Its own perk, and the tempers that it has reached. */
  readonly perks: readonly string[];
  readonly price: number;
  readonly resale: number;
  /** None once it is fully enhanced. */
  readonly enhancementPrice: number | undefined;
}

export interface CompanionView {
  readonly id: string;
  readonly inParty: boolean;
  readonly stats: Readonly<Record<'maxHp' | 'attack' | 'defense' | 'speed', number>>;
  readonly worn: readonly GearView[];
}

export interface AreaView {
  readonly id: string;
  readonly explored: number;
  readonly lairOpen: boolean;
  /** From the first visit on. */
  readonly story: Text | undefined;
}

export interface WorldView extends Journal {
  readonly worn: readonly GearView[];
  readonly bag: readonly GearView[];
  /** Those who have been met. */
  readonly companions: readonly CompanionView[];
  /** What `sellJunk` would sell, by ID and by `uid`, and the gold for it. */
  readonly junk: {
    readonly items: readonly string[];
    readonly gear: readonly number[];
    readonly gold: number;
  };
  /** The adventures that this realm's town offers. */
  readonly services: readonly { readonly id: string; readonly used: boolean }[];
  /** `resale` is for one. Keepsakes have none. */
  readonly items: readonly {
    readonly id: string;
    readonly count: number;
    readonly resale: number | undefined;
  }[];
  readonly potionRoom: number;
  /** Potions that join the carried ones when a place is free. */
  readonly waiting: readonly { readonly id: string; readonly count: number }[];
  readonly knownSkills: readonly string[];
  readonly luck: number;
  readonly codexBonus: CodexBonus;
  /** Those of the realms reached. */
  readonly areas: readonly AreaView[];
  readonly dungeons: readonly {
    readonly id: string;
    readonly level: number;
    readonly cleared: number;
  }[];
  /** The next floor, and who guards it. */
  readonly tower: { readonly floor: number; readonly enemy: string; readonly level: number };
  readonly shop: {
    readonly potions: readonly { readonly id: string; readonly price: number }[];
    readonly gear: readonly GearView[];
  };
  /** `full` once it has lasted about as long as a sitting should. */
  readonly sitting: { readonly gains: Gains; readonly full: boolean };
  /** What to do next, the most pressing first. There is one whenever no choice waits and the game goes on. */
  readonly leads: readonly Lead[];
}

const gearViews = new WeakMap<Gear, GearView>();

function gearOf(state: SagaState, gear: Gear): GearView {
  const known = gearViews.get(gear);
  if (known) return known;
  const price = gearPrice(state, gear);
  const { slot, luck } = state.content.equipment.get(gear.equipment);
  const view = {
    ...gear,
    slot,
    luck,
    perks: perksOf(state, gear).map(({ id }) => id),
    stats: gearStats(state, gear),
    price,
    resale: resale(state, price),
    enhancementPrice: state.balance.enhancementPrice(pieceOf(state, gear)),
  };
  gearViews.set(gear, view);
  return view;
}

function companionView(state: SagaState, ally: AllyDefinition): CompanionView {
  const { maxHp, attack, defense, speed } = numbersOfAlly(state, ally);
  return {
    id: ally.id,
    inParty: state.progress.party?.includes(ally.id) ?? false,
    stats: { maxHp, attack, defense, speed },
    worn: placedGear(wornBy(state, ally.id)).map(([, gear]) => gearOf(state, gear)),
  };
}

export function worldOf(state: SagaState): WorldView {
  const { progress, regionsReached: reached } = state;
  const journal = journalOf(state);
  const guardian = towerGuardian(state);
  const { waiting = {} } = progress;
  const junk = junkOf(state);
  return {
    worn: placedGear(progress.worn).map(([place, gear]) => {
      const view = gearOf(state, gear);
      return place === view.slot ? view : { ...view, place };
    }),
    bag: progress.bag.map((gear) => gearOf(state, gear)),
    companions: companionsMet(state).map((ally) => companionView(state, ally)),
    junk: {
      items: junk.items.map(({ item }) => item.id),
      gear: junk.gear.map(({ uid }) => uid),
      gold: junkPrice(state, junk),
    },
    services: state.region.services.map(({ id }) => ({
      id,
      used: progress.usedServices?.includes(id) ?? false,
    })),
    items: heldItems(state).map(({ item, count }) => ({
      id: item.id,
      count,
      resale: item.kind === 'keepsake' ? undefined : resale(state, itemPrice(state, item)),
    })),
    potionRoom: potionRoom(state),
    waiting: Object.keys(waiting)
      .sort()
      .map((id) => ({ id, count: waiting[id] as number })),
    knownSkills: knownSkills(state).map(({ id }) => id),
    luck: luckOf(state),
    codexBonus: codexBonus(state),
    areas: reached.flatMap(({ areas }) =>
      areas.map((area) => ({
        id: area.id,
        explored: state.countOf('explore', area.id),
        lairOpen: lairIsOpen(state, area),
        story: progress.stories[area.id],
      })),
    ),
    dungeons: reached.flatMap(({ dungeons }) =>
      dungeons.map(({ id }) => ({
        id,
        level: placeLevel(state, { at: 'dungeon', id, room: 0 }),
        cleared: state.countOf('clear', id),
      })),
    ),
    tower: { floor: progress.floor + 1, enemy: guardian.enemy.id, level: guardian.level },
    shop: {
      potions: potionsOnSale(state).map((item) => ({
        id: item.id,
        price: askingPrice(state, item),
      })),
      gear: progress.stock.map((gear) => {
        const [view, price] = [gearOf(state, gear), askingPrice(state, gear)];
        return price === view.price ? view : { ...view, price };
      }),
    },
    sitting: { gains: gainsOf(state), full: sittingIsFull(state) },
    leads: progress.outcome === 'ongoing' && !isChoosing(state) ? leadsOf(state) : [],
    ...journal,
  };
}

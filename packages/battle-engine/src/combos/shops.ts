// Salu's shops, and a pack's own rooms, for the search for loops of gold.
import type { Definition } from '@game/kernel';
import {
  hasRules,
  searchShops,
  type ComboSearch,
  type LoopMove,
  type ShopTrial,
} from '@game/kernel/engine';
import { battleEngine, type LiveBattle } from '../battle/battle.ts';
import type { Content, RoomDefinition } from '../content/definitions.ts';
import type { RunAction } from '../run/contract.ts';
import { stageOf } from '../run/legality.ts';
import type { Offer } from '../run/progress.ts';
import { LiveRun } from '../run/run.ts';
import { enter } from '../scenario/run.ts';
import { answers, holdingsOf } from './moves.ts';

const GOLD = 500;
const DECK = 5;
const DEPTH = 4;
/** The seed that a scenario gives its first action. */
const SEED = '0/0';

function nameOf(offer: Offer): string {
  return offer.kind === 'option' ? `${offer.relic.id} ${offer.index}` : offer.kind;
}

function movesOf(run: LiveRun): LoopMove<RunAction>[] {
  const { battle, progress } = run.state;
  if (progress.fight) return [];
  return (
    answers(battle) ??
    run.actions().flatMap((action): LoopMove<RunAction> | [] => {
      if (action.type === 'leave') return { action, name: 'leave', written: 'leave' };
      if (action.type === 'take') {
        const { offer: take, option = 0 } = action;
        const offer = progress.offers[take] as Offer;
        // A relic is had once, and would be a piece that no one asked about.
        if (offer.kind === 'relic') return [];
        return { action, name: nameOf(offer), written: { take, ...(option > 0 && { option }) } };
      }
      if (action.type !== 'drink' && action.type !== 'toss') return [];
      const ids = battle.resources.potions.map(({ id }): string => id);
      const id = ids[action.potion] as string;
      if (ids.indexOf(id) !== action.potion) return [];
      const piece = action.type === 'drink' ? id : undefined;
      return { action, name: action.type, written: { [action.type]: id }, piece };
    })
  );
}

function open(
  content: Content,
  held: readonly Definition[],
  room: RoomDefinition,
): ShopTrial<LiveRun> | undefined {
  const ids = (section: string): string[] =>
    held.filter((each) => each.section === section).map(({ id }) => id);
  const relics = ids('relics');
  if (new Set(relics).size < relics.length) return undefined;
  const starters = content.characters.all[0]?.deck.slice(0, DECK).map(({ id }) => id) ?? [];
  const options = {
    player: { gold: GOLD, relics, potions: ids('potions') },
    draw: [...starters, ...ids('cards')],
    enemies: [{ hp: 1 }],
  };
  const { state } = battleEngine(content).start(0, options) as LiveBattle;
  const run = state.machine.waiting ? undefined : enter(state, room, SEED);
  if (!run || !('battle' in run)) return undefined;
  return {
    game: new LiveRun(run),
    depth: DEPTH,
    moves: movesOf,
    resources: ({ state: { battle, progress } }) =>
      progress.fight
        ? undefined
        : { ...holdingsOf(battle), cards: battle.deck.visible('deck').length },
    key: ({ state: { battle, progress } }) =>
      [
        progress.offers.map((offer) => (offer.taken ? '' : offer.price)),
        battle.resources.potions.map(({ id }) => id),
        battle.resources.commands.length,
        battle.machine.waiting?.question?.options,
      ].join('|'),
    scenario: (actions, { state: { battle } }) => ({
      game: 'cards',
      ...options,
      actions: [{ enter: room.id }, ...actions],
      expect: { player: { gold: battle.resources.gold } },
    }),
  };
}

export function searchRooms(content: Content, search: ComboSearch): void {
  const isShop = (room: RoomDefinition): boolean => {
    const shop = search.effort.unlessFault(() => open(content, [], room));
    return shop !== undefined && stageOf(shop.game.state) === 'shop';
  };
  searchShops(search, {
    holdings: [
      ...content.relics.all,
      ...content.potions.all.filter((potion) => potion.anywhere || hasRules(potion)),
      ...content.cards.all.filter(hasRules),
    ],
    goods: content.rooms.all.filter((room) => search.isOwn(room) || isShop(room)),
    open: (held, room) => open(content, held, room as RoomDefinition),
  });
}

// What a room holds, read from its effects.
import { amountOf, type Amount, unlessFault } from '@game/kernel/engine';
import { PLAYER } from '../battle/combatant.ts';
import type { BattleState } from '../battle/state.ts';
import type { Effects, RoomDefinition, Tier } from '../content/definitions.ts';
import type { BattleContext } from '../effects/contract.ts';

/** Between battles everything is valued in HP. These are for things not yet seen. */
export const PRIZES = {
  card: 9,
  upgrade: 10,
  relic: 36,
  potion: 7,
  gold: 0.11,
  event: 8,
  unknown: 3,
};

/** One way through a room. */
export interface Visit {
  readonly fights: readonly Tier[];
  readonly healing: number;
  readonly prize: number;
  readonly shop: boolean;
}

type Read = (amount: Amount<BattleContext>) => number;

const NOTHING: Visit = { fights: [], healing: 0, prize: 0, shop: false };
const MOST_WAYS = 8;
const DEEPEST = 6;

const BY_TYPE: Readonly<Record<string, number>> = {
  rewardCard: PRIZES.card,
  gainCard: PRIZES.card / 2,
  upgradeCard: PRIZES.upgrade,
  removeCard: PRIZES.upgrade,
  transformCard: PRIZES.upgrade / 2,
  rewardRelic: PRIZES.relic,
  gainRelic: PRIZES.relic,
  loseRelic: -PRIZES.relic,
  rewardPotion: PRIZES.potion,
  gainPotion: PRIZES.potion,
  event: PRIZES.event,
  tell: 0,
};

function both(a: Visit, b: Visit): Visit {
  return {
    fights: [...a.fights, ...b.fights],
    healing: a.healing + b.healing,
    prize: a.prize + b.prize,
    shop: a.shop || b.shop,
  };
}

function waysOfStep(read: Read, params: Readonly<Record<string, unknown>>, depth: number): Visit[] {
  const inner = (effects: unknown): Visit[] =>
    waysThrough(read, effects as Effects | undefined, depth + 1);
  const amount = (): number => read(params.amount as Amount<BattleContext>);
  const only = ({ healing = 0, prize = 0, shop = false }: Partial<Visit>): Visit[] => [
    { fights: NOTHING.fights, healing, prize, shop },
  ];
  switch (params.type) {
    case 'fight': {
      const tier = params.pool === 'elite' || params.pool === 'boss' ? params.pool : 'normal';
      return inner(params.victory).map((way) => both({ ...NOTHING, fights: [tier] }, way));
    }
    case 'choose':
      return (params.options as { effects?: Effects }[]).flatMap(({ effects }) => inner(effects));
    case 'chance': {
      const share =
        (typeof params.percent === 'number'
          ? params.percent
          : read(params.percent as Amount<BattleContext>)) / 100;
      return inner(params.effects).map((way) => ({
        ...way,
        healing: way.healing * share,
        prize: way.prize * share,
      }));
    }
    case 'enterRoom':
      return inner((params.room as RoomDefinition).effects);
    case 'heal':
      return only({ healing: amount() });
    case 'loseHp':
      return only({ healing: -amount() });
    case 'maxHp':
      return only({ prize: amount() });
    case 'gold':
      return only({ prize: amount() * PRIZES.gold });
    case 'rewardGold':
      return only({ prize: ((Number(params.min) + Number(params.max)) / 2) * PRIZES.gold });
    case 'shop':
      return only({ shop: true });
    default:
      return (params.effects as Effects | undefined)?.steps
        ? inner(params.effects)
        : only({ prize: BY_TYPE[String(params.type)] ?? PRIZES.unknown });
  }
}

const unchanging = new WeakMap<Effects, Visit[]>();

/** The ways through some effects. What depends on nothing in the run is worked out once. */
export function waysOf(battle: BattleState, effects: Effects): Visit[] {
  const known = unchanging.get(effects);
  if (known) return known;
  let varies = false;
  const ways = waysThrough((amount) => {
    varies ||= amount.value !== undefined;
    // An expression may need names that are bound only when the room is entered.
    return unlessFault(() => amountOf(amount, battle.reader(undefined, PLAYER)), 0);
  }, effects);
  if (!varies) unchanging.set(effects, ways);
  return ways;
}

/** The ways that the player can choose between. There is always one. */
function waysThrough(read: Read, effects: Effects | undefined, depth = 0): Visit[] {
  let ways = [NOTHING];
  for (const { params } of depth < DEEPEST ? (effects?.steps ?? []) : []) {
    const next = waysOfStep(read, params, depth);
    if (next.length > 0 && ways.length === 1 && ways[0] === NOTHING)
      ways = next.slice(0, MOST_WAYS);
    else if (next.length > 0)
      ways = ways.flatMap((way) => next.map((step) => both(way, step))).slice(0, MOST_WAYS);
  }
  return ways;
}

// The act and the rooms of a game whose packs bring none.
import { DEFAULTS_PACK } from '@game/kernel';
import type { Effect, Pack } from '../authoring/pack.ts';
import type { Content } from '../content/definitions.ts';
import { m } from '../messages/index.ts';
import { hasGroups } from '../run/encounters.ts';
import { fillsRows } from '../run/map.ts';

type Room = NonNullable<Pack['rooms']>[number];

/** Which of the pools that rooms draw on hold anything. */
type Pools = Readonly<Record<'elites' | 'events' | 'relics' | 'upgrades', boolean>>;

const ROWS = { fewest: 6, most: 15, besideEnemies: 4 };
const OFF_THE_MAP = { weight: 0, rows: [] };

const names = m.basics.rooms;

function fight(pool: 'normal' | 'elite' | 'boss', gold: number, ...prizes: Effect[]): Effect[] {
  const victory: Effect[] = [
    { type: 'rewardGold', min: gold, max: gold + 10 },
    { type: 'rewardCard', luck: pool === 'normal' ? 1 : 3 },
    { type: 'chance', percent: 40, effects: [{ type: 'rewardPotion' }] },
    ...prizes,
  ];
  return [{ type: 'fight', pool, victory }];
}

function resting({ upgrades }: Pools): Effect {
  const heal: Effect = { type: 'heal', amount: { value: 'maxHp', times: 0.3 } };
  const only = upgrades ? { upgradable: true } : {};
  const change: Effect = { type: upgrades ? 'upgradeCard' : 'removeCard' };
  return {
    type: 'choose',
    options: [
      { label: m.basics.rest.heal, effects: [heal] },
      {
        label: upgrades ? m.basics.rest.upgrade : m.basics.rest.remove,
        when: { value: 'cards', in: 'deck', ...only },
        effects: [{ type: 'chooseCards', from: 'deck', ...only, effects: [change] }],
      },
    ],
  };
}

/** A room with nothing to hold stays defined, so that saves and patches still find it. */
function roomsFor(pools: Pools): Room[] {
  const room = (
    id: keyof typeof names,
    fields: Omit<Room, 'id' | 'name'>,
    isUsed = true,
  ): Room => ({
    id,
    name: names[id],
    ...fields,
    ...(!isUsed && OFF_THE_MAP),
  });
  const relic: Effect = { type: 'rewardRelic' };
  return [
    room('battle', {
      color: '#d8d8e0',
      weight: 45,
      rows: [1],
      repeats: true,
      effects: fight('normal', 20),
    }),
    room(
      'elite',
      {
        color: '#ff8f7a',
        weight: 15,
        fromRow: 4,
        effects: fight('elite', 35, relic),
      },
      pools.elites,
    ),
    room('rest', {
      color: '#ffc46b',
      weight: 12,
      fromRow: 3,
      rows: [-2],
      effects: [resting(pools)],
    }),
    room('shop', {
      color: '#ffe27a',
      weight: 10,
      fromRow: 4,
      effects: [{ type: 'shop' }],
    }),
    room('event', { color: '#9fd4ff', weight: 18, effects: [{ type: 'event' }] }, pools.events),
    room(
      'treasure',
      {
        color: '#8ff0c4',
        weight: 8,
        fromRow: 3,
        effects: [{ type: 'rewardGold', min: 20, max: 40 }, relic],
      },
      pools.relics,
    ),
    room('boss', {
      color: '#ff7a9c',
      weight: 0,
      rows: [-1],
      effects: fight('boss', 80, { type: 'rewardRelic', rarity: 'boss', count: 3 }),
    }),
  ];
}

function packOf(rows: number | undefined, rooms: readonly Room[]): Pack {
  const acts = rows === undefined ? [] : [{ id: 'act', name: m.basics.act, rows }];
  return {
    format: 2,
    game: 'cards',
    id: DEFAULTS_PACK,
    version: '1.0.0',
    name: m.basics.name,
    acts,
    rooms,
  };
}

/** With all that a pack which requires it could name. */
export function wholeBasics(): Pack {
  return packOf(ROWS.most, roomsFor({ elites: true, events: true, relics: true, upgrades: true }));
}

/** What the other packs in `content` lack for a run. */
export function basicsFor(content: Content): Pack {
  const own = <D extends { pack: string }>({ all }: { all: readonly D[] }): D[] =>
    all.filter(({ pack }) => pack !== DEFAULTS_PACK);
  const [acts, rooms] = [own(content.acts), own(content.rooms)];
  const { fewest, most, besideEnemies } = ROWS;
  const rows = Math.min(most, Math.max(fewest, besideEnemies + content.enemies.all.length));
  const heights = acts.length > 0 ? acts.map((act) => act.rows) : [rows];
  const hasTop = heights.every((top) =>
    rooms.some((room) => room.rows.includes(-1) || room.rows.includes(top)),
  );
  const hasMap = hasTop && heights.every((height) => fillsRows(rooms, height));
  const isReplaced = ({ id }: Room): boolean =>
    hasMap || (id === 'boss' && hasTop) || rooms.some((room) => room.id === `${room.pack}:${id}`);
  const pools = {
    elites: (acts.length > 0 ? acts : [undefined]).some((act) => hasGroups(content, act, 'elite')),
    events: content.events.all.length > 0,
    relics: content.relics.all.some(({ rarity }) => /^(common|uncommon|rare)$/.test(rarity)),
    upgrades: content.cards.all.some(({ isUpgrade }) => isUpgrade),
  };
  return packOf(
    acts.length > 0 ? undefined : rows,
    roomsFor(pools).filter((room) => !isReplaced(room)),
  );
}

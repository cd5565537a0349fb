// The pieces in the bay and on the bench, as expressions see them.
import { thingKind, type Property } from '@game/kernel/engine';
import type { Loadout, Piece } from '../bay/bay.ts';
import { loadoutAt } from '../bay/live-loadout.ts';
import { PLAYER, SHOT_STATS, type AnyStat, type Area } from '../content/terms.ts';
import { m } from '../messages/index.ts';
import type { Context } from '../run/context.ts';
import { STAT_TERMS } from '../text/glossary.ts';
import { steadyBut, weaponProperties } from './definitions.ts';

const TEXT = m.model.piece;

interface Placed {
  readonly piece: Piece;
  readonly slot: number;
}

type Own = Property<Context, Placed>;

function number(name: keyof typeof TEXT, doc: string, read: Own['read']): Own {
  return { doc, type: 'number', text: TEXT[name], read };
}

function inArea(name: keyof typeof TEXT, area: Area, doc: string): Own {
  return {
    doc,
    type: 'piece[]',
    text: TEXT[name],
    read: ({ slot }, { state: { bay } }) =>
      bay.piecesIn(bay.around(slot, area)).map(({ uid }) => uid),
  };
}

function stat(
  name: AnyStat,
  text: Own['text'],
  read: (loadout: Loadout) => number | undefined,
): [string, Own] {
  const doc = 'That number of its own, with every bonus.';
  return [
    name,
    {
      doc,
      type: 'number',
      text,
      read: ({ slot }, { state }) => read(loadoutAt(state, slot, name)),
    },
  ];
}

const BOOSTED = [
  'critChance',
  'critDamage',
  'lifeSteal',
  'range',
  'pellets',
  'knockback',
  'splash',
] as const;

export const piece = thingKind<Context, Placed>({
  doc: 'A piece of ammo. Its rules act while it is in the bay and not inert.',
  section: 'weapons',
  find(key, { state: { bay } }) {
    const slot = bay.find(key as number);
    return slot < 0 ? undefined : { piece: bay.slots[slot] as Piece, slot };
  },
  definition: ({ piece }) => piece.weapon,
  holding: {
    own: TEXT.own,
    actorOf: () => PLAYER,
    all: (actor, { state }) =>
      actor === PLAYER
        ? state.bay.placed().flatMap(({ uid, inertTicks }) => (inertTicks > 0 ? [] : uid))
        : [],
  },
  properties: steadyBut(['charge', 'dealt'], {
    ...Object.fromEntries(
      Object.entries(weaponProperties).map(([name, each]): [string, Own] => [
        name,
        { ...each, read: ({ piece }, run) => each.read(piece.weapon, run, undefined) },
      ]),
    ),
    ...Object.fromEntries([
      stat('damage', m.model.stats.damage, ({ damage }) => damage),
      stat('cooldown', m.model.stats.cooldown, ({ cooldown }) => cooldown),
      ...BOOSTED.map((name) => stat(name, STAT_TERMS[name].name, (loadout) => loadout[name])),
      ...SHOT_STATS.map((name) => stat(name, m.model.stats[name], ({ extras }) => extras?.[name])),
    ]),
    weapon: {
      doc: 'Its definition.',
      type: 'weapon',
      text: TEXT.weapon,
      read: ({ piece }) => piece.weapon.id,
    },
    tier: number('tier', 'From 1 to 4.', ({ piece }) => piece.tier),
    lane: number('lane', 'Its row, from 0, or -1 on the bench.', ({ slot }, { state: { bay } }) =>
      bay.isCell(slot) ? Math.floor(slot / bay.width) : -1,
    ),
    column: number('column', 'From 0, or -1 on the bench.', ({ slot }, { state: { bay } }) =>
      bay.isCell(slot) ? slot % bay.width : -1,
    ),
    charge: number('charge', 'The percent of its cooldown that has passed.', ({ piece }) =>
      Math.max(0, Math.min(100, piece.charge * 100)),
    ),
    dealt: number(
      'dealt',
      'The HP that it has taken in this wave, or the last.',
      ({ piece }, { state }) => state.waveStats.pieces.get(piece.uid)?.damage,
    ),
    isInert: {
      doc: 'Whether it is disabled.',
      type: 'test',
      text: TEXT.isInert,
      read: ({ piece }) => piece.inertTicks > 0,
    },
    neighbours: inArea('neighbours', 'adjacent', 'The pieces that share a side with it.'),
    diagonals: inArea('diagonals', 'diagonal', 'Those at its corners.'),
    inRow: inArea('inRow', 'row', 'The others in its row.'),
    inColumn: inArea('inColumn', 'column', 'The others in its column.'),
    left: inArea('left', 'left', 'Those just left of it.'),
    right: inArea('right', 'right', 'Those just right of it.'),
    contents: inArea('contents', 'contents', 'The pieces in the cells that its `shape` holds.'),
    hosts: {
      doc: 'The pieces that have it among their `contents`.',
      type: 'piece[]',
      text: TEXT.hosts,
      read: ({ piece }, { state: { bay } }) =>
        bay.slots.flatMap((host, slot) =>
          host && bay.piecesIn(bay.around(slot, 'contents')).includes(piece) ? host.uid : [],
        ),
    },
    emptyNeighbours: number(
      'emptyNeighbours',
      'How many cells at its sides are empty.',
      ({ slot }, { state: { bay } }) =>
        bay.around(slot, 'adjacent').filter((cell) => !bay.covering(cell)).length,
    ),
  }),
});

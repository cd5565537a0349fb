import type { Name } from '@game/kernel/engine';
import { PLAYER, TICKS_PER_SECOND } from '../content/terms.ts';
import { m } from '../messages/index.ts';
import type { Context } from '../run/context.ts';
import { isStocked, mayGain } from '../run/offers.ts';
import { stacksOf } from '../run/statuses.ts';
import { enemyKeys } from './fighters.ts';

type Entry = readonly [type: string, doc: string, read: Name<Context>['read']];

/** `settle` follows each change of these. */
const STEADY = ['pieces', 'bench', 'items', 'copies', 'lanes', 'columns', 'allStatuses'];

const ids = (all: readonly { id: string }[]): string[] => all.map(({ id }) => id);

const ENTRIES: Readonly<Record<keyof typeof m.model.names, Entry>> = {
  foes: [
    'fighter[]',
    'The living enemies, or for an enemy the player.',
    (run) => (run.site.self === PLAYER ? enemyKeys(run) : [PLAYER]),
  ],
  allies: [
    'fighter[]',
    'For an enemy, the other living enemies.',
    (run) =>
      run.site.self === PLAYER ? [] : enemyKeys(run).filter((key) => key !== run.site.self),
  ],
  enemies: ['fighter[]', 'The living enemies, whoever asks.', enemyKeys],
  everyone: [
    'fighter[]',
    'The player and the living enemies.',
    (run) => [PLAYER, ...enemyKeys(run)],
  ],
  pieces: [
    'piece[]',
    'The pieces in the bay, row by row.',
    ({ state }) => state.bay.placed().map(({ uid }) => uid),
  ],
  bench: [
    'piece[]',
    'The pieces on the bench.',
    ({ state: { bay } }) =>
      bay.slots.flatMap((piece, slot) => (piece && !bay.isCell(slot) ? piece.uid : [])),
  ],
  items: ['item[]', 'The items held, once for each copy.', ({ state }) => ids(state.items)],
  shopItems: [
    'item[]',
    'The items that a shop could offer.',
    ({ state, content }) =>
      ids(content.items.all.filter((item) => isStocked(state, item) && mayGain(state, item))),
  ],
  shopWeapons: [
    'weapon[]',
    'The ammo that a shop could offer.',
    ({ state, content }) => ids(content.weapons.all.filter((weapon) => isStocked(state, weapon))),
  ],
  allStatuses: [
    'status[]',
    'Every status that is loaded.',
    ({ content }) => ids(content.statuses.all),
  ],
  stacks: [
    'number',
    "In a status, its holder's stacks of it.",
    ({ state, site }) =>
      site.source?.section === 'statuses' ? stacksOf(state, site.self, site.source.id) : 0,
  ],
  copies: [
    'number',
    'In an item, how many of it are held.',
    ({ state, site }) => state.items.filter((item) => item === site.source).length,
  ],
  time: ['number', 'Seconds into the wave.', ({ state }) => state.tick / TICKS_PER_SECOND],
  timeLeft: [
    'number',
    'Seconds left of the wave.',
    ({ state }) => Math.max(0, state.threat.ticks - state.tick) / TICKS_PER_SECOND,
  ],
  isFighting: ['test', 'Whether a wave is under way.', ({ state }) => state.stage === 'wave'],
  lanes: ['number', 'How many lanes there are.', (run) => run.lanes],
  columns: ['number', 'How many columns the bay has.', ({ state }) => state.bay.columns],
  structures: [
    'weapon[]',
    "What built each turret, mine and healer that stands: `count(structures, it.builds == 'mine')`.",
    ({ state }) => state.field.structures.live().map(({ loadout }) => loadout.weapon.id),
  ],
  kills: ['number', 'Kills in this wave, or the last.', ({ state }) => state.waveStats.kills],
  rerolls: ['number', 'Rerolls in this shop.', ({ state }) => state.rerolls],
  lockedOffers: [
    'number',
    'How many offers are locked.',
    ({ state }) => state.offers.filter((offer) => offer?.locked).length,
  ],
};

export const names = Object.fromEntries(
  Object.entries(ENTRIES).map(([name, [type, doc, read]]): [string, Name<Context>] => [
    name,
    {
      type,
      doc,
      read,
      steady: STEADY.includes(name),
      text: m.model.names[name as keyof typeof ENTRIES],
    },
  ]),
);

import type { EventModel, Model } from '@game/kernel/engine';
import type { EVENTS, TRIGGERS } from '../effects/triggers.ts';
import { m } from '../messages/index.ts';

const DETAILS: Readonly<
  Record<keyof typeof m.model.details, readonly [type: string, doc: string]>
> = {
  piece: ['piece', 'The piece concerned. What an effect launched has none.'],
  weapon: ['weapon', 'The kind of ammo concerned.'],
  item: ['item', 'The item concerned.'],
  status: ['status', 'The status concerned.'],
  drop: ['drop', 'The drop concerned, unless it is XP.'],
  enemy: ['enemy', 'The kind of enemy concerned.'],
  pierced: ['number', 'How many enemies the shot had hit before.'],
  radius: ['number', "The radius of the hit's splash, or 0."],
  seconds: ['number', 'How long it lasts.'],
  isCrit: ['test', 'Whether the hit is a crit.'],
  isSplash: ['test', 'Whether the hit is splash.'],
  isBurn: ['test', 'Whether the damage is of a burn.'],
  isNew: ['test', 'Whether its subject had none of it before.'],
};

export const details: Model['details'] = Object.fromEntries(
  Object.entries(DETAILS).map(([name, [type, doc]]) => [
    name,
    { type, doc, text: m.model.details[name as keyof typeof DETAILS] },
  ]),
);

export const AMMO = ['piece', 'weapon'];
export const HIT = [...AMMO, 'pierced', 'radius', 'isCrit', 'isSplash'];
export const DAMAGE = [...HIT, 'isBurn'];
const BOTH = ['cancel', 'amount'] as const;

const EVENT_MODELS: Readonly<Record<keyof typeof TRIGGERS | keyof typeof EVENTS, EventModel>> = {
  waveStart: { doc: 'Before any enemy comes.' },
  waveEnd: { doc: 'The field is empty, and what lasts a wave is about to end.' },
  pulse: { doc: 'Every 5 seconds of a wave.' },
  enemyKilled: {
    doc: 'A piece or a launched weapon killed `target`. `amount` is its full HP.',
    details: DAMAGE,
  },
  critHit: { doc: 'A crit on `target`. `amount` is the hit.', details: HIT },
  damageTaken: {
    doc: 'The line is hit, by `target` unless by a bolt. `amount` is the HP lost, or beforehand the hit after armor. An ordinary enemy is gone once it has hit, so only elites and bosses can be hit back.',
    before: BOTH,
  },
  skillUsed: {
    doc: "The character's `skill` is aimed at a lane, whose front enemy is `target`. `amount` is the bay's damage a second.",
  },
  levelUp: { doc: 'Before its bonus is picked.' },
  merged: { doc: '`piece` is the new one.', details: AMMO },
  rerolled: { doc: 'Restocking an emptied shop does not count.' },
  fired: { doc: 'Once for each firing, whatever its pellets.', details: AMMO, before: ['cancel'] },
  hit: {
    doc: 'A shot, its splash or a mine hits `target`. `amount` is the damage before armor.',
    details: HIT,
    before: BOTH,
  },
  built: { doc: 'A turret, a mine or a healer is placed.', details: AMMO },
  missed: { doc: 'A shot is spent without a hit.', details: AMMO },
  hpLost: { doc: 'Any fighter loses `amount` HP, in any way.', details: DAMAGE, before: BOTH },
  healed: {
    doc: 'Any fighter regains `amount` HP. Beforehand it is not cut to what is missing.',
    before: BOTH,
  },
  died: {
    doc: "An enemy dies, in any way; `amount` is its full HP. If it is cancelled, as the player's death can be too, 1 HP is left.",
    details: DAMAGE,
    before: ['cancel'],
  },
  spawned: { doc: 'An enemy comes on.' },
  reachedLine: { doc: 'An enemy touches the line.' },
  ignited: {
    doc: 'An enemy is given a burn of `amount` a second.',
    details: [...AMMO, 'seconds', 'isNew'],
    before: BOTH,
  },
  slowed: {
    doc: 'An enemy is slowed by `amount` percent.',
    details: ['seconds', 'isNew'],
    before: BOTH,
  },
  stunned: { doc: 'An enemy is stunned for `amount` seconds.', details: ['isNew'], before: BOTH },
  statusGained: {
    doc: 'Any fighter gains `amount` stacks.',
    details: ['status', 'isNew'],
    before: BOTH,
  },
  statusLost: {
    doc: "Any fighter loses `amount` stacks, other than by a wave's end. A status does not hear of its own last stack.",
    details: ['status'],
  },
  collected: { doc: 'A drop is picked up. `amount` is its XP.', details: ['drop'] },
  goldGained: { doc: '`amount` gold comes in, other than by a sale.' },
  shopOpened: { doc: 'After the shop is stocked.' },
  bought: { doc: 'An item or ammo is bought for `amount`.', details: [...AMMO, 'item'] },
  sold: { doc: 'A piece is sold for `amount`. It goes after its hooks.', details: AMMO },
  itemGained: { doc: 'In any way.', details: ['item'] },
  chestOpened: { doc: '`item` is what it holds.', details: ['item'] },
};

type Openings = Readonly<Partial<Record<string, typeof m.model.about.fighter.died>>>;

export const events = Object.fromEntries(
  Object.entries(EVENT_MODELS).map(([id, event]): [string, EventModel] => {
    const about = Object.entries<Openings>(m.model.about).flatMap(([kind, openings]) => {
      const opening = openings[id];
      return opening ? [[kind, opening] as const] : [];
    });
    return [id, { ...event, about: Object.fromEntries(about) }];
  }),
);

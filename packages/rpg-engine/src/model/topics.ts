// What each event and each stat is, and what it passes to expressions.
import type { EventModel, Model, StatModel } from '@game/kernel/engine';
import type { StatName } from '../content/fields.ts';
import { m } from '../messages/index.ts';

const { details: TEXT, about: ABOUT, stats: STAT_TEXT } = m.model;

export const details: Model['details'] = {
  move: {
    doc: 'The move in question. A hit by a status or a passive has none.',
    type: 'move',
    text: TEXT.move,
  },
  status: { doc: 'The status in question.', type: 'status', text: TEXT.status },
  equipment: { doc: 'The piece in question.', type: 'equipment', text: TEXT.equipment },
  item: { doc: 'The potion in question.', type: 'item', text: TEXT.item },
  slot: { doc: 'The slot in question.', type: m.model.slots, text: TEXT.slot },
  cause: { doc: 'The definition whose effect it is.', type: 'cause', text: TEXT.cause },
  isExtra: {
    doc: 'Whether `act` or a hook made it, and not a turn.',
    type: 'test',
    text: TEXT.isExtra,
    negated: TEXT.notExtra,
  },
  isHit: {
    doc: 'Whether a hit took the HP.',
    type: 'test',
    text: TEXT.isHit,
    negated: TEXT.notHit,
  },
  isCrit: {
    doc: 'Whether the hit is critical.',
    type: 'test',
    text: TEXT.isCrit,
    negated: TEXT.notCrit,
  },
  expired: {
    doc: 'Whether its time ran out.',
    type: 'test',
    text: TEXT.expired,
    negated: TEXT.notExpired,
  },
};

const MOVE = ['move', 'isExtra'];
const HIT = [...MOVE, 'isCrit'];
const ALL = ['cancel', 'amount', 'redirect'] as const;

const EVENTS: Readonly<Record<keyof typeof m.triggers.openings, EventModel>> = {
  battleStart: { doc: 'For everyone, before the first round.' },
  roundStart: { doc: 'For everyone, before moves are picked.' },
  roundEnd: { doc: 'For everyone, before statuses run out.' },
  skillUsed: { doc: "After a skill's effects.", details: MOVE },
  defended: { doc: 'On defending.' },
  hitDealt: { doc: '`amount` is the HP that it took.', details: HIT },
  critDealt: { doc: 'After `hitDealt`, for a critical hit.', details: HIT },
  hitTaken: {
    doc: '`amount` is the damage beforehand, and the HP lost afterwards. A redirected hit keeps its amount.',
    details: HIT,
    before: ALL,
  },
  kill: {
    doc: 'For the hero, when any enemy falls. `source` is who felled it.',
    details: ['move'],
  },
  falling: {
    doc: 'At 0 HP. Healing here saves the fighter, and later `falling` hooks do not run.',
    details: ['move'],
  },
  allyFell: { doc: 'For each who stands on the side of the fallen.' },
  victory: { doc: 'For the hero, before the spoils.' },
  turnStart: { doc: "Before a fighter's own move, also if it loses the turn." },
  turnEnd: { doc: "After a fighter's own move, also if it lost the turn." },
  moveMade: {
    doc: 'After any move but waiting, and the one that decides the battle: to count that too, use `before`. A cancelled one costs nothing.',
    details: MOVE,
    before: ['cancel'],
  },
  targeted: {
    doc: 'Once for each other fighter that an attack, a skill or a potion comes to, after it is paid for. Redirected, all that was meant for that one lands on the other.',
    details: MOVE,
    before: ['cancel', 'redirect'],
  },
  missed: { doc: 'For a fighter whose move fails its `accuracy`.', details: MOVE },
  dodged: { doc: 'For a fighter who dodges a hit, or whom a move misses.', details: MOVE },
  hpLost: {
    doc: "Any loss of HP, also by a hook's hit. `amount` is what is about to be lost, or what was. Nothing comes before a cost.",
    details: [...HIT, 'isHit'],
    before: ALL,
  },
  healed: {
    doc: '`amount` is the HP offered beforehand, and the HP restored afterwards.',
    before: ALL,
  },
  mpChanged: { doc: 'For the hero. `amount` is below 0 for a loss.' },
  statusGained: {
    doc: 'Once its chance has come up. `amount` is the stacks given.',
    details: ['status'],
    before: ALL,
  },
  statusLost: {
    doc: "When a status ends in battle or is removed. `amount` is the stacks that it had. The status's own hooks still hear of it.",
    details: ['status', 'expired'],
  },
  died: {
    doc: 'When a fighter has fallen. Its own hooks still run, and `revive` works here.',
    details: ['move'],
  },
  joined: { doc: 'For an ally or a helper, as it comes on the field.' },
  explored: { doc: 'For the hero, on each step in an area, a dungeon or the tower.' },
  encountered: {
    doc: "For the hero, when an area's roaming enemies appear. Cancelled, there is no battle.",
    before: ['cancel'],
  },
  rested: { doc: 'For the hero, after a rest, also after a defeat.' },
  levelGained: { doc: 'For the hero. `amount` is the new level.' },
  equipped: { doc: 'For the hero, after the player puts a piece on.', details: ['equipment'] },
  unequipped: { doc: 'For the hero, after a piece has come off.', details: ['equipment'] },
};

export const events: Model['events'] = Object.fromEntries(
  Object.entries(EVENTS).map(([id, event]) => {
    const fighter = (ABOUT as Partial<Record<string, (typeof ABOUT)['died']>>)[id];
    return [id, fighter ? { ...event, about: { fighter } } : event];
  }),
);

const OF_HIT = [...MOVE, 'cause'];

const STAT_DOCS: Readonly<Record<StatName, readonly [doc: string, details?: readonly string[]]>> = {
  damageDealt: ['A percent, from 100.', OF_HIT],
  damageTaken: ['A percent, from 100.', OF_HIT],
  defense: ['A plain number.', OF_HIT],
  speed: ['A plain number.'],
  critRate: ['A percent.', OF_HIT],
  critDamage: ['A percent.', OF_HIT],
  dodge: ['The percent chance to avoid each hit, at most 75. Statuses still land.', OF_HIT],
  skillCost: ["A percent of a skill's MP, from 100.", ['move']],
  healing: ['A percent of healing received, from 100.', ['cause']],
  attack: ['A plain number.', OF_HIT],
  maxHp: ['A plain number. Raising it does not heal.'],
  maxMp: ["The hero's."],
  luck: ["The hero's."],
  accuracy: [
    "The percent chance that an attack or a hostile skill lands, from the skill's `accuracy` or 100. It is rolled once for each foe that the move comes to.",
    MOVE,
  ],
  evasion: ['Points off the `accuracy` of moves at the fighter, from 0.', MOVE],
  critEvasion: ['Points off the `critRate` of hits on the fighter, from 0.', OF_HIT],
  pierce: ["The percent of defense ignored, from the hit's own.", OF_HIT],
  elementRate: [
    "The percent that the `element` of a hit on the fighter counts for, from the rule set's. At 0 the hit deals nothing.",
    OF_HIT,
  ],
  healingDealt: ['A percent of healing given, from 100.', ['cause']],
  statusChanceDealt: [
    "The percent chance of a status that the fighter gives, from the effect's `chance`.",
    ['status'],
  ],
  statusChanceTaken: ['The same chance afterwards, for the fighter who would get it.', ['status']],
  statusRounds: ['The `rounds` of a timed status that the fighter gets.', ['status']],
  usable: [
    '1 for a move that can be made. Below that it is barred: a planned one becomes a plain attack, and if that is barred too the turn is lost.',
    MOVE,
  ],
  cooldown: ["The rounds that a skill waits, from the skill's own.", ['move']],
  priority: [
    "Higher moves first, whatever the speeds. It starts at the skill's, at 1 for defending, or at 0.",
    ['move'],
  ],
  turns: ['How often the fighter makes its move in a round, from 1 and at most 9.'],
  threat: ["Its weight when enemies pick a target on the hero's side, from 100."],
  fleeChance: ["The hero's, in percent."],
  goldGained: ['The gold of a victory.'],
  expGained: ['The experience of a victory.'],
  dropRate: ["A percent of each drop's chance, from 100."],
  slots: ['How many pieces the hero can wear in a `slot`, from 1 and at most 4.', ['slot']],
  wearable: ['1 for a piece that the hero can wear. Below that, it comes off.', ['equipment']],
  removable: ['1 for a piece that the player can take off or replace.', ['equipment']],
  price: ['What the shop asks for a potion or a piece.', ['item', 'equipment']],
};

export const stats: Model['stats'] = Object.fromEntries(
  Object.entries(STAT_DOCS).map(([id, [doc, passed]]): [string, StatModel] => [
    id,
    { doc, text: STAT_TEXT[id as StatName], details: passed },
  ]),
);

// The things other than fighters that expressions can name.
import type { Definition } from '@game/kernel';
import { definitionKind, thingKind } from '@game/kernel/engine';
import type { Move } from '../battle/fighter.ts';
import { moveOfKey } from '../battle/move-rules.ts';
import { costOf } from '../battle/stats.ts';
import type {
  EquipmentDefinition,
  ItemDefinition,
  SkillDefinition,
  StatusDefinition,
} from '../content/definitions.ts';
import { PHYSICAL } from '../content/fields.ts';
import { m } from '../messages/index.ts';
import { fighter, type Context } from './fighter.ts';

const TEXT = m.model;

interface KnownMove {
  readonly kind: Move['kind'];
  readonly skill: SkillDefinition | undefined;
  readonly item: ItemDefinition | undefined;
}

/** Stands for the plain attack, which no pack defines. */
const PLAIN_ATTACK = {
  section: '',
  id: '',
  pack: '',
  aliases: [],
  tags: [PHYSICAL],
} as unknown as Definition;

const move = thingKind<Context, KnownMove>({
  doc: "What a fighter does in its turn. It has the tags of its skill or potion, and the plain attack has `physical`. `move == 'fireball'` names a skill.",
  section: 'skills',
  tags: [PHYSICAL],
  find(key, { state: { content } }) {
    const { kind, id = '' } = moveOfKey(content, String(key)) ?? {};
    if (!kind) return undefined;
    return kind === 'use'
      ? { kind, skill: undefined, item: content.items.find(id) }
      : { kind, skill: content.skills.find(id), item: undefined };
  },
  definition: ({ kind, skill, item }) =>
    skill ?? item ?? (kind === 'attack' ? PLAIN_ATTACK : undefined),
  properties: {
    type: {
      doc: 'What kind of move it is.',
      type: TEXT.moveTypes,
      text: TEXT.move.type,
      read: ({ kind }) => (kind === 'use' ? 'item' : kind),
    },
    element: {
      doc: "Its skill's, or else `none`.",
      type: 'element',
      text: TEXT.fighter.element,
      read: ({ skill }, { state }) => (skill?.element ?? state.layout.plainElement).id,
    },
    item: {
      doc: 'The potion, if it uses one.',
      type: 'item',
      text: TEXT.move.item,
      read: ({ item }) => item?.id,
    },
    cost: {
      doc: 'The MP that the hero would pay.',
      type: 'number',
      text: TEXT.move.cost,
      read: ({ kind, skill }, { state }) => (skill && kind === 'skill' ? costOf(state, skill) : 0),
    },
    cooldown: {
      doc: 'As it is written.',
      type: 'number',
      text: TEXT.stats.cooldown,
      read: ({ skill }) => skill?.cooldown,
    },
    isHostile: {
      doc: 'Whether it is meant for foes.',
      type: 'test',
      text: TEXT.move.isHostile,
      read: ({ kind, skill, item }) =>
        skill?.hostile ?? (item ? item.needsFoes && item.aim === 'foe' : kind === 'attack'),
    },
  },
});

export const kinds = {
  fighter,
  move,
  status: definitionKind<Context, StatusDefinition>(
    'A status.',
    'statuses',
    ({ state }) => state.content.statuses,
    {
      isHarmful: {
        doc: 'Whether it is not `positive`.',
        type: 'test',
        text: TEXT.status.isHarmful,
        read: ({ harmful }) => harmful,
      },
      stuns: {
        doc: 'Whether it takes a turn.',
        type: 'test',
        text: TEXT.status.stuns,
        read: ({ stuns }) => stuns,
      },
      maxStacks: {
        doc: 'Its limit.',
        type: 'number',
        text: TEXT.status.maxStacks,
        read: ({ maxStacks }) => maxStacks,
      },
    },
  ),
  item: definitionKind<Context, ItemDefinition>(
    'A potion, a trophy or a keepsake.',
    'items',
    ({ state }) => state.content.items,
    {
      count: {
        doc: 'How many the hero has.',
        type: 'number',
        text: TEXT.item.count,
        read: ({ id }, { state }) => state.progress.items[id],
      },
    },
  ),
  equipment: definitionKind<Context, EquipmentDefinition>(
    'A piece of equipment.',
    'equipment',
    ({ state }) => state.content.equipment,
    {
      slot: {
        doc: 'Where it is worn.',
        type: TEXT.slots,
        text: TEXT.item.slot,
        read: ({ slot }) => slot,
      },
    },
  ),
  passive: definitionKind<Context, Definition>(
    'A passive.',
    'passives',
    ({ state }) => state.content.passives,
  ),
  ally: definitionKind<Context, Definition>(
    'The definition of an ally.',
    'allies',
    ({ state }) => state.content.allies,
  ),
  element: definitionKind<Context, Definition>(
    'An element.',
    'elements',
    ({ state }) => state.content.elements,
  ),
  weather: definitionKind<Context, Definition>(
    'A weather.',
    'weathers',
    ({ state }) => state.content.weathers,
  ),
  timeOfDay: definitionKind<Context, Definition>(
    'A time of day.',
    'timesOfDay',
    ({ state }) => state.content.timesOfDay,
  ),
  season: definitionKind<Context, Definition>(
    'A season.',
    'seasons',
    ({ state }) => state.content.seasons,
  ),
};

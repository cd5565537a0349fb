// The definitions that expressions can speak of as things.
import { definitionKind, type Property } from '@game/kernel/engine';
import type { DropDefinition, EnemyDefinition, ItemDefinition } from '../content/definitions.ts';
import type { StatusDefinition, WeaponDefinition } from '../content/definitions.ts';
import { m } from '../messages/index.ts';
import type { Context } from '../run/context.ts';
import { CLASS_NAMES, RARITY_NAMES, TRAJECTORY_NAMES } from '../text/glossary.ts';

const TEXT = m.model.definitions;

/** Marks properties as steady, but for those named. */
export function steadyBut<T>(
  varying: readonly string[],
  properties: Record<string, Property<Context, T>>,
): Record<string, Property<Context, T>> {
  return Object.fromEntries(
    Object.entries(properties).map(([name, each]) => [
      name,
      { ...each, steady: !varying.includes(name) },
    ]),
  );
}

const goods: Record<string, Property<Context, ItemDefinition | WeaponDefinition>> = {
  rarity: {
    doc: 'Its rarity.',
    type: RARITY_NAMES,
    text: TEXT.rarity,
    read: ({ rarity }) => rarity,
  },
  price: { doc: 'Its base price.', type: 'number', text: TEXT.price, read: ({ price }) => price },
};

export const weaponProperties: Record<string, Property<Context, WeaponDefinition>> = {
  ...goods,
  class: { doc: 'Its class.', type: CLASS_NAMES, text: TEXT.class, read: (weapon) => weapon.class },
  trajectory: {
    doc: 'How it fires.',
    type: TRAJECTORY_NAMES,
    text: TEXT.trajectory,
    read: ({ trajectory }) => trajectory ?? 'support',
  },
  builds: {
    doc: 'The structure that it builds, if any.',
    type: TEXT.structures,
    text: TEXT.builds,
    read: ({ builds }) => builds?.kind,
  },
};

export const definitionKinds = {
  weapon: definitionKind<Context, WeaponDefinition>(
    'A kind of ammo.',
    'weapons',
    ({ content }) => content.weapons,
    steadyBut([], weaponProperties),
  ),
  item: definitionKind<Context, ItemDefinition>(
    'A kind of item.',
    'items',
    ({ content }) => content.items,
    steadyBut<ItemDefinition>([], {
      ...goods,
      copies: {
        doc: 'How many the player holds.',
        type: 'number',
        text: TEXT.copies,
        read: (item, { state }) => state.items.filter((held) => held === item).length,
      },
    }),
  ),
  status: definitionKind<Context, StatusDefinition>(
    'A kind of status.',
    'statuses',
    ({ content }) => content.statuses,
    {
      isHarmful: {
        doc: 'Whether it is `harmful`.',
        type: 'test',
        text: TEXT.isHarmful,
        read: ({ harmful }) => harmful,
      },
    },
  ),
  enemy: definitionKind<Context, EnemyDefinition>(
    'A kind of enemy.',
    'enemies',
    ({ content }) => content.enemies,
    {
      isElite: {
        doc: 'Whether it is an elite.',
        type: 'test',
        text: m.model.fighter.isElite,
        read: ({ rank }) => rank === 'elite',
      },
      isBoss: {
        doc: 'Whether it is a boss.',
        type: 'test',
        text: m.model.fighter.isBoss,
        read: ({ rank }) => rank === 'boss',
      },
    },
  ),
  drop: definitionKind<Context, DropDefinition>(
    'A kind of drop, other than XP.',
    'drops',
    ({ content }) => content.drops,
  ),
};

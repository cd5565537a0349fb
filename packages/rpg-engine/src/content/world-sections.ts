import { colorField as color, field, lookFields, scriptField } from '@game/kernel/engine';
import type { Field, Section } from '@game/kernel/engine';
import type { Stage } from '../effects/contract.ts';
import type {
  EnemyDefinition,
  Goal,
  ItemDefinition,
  PassiveDefinition,
  QuestDefinition,
  RealmDefinition,
  Sections,
  Term,
} from './definitions.ts';
import { given, idOf, keyed, level, listOf, look, MOST_ENEMIES, size, weathers } from './fields.ts';

const enemy = field.ref<EnemyDefinition>('enemies');
const realm = field.ref<RealmDefinition>('realms');

const goal: Field<Goal> = field.map(
  given(
    field.object({
      defeat: field.optional(idOf('enemies')),
      element: field.optional(idOf('elements')),
      grade: field.optional(field.string()),
      explore: field.optional(idOf('areas')),
      clear: field.optional(idOf('dungeons')),
      collect: field.optional(idOf('items')),
      deed: field.optional(field.oneOf(['enhance', 'adventure', 'bounty'])),
      floor: field.optional(level),
      awaken: field.optional(idOf('passives')),
      count: field.optional(level),
    }),
  ),
  ({ count = 1, ...aims }, place) => {
    const [first, second] = Object.entries(aims) as [Goal['kind'], string | number][];
    if (!first || second) {
      return place.refuse(
        'A goal asks for one thing.',
        'Give one of defeat, element, grade, explore, clear, collect, deed, floor and awaken.',
      );
    }
    const [kind, subject] = first;
    if (typeof subject === 'number') return { kind, subject: '', count: subject };
    return { kind, subject, count: kind === 'awaken' ? 1 : count };
  },
);

const scene = {
  sky: field.map(
    field.list(color, { min: 2, max: 2 }),
    (pair) => pair as readonly [string, string],
  ),
  ground: color,
  accent: color,
  horizon: field.oneOf(['reef', 'hills', 'dunes', 'peaks', 'crystals', 'clouds', 'ruins', 'none']),
  motes: field.oneOf(['bubbles', 'leaves', 'dust', 'embers', 'stars']),
};

const sceneChanges = given(
  field.object({
    sky: field.optional(scene.sky),
    ground: field.optional(scene.ground),
    accent: field.optional(scene.accent),
    horizon: field.optional(scene.horizon),
    motes: field.optional(scene.motes),
  }),
);

const outcome = field.object({
  weight: field.orElse(field.number({ min: 0.001 }), 1),
  text: field.text(),
  effects: field.orElse(scriptField<Stage>('adventure'), []),
});

const choices = field.map(
  field.list(
    field.object({ label: field.text(), cost: size(0), outcomes: field.list(outcome, { min: 1 }) }),
    {
      min: 1,
      max: 9,
    },
  ),
  (read, place) =>
    read.some(({ cost }) => cost === 0)
      ? read
      : place.refuse(
          'A hero without gold would be stuck here.',
          'Add a choice that costs nothing.',
        ),
);

function terms(noun: string): Section<Term> {
  return { noun, fields: keyed(field.object({ ...look, color: field.optional(color) })) };
}

type Names = Exclude<
  keyof Sections,
  'statuses' | 'passives' | 'skills' | 'items' | 'equipment' | 'enemies'
>;

export const worldSections: { readonly [K in Names]: Section<Sections[K]> } = {
  elements: terms('element'),
  weathers: terms('weather'),
  timesOfDay: terms('time of day'),
  seasons: terms('season'),
  realms: {
    noun: 'realm',
    fields: keyed(
      field.object({
        ...look,
        town: field.text(),
        scene: field.object(scene),
        weathers,
        twists: listOf(
          field.object({
            passive: field.ref<PassiveDefinition>('passives'),
            heldBy: field.oneOf(['hero', 'enemies', 'everyone']),
          }),
        ),
        pill: field.optional(field.ref<ItemDefinition>('items')),
        trials: listOf(goal),
      }),
    ),
  },
  areas: {
    noun: 'area',
    fields: field.object({
      ...look,
      level,
      enemies: field.list(enemy, { min: 1 }),
      lair: field.optional(enemy),
      depth: field.orElse(field.int({ min: 0 }), 5),
      weathers: field.optional(weathers),
      scene: field.orElse(sceneChanges, {}),
      props: listOf(lookFields.icon as Field<string>),
    }),
  },
  dungeons: {
    noun: 'dungeon',
    fields: field.object({
      ...look,
      level,
      rooms: field.list(field.list(enemy, { min: 1, max: MOST_ENEMIES }), { min: 1 }),
      rewards: scriptField<Stage>('dungeon'),
    }),
  },
  quests: {
    noun: 'quest',
    fields: field.object({
      ...look,
      level,
      after: field.optional(field.ref<QuestDefinition>('quests')),
      goals: field.list(goal, { min: 1 }),
      ending: field.optional(field.text()),
      rewards: scriptField<Stage>('quest'),
    }),
  },
  adventures: {
    noun: 'adventure',
    fields: field.object({ ...look, realms: field.optional(field.list(realm)), choices }),
  },
  tales: {
    noun: 'tale',
    fields: field.object({
      symbol: field.string({ pattern: /^\w+$/, fix: 'Use letters, digits and "_".' }),
      realm: field.optional(realm),
      lines: field.list(field.text(), { min: 1 }),
    }),
  },
};

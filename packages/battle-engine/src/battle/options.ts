import type { Definition, Json } from '@game/kernel';
import { field, scriptField } from '@game/kernel/engine';
import type { Field, InstanceData, Place, Read } from '@game/kernel/engine';
import type { Effect } from '../authoring/pack.ts';
import {
  ref,
  type CardDefinition,
  type Content,
  type EnemyId,
  type RelicDefinition,
} from '../content/definitions.ts';
import { cycleThrough, startingStatuses } from '../content/enemy-sections.ts';
import { MAX_ENEMIES } from '../content/terms.ts';
import type { BattleContext } from '../effects/contract.ts';
import { m } from '../messages/index.ts';
import type { Dummy } from './combatant.ts';
import {
  changed,
  NO_RESOURCES,
  piecesField,
  resourceFields,
  type PieceNames,
  type Pieces,
} from './resources.ts';
import type { EnemySetup } from './summoning.ts';
import { owned, type Owned, type PlayerSetup, type Setup } from './setup.ts';
import { MOST_TOKENS } from './extras.ts';

/** A card or relic by name, alone or with what that copy remembers. */
export type OwnedOption = string | { readonly id: string; readonly data?: InstanceData };

export interface EnemyOption {
  /** Without one it is a dummy, which needs `hp`. */
  readonly id?: string;
  readonly hp?: number;
  readonly statuses?: Readonly<Record<string, number>>;
  /** A dummy's moves, taken in turn and repeated. With none it idles. */
  readonly moves?: readonly (readonly Effect[])[];
}

/** A starting position. Names may leave out their pack. */
export interface BattleOptions {
  readonly player?: {
    readonly hp?: number;
    readonly maxHp?: number;
    /** Gained in the order written, before the battle starts. */
    readonly statuses?: Readonly<Record<string, number>>;
    readonly relics?: readonly OwnedOption[];
    readonly potions?: readonly string[];
    readonly gold?: number;
    /** Whose cards random ones are drawn from; anyone's by default. */
    readonly character?: string;
    /** The row, the oldest first. */
    readonly tokens?: readonly string[];
    readonly variables?: Readonly<Record<string, number>>;
  };
  /** Cards to shuffle. */
  readonly deck?: readonly OwnedOption[];
  /** Instead of a deck: the draw pile as it lies, top first. */
  readonly draw?: readonly OwnedOption[];
  readonly enemies: readonly EnemyOption[];
  /** More to start with, as for a run. */
  readonly add?: PieceNames;
}

function ownedField<D>(section: string): Field<Owned<D>> {
  const id = field.ref<D>(section);
  return field.shortOrLong(
    field.map(id, owned),
    field.map(field.object({ id, data: field.instanceData() }), (read) => ({
      definition: read.id,
      data: read.data,
    })),
  );
}

/** The form that `ownedField` reads. */
export function writeOwned<D extends Definition>({
  definition,
  data,
}: Owned<D>): { id: D['id']; data: InstanceData } {
  return { id: definition.id, data };
}

export const relicsField = field.map(
  field.orElse(field.list(ownedField<RelicDefinition>('relics')), []),
  (relics, place) => {
    const seen = new Set<RelicDefinition>();
    for (const [index, { definition }] of relics.entries()) {
      if (seen.has(definition))
        place.at(index).report(`${definition.id} can be held only once.`, 'Remove this one.');
      seen.add(definition);
    }
    return relics;
  },
);

const dummyMoves = field.list(scriptField<BattleContext>('move'));

/** `place` is the enemy's own. */
export function makeDummy(hp: number, writtenMoves: Json, place: Place): Dummy {
  const owner = { id: `dummy${place.name}` as EnemyId, pack: '', section: 'enemies' };
  const moves = dummyMoves
    .read(writtenMoves, place.at('moves').defining(owner))
    .map((effects, index) => ({
      id: `move${index + 1}`,
      name: m.options.move,
      effects,
    }));
  const blank = {
    tags: [],
    description: undefined,
    icon: undefined,
    art: undefined,
    sound: undefined,
    color: undefined,
  };
  return Object.assign(owner, blank, {
    name: m.options.dummy,
    hp: { min: hp, max: hp },
    tier: 'normal' as const,
    minion: false,
    act: undefined,
    statuses: [],
    moves,
    behaviour: cycleThrough(moves.map(({ id }) => id)),
    hooks: [],
    modifiers: [],
    writtenMoves,
  });
}

const hp = field.optional(field.int({ min: 1 }));

const enemy = field.map(
  field.object({
    id: field.optional(ref('enemies')),
    hp,
    statuses: startingStatuses,
    moves: field.optional(field.json()),
  }),
  ({ id, hp, statuses, moves }, place: Place): EnemySetup => {
    if (id && moves !== undefined)
      place.refuse('Only a dummy takes "moves".', 'Remove "id" or "moves".');
    if (id) return { definition: id, hp, statuses };
    if (hp === undefined)
      place.refuse('The enemy has no "id" and no "hp".', 'Name an enemy, or give a dummy its HP.');
    return { definition: makeDummy(hp, moves ?? [], place), hp, statuses };
  },
);

const cards = field.optional(field.list(ownedField<CardDefinition>('cards')));

const playersVariable = field.map(ref('variables'), (variable, place) =>
  ['player', 'fighter'].includes(variable.owner)
    ? variable
    : place.refuse(`Each ${variable.owner} has its own ${variable.id}.`, 'Remove it.'),
);

export const optionFields = {
  player: field.orElse(
    field.object({
      hp,
      maxHp: hp,
      statuses: startingStatuses,
      relics: relicsField,
      potions: resourceFields.potions,
      gold: resourceFields.gold,
      character: resourceFields.character,
      tokens: field.orElse(field.list(ref('tokens'), { max: MOST_TOKENS }), []),
      variables: field.orElse(field.entries(playersVariable, field.number()), {}),
    }),
    {},
  ),
  deck: cards,
  draw: cards,
  enemies: field.list(enemy, { min: 1, max: MAX_ENEMIES }),
};

export function toSetup(
  content: Content,
  { player, deck, draw, enemies }: Read<typeof optionFields>,
  place: Place,
): Setup {
  if (deck && draw) place.refuse('There is both a "deck" and a "draw" pile.', 'Keep one.');
  const maxHp = player.maxHp ?? Math.max(content.rules.maxHp, player.hp ?? 0);
  const { hp = maxHp, relics, statuses, potions, gold, character } = player;
  const resources = { ...NO_RESOURCES, potions, gold, character };
  if (hp > maxHp)
    place.at('player', 'hp').refuse(`${hp} is above "maxHp".`, `Use ${maxHp} or less.`);
  return {
    player: { hp, maxHp, relics, resources, deck: deck ?? draw ?? [] },
    statuses,
    stacked: draw !== undefined,
    tokens: player.tokens,
    variables: player.variables,
    enemies,
  };
}

/** Potions that the belt has no room for are left out. */
export function withPieces(content: Content, player: PlayerSetup, add: Pieces): PlayerSetup {
  const { deck, relics, resources } = player;
  const fresh = [...new Set(add.relics)].filter(
    (relic) => !relics.some(({ definition }) => definition === relic),
  );
  const room = Math.max(0, content.rules.potionSlots - resources.potions.length);
  return {
    ...player,
    deck: [...deck, ...add.cards.map(owned)],
    relics: [...relics, ...fresh.map(owned)],
    resources: changed(resources, {
      potions: [...resources.potions, ...add.potions.slice(0, room)],
    }),
  };
}

export function readOptions(content: Content, options: unknown): Setup {
  const schema = field.map(field.object({ ...optionFields, add: piecesField }), (read, place) => {
    const setup = toSetup(content, read, place);
    return { ...setup, player: withPieces(content, setup.player, read.add) };
  });
  return content.read(schema, options);
}

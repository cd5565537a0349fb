import type { Json } from '@game/kernel';
import { countField as count, field, NO_DATA } from '@game/kernel/engine';
import type { Field, InstanceData, Place, Read } from '@game/kernel/engine';
import { ref, type Content, type EnemyDefinition } from '../content/definitions.ts';
import { battleField } from '../effects/pack-api.ts';
import { Combatant, PLAYER, type Dummy } from './combatant.ts';
import { makeDummy, relicsField } from './options.ts';
import { equip } from './setup.ts';

/** Empty data is left out, which keeps saves short. */
export function unlessEmpty(data: InstanceData): InstanceData | undefined {
  return Object.keys(data).length > 0 ? data : undefined;
}

function saveBody({ hp, maxHp, block, statuses }: Combatant): Record<string, Json> {
  const saved = statuses.map(({ trait, stacks, data }) => ({
    id: trait.id,
    stacks,
    data: unlessEmpty(data),
  }));
  return { hp, maxHp, block, statuses: saved };
}

export function savePlayer(player: Combatant): Json {
  const relics = player.relics.map(({ trait, data }) => ({
    id: trait.id,
    data: unlessEmpty(data),
  }));
  const counting = player.traits.held.filter(
    ({ trait, data }) => trait.section === 'difficulties' && unlessEmpty(data),
  );
  const handicaps = Object.fromEntries(counting.map(({ trait, data }) => [trait.id, data]));
  return { ...saveBody(player), relics, ...(counting.length > 0 && { handicaps }) };
}

export function saveEnemy(enemy: Combatant): Json {
  const definition = enemy.definition as EnemyDefinition | Dummy;
  const { move, streak, uses, picks } = enemy.plan;
  return {
    ...('writtenMoves' in definition ? { moves: definition.writtenMoves } : { id: definition.id }),
    ...saveBody(enemy),
    data: unlessEmpty(enemy.traits.find(definition)?.data ?? NO_DATA),
    move: move?.id,
    streak,
    uses: Object.fromEntries(definition.moves.map(({ id }, index) => [id, uses[index] ?? 0])),
    picks: definition.behaviour.map((_, index) => picks[index] ?? 0),
  };
}

const body = {
  hp: count,
  maxHp: field.int({ min: 1 }),
  block: count,
  statuses: field.list(
    field.object({ id: battleField.status(), stacks: field.int(), data: field.instanceData() }),
  ),
};

function restoreBody(
  fighter: Combatant,
  { block, statuses }: Read<typeof body>,
  place: Place,
): Combatant {
  if (fighter.hp > fighter.maxHp) place.refuse('HP is above its maximum.');
  fighter.block = block;
  for (const { id, stacks, data } of statuses) {
    if (fighter.traits.find(id)) place.refuse(`${id.id} is held twice.`);
    fighter.traits.add(id, stacks, data);
  }
  return fighter;
}

/** The player is made once the difficulty is known. */
export const savedPlayer: Field<(content: Content, difficulty: number) => Combatant> = field.map(
  field.object({
    ...body,
    relics: relicsField,
    handicaps: field.orElse(field.entries(ref('difficulties'), field.instanceData()), {}),
  }),
  (saved, place) => (content, difficulty) => {
    const player = new Combatant(PLAYER, undefined, saved.hp, saved.maxHp);
    equip(player, content, difficulty, saved.relics);
    for (const [handicap, data] of saved.handicaps)
      Object.assign(player.traits.find(handicap) ?? {}, { data });
    return restoreBody(player, saved, place);
  },
);

export const savedEnemy: Field<Combatant> = field.map(
  field.object({
    id: field.optional(ref('enemies')),
    moves: field.optional(field.json()),
    ...body,
    data: field.instanceData(),
    move: field.optional(field.string()),
    streak: count,
    uses: field.entries(field.string(), count),
    picks: field.list(count),
  }),
  (saved, place) => {
    const definition = saved.id ?? makeDummy(saved.maxHp, saved.moves ?? null, place);
    const enemy = new Combatant(Number(place.name) + 1, definition, saved.hp, saved.maxHp);
    const uses = new Map(saved.uses);
    enemy.traits.add(definition, 1, saved.data);
    enemy.plan = {
      // If a pack has dropped the move since, the enemy idles for a turn.
      move: definition.moves.find(({ id }) => id === saved.move),
      streak: saved.streak,
      uses: definition.moves.map(({ id }) => uses.get(id) ?? 0),
      picks: saved.picks,
    };
    return restoreBody(enemy, saved, place);
  },
);

import type { Text } from '@game/kernel';
import { m } from '../messages/index.ts';

/** What the usual sections of packs are called. Any other goes by its key. */
const KINDS = new Map<string, Text>(
  Object.entries({
    acts: m.kinds.acts,
    adventures: m.kinds.adventures,
    areas: m.kinds.areas,
    bonuses: m.kinds.bonuses,
    cards: m.kinds.cards,
    characters: m.kinds.characters,
    difficulties: m.kinds.difficulties,
    dungeons: m.kinds.dungeons,
    elements: m.kinds.elements,
    encounters: m.kinds.encounters,
    enemies: m.kinds.enemies,
    equipment: m.kinds.equipment,
    events: m.kinds.events,
    items: m.kinds.items,
    passives: m.kinds.passives,
    potions: m.kinds.potions,
    quests: m.kinds.quests,
    realms: m.kinds.realms,
    relics: m.kinds.relics,
    rooms: m.kinds.rooms,
    seasons: m.kinds.seasons,
    skills: m.kinds.skills,
    statuses: m.kinds.statuses,
    tales: m.kinds.tales,
    timesOfDay: m.kinds.timesOfDay,
    waves: m.kinds.waves,
    weapons: m.kinds.weapons,
    weathers: m.kinds.weathers,
  }),
);

export function nameOfKind(section: string): Text {
  return KINDS.get(section) ?? section;
}

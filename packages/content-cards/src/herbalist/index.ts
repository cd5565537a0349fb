import type { CardData, CharacterData, RelicData, StatusData } from '@game/battle-engine/authoring';

export const characters: readonly CharacterData[] = [];
export const cards: readonly CardData[] = [];
export const statuses: readonly StatusData[] = [];
export const relics: readonly RelicData[] = [];

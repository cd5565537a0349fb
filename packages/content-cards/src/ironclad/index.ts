import type { RelicData, StatusData } from '@game/battle-engine/authoring';
import { attacks } from './attacks.ts';
import { skills } from './skills.ts';

export { characters } from './characters.ts';
export const cards = [...attacks, ...skills];
export const statuses: readonly StatusData[] = [];
export const relics: readonly RelicData[] = [];

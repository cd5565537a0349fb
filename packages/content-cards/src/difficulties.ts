import type { DifficultyData } from '@game/battle-engine/authoring';

export const difficulties: readonly DifficultyData[] = [];

import type { EventData } from '@game/battle-engine/authoring';

export const events: readonly EventData[] = [];

import type { CardData } from '@game/battle-engine/authoring';
import { burdens } from './burdens.ts';

export const cards: readonly CardData[] = [...burdens];

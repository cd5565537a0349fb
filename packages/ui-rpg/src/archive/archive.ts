import type { Archive } from '@game/ui';
import { Compendium } from './Compendium.tsx';
import { History } from './History.tsx';

export const ARCHIVE: Archive = {
  History,
  Compendium,
  // The usual Chinese name is the codex's.
  compendiumName: { en: 'Compendium', zh: '百科' },
};

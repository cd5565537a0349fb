import type { Archive } from '@game/ui';
import { Compendium } from './Compendium.tsx';
import { History } from './History.tsx';

export const ARCHIVE: Archive = { History, Compendium };

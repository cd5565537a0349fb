import type { Archive } from '../../shell/archive/ArchiveButtons.tsx';
import { Compendium } from './Compendium.tsx';
import { History } from './History.tsx';

export const ARCHIVE: Archive = { History, Compendium };

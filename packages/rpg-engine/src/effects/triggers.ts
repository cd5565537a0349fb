import { createTriggers } from '@game/kernel/engine';
import { m } from '../messages/index.ts';
import type { Stage } from './contract.ts';

export const TRIGGERS = createTriggers<Stage, keyof typeof m.triggers.openings>(
  m.triggers.openings,
);

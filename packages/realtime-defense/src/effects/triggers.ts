import { createTriggers } from '@game/kernel/engine';
import { m } from '../messages/index.ts';
import type { RunContext } from './contract.ts';

export const TRIGGERS = createTriggers<RunContext, keyof typeof m.triggers.openings>(
  m.triggers.openings,
);

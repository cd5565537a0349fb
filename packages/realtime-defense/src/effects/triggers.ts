import { createTriggers, VARIABLE_CHANGED } from '@game/kernel/engine';
import { m } from '../messages/index.ts';
import type { RunContext } from './contract.ts';

/** Those that items and characters can answer without a runtime. */
export const TRIGGERS = createTriggers<RunContext, keyof typeof m.triggers.openings>(
  m.triggers.openings,
);

/** Those that are raised only in a game with one. */
export const EVENTS = createTriggers<RunContext, keyof typeof m.triggers.events>(m.triggers.events);

export const ALL_TRIGGERS = { ...TRIGGERS, ...EVENTS, variableChanged: VARIABLE_CHANGED };

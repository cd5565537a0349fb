import { createTriggers } from '@game/kernel/engine';
import type { BattleContext } from '../effects/contract.ts';
import { m } from '../messages/index.ts';

const OPENINGS = { ...m.triggers.openings, ...m.triggers.withRuntime };

/** An open union: later releases and packs add triggers. */
export type TriggerName = keyof typeof OPENINGS | 'variableChanged' | (string & {});

/** Those in `withRuntime` are raised only in a game that has one. */
export const TRIGGERS = createTriggers<BattleContext, keyof typeof OPENINGS>(OPENINGS);

import { createTriggers } from '@game/kernel/engine';
import type { BattleContext } from '../effects/contract.ts';
import { m } from '../messages/index.ts';

/** An open union: later releases and code packs add triggers. */
export type TriggerName = keyof typeof m.triggers.openings | (string & {});

export const TRIGGERS = createTriggers<BattleContext, keyof typeof m.triggers.openings>(
  m.triggers.openings,
);

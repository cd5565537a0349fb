import { createTriggers, VARIABLE_CHANGED, type Trigger } from '@game/kernel/engine';
import { m } from '../messages/index.ts';
import type { Stage } from './contract.ts';

export const TRIGGERS = {
  ...createTriggers<Stage, keyof typeof m.triggers.openings>(m.triggers.openings),
  variableChanged: VARIABLE_CHANGED as Trigger<Stage>,
};

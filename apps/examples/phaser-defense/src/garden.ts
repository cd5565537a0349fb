import { Session } from '@game/kernel';
import { loadContent, runEngine, type Defense, type Geometry } from '@game/realtime-defense';
import { pack } from './pack.ts';

export const content = loadContent([pack]);

export const FIELD: Geometry = { lanes: 3, laneGap: 120, length: 720 };

export function startGarden(seed: string): Session<Defense> {
  return Session.start(runEngine(content), seed, { field: FIELD });
}

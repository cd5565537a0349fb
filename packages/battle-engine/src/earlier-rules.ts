// The rules as earlier releases had them, so that their replays play as recorded.
import { withVersionedRules, type VersionedRules } from './battle/versioned-rules.ts';
import type { Content } from './content/definitions.ts';

const RULES_1: VersionedRules = {
  version: 1,
  isDebuff: ({ positive }) => !positive,
  debuffGiven: ({ positive }, by) => (positive ? 0 : by),
  decayEndsAtZero: false,
  possibleAttacksCount: false,
  keepsGains: false,
  rechecksCards: false,
  rechecksOffers: false,
  mostCards: Infinity,
};

/** An engine's `earlier`, given the function that makes the engine. */
export function earlierRules<E>(
  content: Content,
  engineOf: (content: Content) => E,
): (rulesVersion: number) => E | undefined {
  return (rulesVersion) =>
    rulesVersion === RULES_1.version ? engineOf(withVersionedRules(content, RULES_1)) : undefined;
}

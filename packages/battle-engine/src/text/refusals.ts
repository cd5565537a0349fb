import type { Refusal, Text } from '@game/kernel';
import { inEachLanguage } from '@game/kernel/engine';
import { m } from '../messages/index.ts';

const REASONS: ReadonlyMap<string, Text> = new Map(
  Object.entries({
    battleOver: m.refusals.battleOver,
    choicePending: m.refusals.choicePending,
    cardNotInHand: m.refusals.cardNotInHand,
    unplayable: m.refusals.unplayable,
    notEnoughEnergy: m.refusals.notEnoughEnergy,
    invalidTarget: m.refusals.chooseLivingEnemy,
    runOver: m.refusals.runOver,
    notNow: m.refusals.notNow,
    noSuchPath: m.refusals.noPathLeads,
    noSuchPotion: m.refusals.noSuchPotion,
    notOnOffer: m.refusals.notOnOffer,
    notEnoughGold: m.refusals.notEnoughGold,
    beltFull: m.refusals.beltFull,
    invalidChoice: m.refusals.pickOneOptions,
  }),
);

/** Why an action was refused, in words for the player. Plain text, not a template. */
export function describeRefusal({ code, message }: Refusal): Text {
  const undone = m.refusals.takenBack;
  return REASONS.get(code) ?? inEachLanguage(undone, { message });
}

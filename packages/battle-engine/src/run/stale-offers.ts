// Keeping the offers and the belt true to what the player holds.
import { PLAYER } from '../battle/combatant.ts';
import { potionSlots, request, takePotion } from '../battle/possessions.ts';
import { versionedRules } from '../battle/versioned-rules.ts';
import type { RelicDefinition } from '../content/definitions.ts';
import { rollRelics } from '../content/pools.ts';
import type { Offer, RunState } from './progress.ts';

/** Relics that are neither held nor on offer. */
export function rollNewRelics(
  { battle, chance, progress }: RunState,
  rarity: RelicDefinition['rarity'] | undefined,
  count: number,
): RelicDefinition[] {
  const { content, character, banned, relics } = battle.reader(undefined, PLAYER);
  const shown = progress.offers.flatMap((offer) => (offer.kind === 'relic' ? offer.options : []));
  const owner = { content, character, banned, relics: [...relics, ...shown] };
  return rollRelics(owner, chance.get('relics'), rarity, count);
}

/** Another of the same rarity takes the place of a relic that has been gained since it was offered. */
function replaceHeldRelics(run: RunState): void {
  const { progress, battle } = run;
  if (progress.offers.length === 0) return;
  const isHeld = (relic: RelicDefinition): boolean =>
    battle.player.traits.find(relic) !== undefined;
  for (const offer of progress.offers) {
    if (offer.kind !== 'relic' || offer.taken || !offer.options.some(isHeld)) continue;
    const held = offer.options.find(isHeld) as RelicDefinition;
    const others = rollNewRelics(run, held.rarity, 1);
    const options = offer.options.flatMap((relic) => (relic === held ? others : relic));
    const left: Offer[] = options.length > 0 ? [{ ...offer, options }] : [];
    progress.offers = progress.offers.flatMap((each) => (each === offer ? left : each));
    run.revealed ||= others.length > 0;
    return replaceHeldRelics(run);
  }
}

/** The potions that a shrunken belt cannot hold are offered, so that the player chooses which to keep. */
function offerSparePotions({ battle }: RunState): void {
  while (
    battle.resources.potions.length > 0 &&
    battle.resources.potions.length > potionSlots(battle)
  ) {
    const potion = takePotion(battle, battle.resources.potions.length - 1, 'potionLost');
    request(battle, { type: 'rewardPotion', potion });
  }
}

export function recheckOffers(run: RunState): void {
  const { battle } = run;
  if (battle.outcome !== 'ongoing' || battle.machine.waiting) return;
  if (!versionedRules(battle.content).rechecksOffers) return;
  offerSparePotions(run);
  replaceHeldRelics(run);
}

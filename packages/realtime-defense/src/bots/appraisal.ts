import { bonusesAt, damagePerSecond, loadoutOf, type Loadout } from '../bay/loadout.ts';
import type { Bay } from '../bay/bay.ts';
import { damageAfterArmor } from '../formulas.ts';
import type { RunState } from '../run/state.ts';

/** Stands for what a hook does, which numbers alone do not show. */
const HOOK_WORTH = 0.02;

/** Damage a second, with rough credit for hitting many enemies, holding them off and reaching far. */
function firepower(loadout: Loadout): number {
  const { weapon, splash, knockback, range } = loadout;
  const crowd = Math.min(2.2, Math.sqrt(weapon.hits)) + Math.min(1.2, splash / 110);
  const control = 1 + Math.min(0.25, knockback / 300) + (weapon.slow?.percent ?? 0) / 200;
  return damagePerSecond(loadout) * crowd * control * Math.sqrt(Math.min(range, 900) / 600);
}

function healing({ weapon: { builds }, damage, cooldown, lifeSteal, pellets }: Loadout): number {
  if (cooldown === 0) return 0;
  if (builds?.kind === 'healer') return (damage * builds.seconds) / builds.every / cooldown;
  return (Math.max(0, Math.min(100, lifeSteal)) * pellets) / 200 / cooldown;
}

/** How strong a run is with its pieces laid out as in `bay`. Only ratios between results mean anything. */
export function strengthOf(state: RunState, bay: Bay = state.bay): number {
  const { stats, content, pressure } = state;
  const lanes = pressure.map(() => 0);
  let roaming = 0;
  let healed = Math.max(0, stats.hpRegen) / 5;
  bay.slots.forEach((piece, slot) => {
    if (!piece?.weapon.trajectory || !bay.isCell(slot)) return;
    const loadout = loadoutOf(piece, bonusesAt(bay, slot, content.rules), stats, content.rules);
    const row = Math.floor(slot / bay.width);
    healed += healing(loadout);
    if (piece.weapon.trajectory === 'homing') roaming += firepower(loadout);
    else lanes[row] = (lanes[row] as number) + firepower(loadout);
  });
  // A harmonic mean of firepower per enemy, so the weakest lane counts most.
  const enemies = pressure.reduce((sum, share) => sum + share, 0);
  const leak = pressure.reduce(
    (sum, share, lane) => sum + share / (1 + (lanes[lane] as number) / share + roaming / enemies),
    0,
  );
  const offense = enemies / leak;
  const toughness = (stats.maxHp + 25 * Math.sqrt(healed * 4)) / damageAfterArmor(1, stats.armor);
  const wavesLeft = Math.max(0, content.waves.all.length - state.wave);
  const income = 1 + (wavesLeft * (stats.harvesting + stats.luck / 6)) / (1500 + 150 * state.wave);
  const hooks = 1 + HOOK_WORTH * state.items.filter((item) => item.hooks.length > 0).length;
  return offense * Math.sqrt(toughness) * Math.max(0.1, income) * hooks;
}

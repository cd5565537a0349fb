// The sitting's summary is the bot's only memory of defeats, so it stays open until they are made good.
import type { HeroView } from '../view/view.ts';
import type { WorldView } from '../view/world.ts';

/** The wins that make a defeat good. */
const WINS_PER_DEFEAT = 4;

export function setbacks({ sitting: { gains } }: WorldView): number {
  return gains.battles - gains.victories;
}

/** Whether the hero should grow stronger before trying anything hard again. */
export function isSetBack(world: WorldView): boolean {
  return world.sitting.gains.victories < WINS_PER_DEFEAT * setbacks(world);
}

/** At a realm's last level it stays open, to count the defeats that only equipment can prevent. */
export function sittingIsOver(hero: HeroView, world: WorldView): boolean {
  const { full } = world.sitting;
  return hero.expToNextLevel !== undefined && !isSetBack(world) && (full || setbacks(world) > 0);
}

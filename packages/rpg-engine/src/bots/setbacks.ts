// The sitting's summary is the bot's only memory of defeats, so it stays open until they are made good.
import type { WorldView } from '../view/world.ts';

/** The wins that make a defeat good. */
const WINS_PER_DEFEAT = 4;

/** Whether the hero should grow stronger before trying anything hard again. */
export function isSetBack({ sitting: { gains } }: WorldView): boolean {
  return gains.victories < WINS_PER_DEFEAT * (gains.battles - gains.victories);
}

export function sittingIsOver(world: WorldView): boolean {
  const { full, gains } = world.sitting;
  return !isSetBack(world) && (full || gains.battles > gains.victories);
}

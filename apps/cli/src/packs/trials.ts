// What bots can tell about a pack.
import { outingsFor, setupOf, spellOut, targetsOf, usualBot } from '@game/lab';
import type { Seed } from '@game/kernel';
import { check, hunt, type Finding, type Hunted, type Watch } from '@game/sim';
import type { GameRecipe } from '../lab/recipe.ts';
import type { Workshop } from '../lab/workshop.ts';
import type { Subject } from './subject.ts';

export interface Tour extends Hunted {
  /** The pack's definitions that no event named, so that the hunt says nothing of them. */
  readonly unmet: readonly string[];
}

/** What starting with one piece does to the win rate. */
export interface Worth extends Pick<Finding, 'estimate' | 'interval' | 'runs'> {
  readonly id: string;
  readonly kind: string;
  /** Whether it clearly moves the rate by more than `FAIR_CHANGE`. */
  readonly outsized: boolean;
}

export const FAIR_CHANGE = 0.1;
/** A hunted run costs many plain ones, so there are fewer: this share of the measuring runs. */
const HUNT_SHARE = 1 / 10;
/** Those whose names come up in events when they are met. */
const MET_IN_EVENTS = ['cards', 'statuses', 'potions', 'enemies', 'events', 'rooms', 'skills'];

export async function tour(
  { game, pack }: Subject,
  budget: number,
  seed: Seed,
  watch: Watch,
): Promise<Tour> {
  // A careful bot gets far, and a careless one does what no one planned for.
  const setups = outingsFor(game, pack.id).flatMap((options) =>
    [usualBot(game), 'random'].map((bot) => setupOf(game, { bot, options })),
  );
  const own = game.content.definitions.filter(
    (each) => each.pack === pack.id && MET_IN_EVENTS.includes(each.section),
  );
  const unmet = new Set<string>(own.map(({ id }) => id).filter((id) => !id.endsWith('+')));
  const note = (value: unknown): void => {
    if (typeof value === 'string') unmet.delete(value);
    else if (unmet.size > 0 && typeof value === 'object' && value)
      Object.values(value).forEach(note);
  };
  const runs = Math.max(setups.length, Math.ceil(budget * HUNT_SHARE));
  const hunted = await hunt(
    { setups, runs, seed, excerpt: game.batch?.excerpt, onEvent: note },
    watch,
  );
  return { ...hunted, unmet: [...unmet] };
}

export async function weigh(
  { game, pack }: Subject,
  recipe: GameRecipe,
  workshop: Workshop,
  budget: number,
  seed: Seed,
): Promise<Worth[]> {
  const pieces = game.pieces?.().filter(({ id }) => id.startsWith(`${pack.id}:`)) ?? [];
  if (pieces.length === 0) return [];
  const band = { name: pack.id, min: -FAIR_CHANGE, max: FAIR_CHANGE, play: { options: {} } };
  const written = pieces.flatMap((piece) =>
    spellOut({ ...game, pieces: () => [piece] }, [{ ...band, adding: { kind: piece.kind } }]),
  );
  const targets = await targetsOf(written, ({ options }) =>
    workshop.setup({ ...recipe, bot: usualBot(game), options }),
  );
  const checked = await check({ targets, seed, budget }, workshop.watch);
  return pieces.map(({ id, kind }, index) => {
    const { estimate, interval, runs, verdict } = checked.targets[index] as Finding;
    return { id, kind, estimate, interval, runs, outsized: verdict === 'fail' };
  });
}

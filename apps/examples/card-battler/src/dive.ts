import { battleEngine, loadContent, type Battle, type BattleOptions } from '@game/battle-engine';
import { Session } from '@game/kernel';
import { pack } from './pack.ts';

export const content = loadContent([pack]);
const engine = battleEngine(content);

const DECK = ['harpoon', 'harpoon', 'harpoon', 'shell', 'shell', 'torch', 'riptide', 'air', 'bait'];

const DEPTHS = [
  { name: 'The Reef', enemies: [{ id: 'crab' }] },
  { name: 'The Wreck', enemies: [{ id: 'jelly' }, { id: 'crab' }, { id: 'jelly' }] },
  { name: 'The Trench', enemies: [{ id: 'kraken' }] },
];

/** One battle of a dive. The engine plays battles; what joins them is this game's own. */
export interface Depth {
  readonly name: string;
  readonly session: Session<Battle>;
  /** The last depth has none. */
  readonly descend: (() => Depth) | undefined;
}

export function dive(
  seed: string,
  [depth, ...deeper] = DEPTHS,
  carried: Omit<BattleOptions, 'enemies'> = { deck: DECK },
): Depth {
  if (!depth) throw new RangeError('A dive needs a depth.');
  const { name, enemies } = depth;
  const session = Session.start(engine, `${seed}/${name}`, { ...carried, enemies });
  const descend = (): Depth => dive(seed, deeper, session.sample().handBack());
  return { name, session, descend: deeper.length > 0 ? descend : undefined };
}

// A random factorial design: which pieces each run of a batch starts with.
import { createRandom, isRecord, type Piece, type Seed } from '@game/kernel';

export type Factor = Pick<Piece, 'kind' | 'id'>;

/** Pieces that belong with the same start options, such as one character's. */
export interface Stratum {
  readonly options: Readonly<Record<string, unknown>>;
  /** Their places in the design's list. */
  readonly members: readonly number[];
  /** Pairs of them that are also dealt together, one pair a run on average. */
  readonly pairs?: readonly (readonly [number, number])[];
}

/** Plain data, which travels with each job. */
export interface Design {
  readonly pieces: readonly Factor[];
  /** The blocks take them in turn. */
  readonly strata: readonly Stratum[];
  /** How many pieces a run gets on average. */
  readonly perRun: number;
  /** How many runs in a row share a seed, so that their luck cancels. */
  readonly block: number;
}

/** Start options that also begin with the piece, or that never hold or offer it. */
export function withPiece<O extends Readonly<Record<string, unknown>>>(
  options: O,
  change: 'add' | 'remove',
  { kind, id }: Factor,
): O {
  const given = options[change];
  const lists = isRecord(given) ? given : {};
  return { ...options, [change]: { ...lists, [kind]: [lists[kind] ?? [], id].flat() } };
}

export function stratumOf({ strata }: Design, block: number): Stratum {
  return strata[block % strata.length] as Stratum;
}

/** The share of a stratum's runs that get any one piece. Beyond half, the runs without it would be the scarce ones. */
export function shareOf(perRun: number, { members }: Stratum): number {
  return Math.min(0.5, perRun / members.length);
}

/** The pieces of each run of a block. Each is dealt apart from the others, to its share of the runs. */
export function setsOf(design: Design, seed: Seed, block: number): number[][] {
  const stratum = stratumOf(design, block);
  const random = createRandom(seed, `pieces ${block}`);
  const sets = Array.from({ length: design.block }, (): number[] => []);
  const deal = (pieces: readonly number[], share: number): void => {
    const [due, chosen] = [Math.floor(share * design.block + random.next()), new Set<number[]>()];
    while (chosen.size < due) chosen.add(random.pick(sets));
    for (const set of chosen) set.push(...pieces.filter((piece) => !set.includes(piece)));
  };
  const { members, pairs = [] } = stratum;
  for (const piece of members) deal([piece], shareOf(design.perRun, stratum));
  for (const pair of pairs) deal(pair, Math.min(0.5, 1 / pairs.length));
  // A game with no room for them all keeps the first.
  for (const set of sets) random.shuffle(set);
  return sets;
}

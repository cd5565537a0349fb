import { areasWith, type Footprint, type Footprints } from '../bay/footprint.ts';
import { matches } from '../bay/loadout.ts';
import { AREAS, BOOSTS, type Stats } from '../content/terms.ts';
import { Firepower, rate, Rating, type Forecast } from './appraisal.ts';
import type { Kind, TrialPiece } from './trial-piece.ts';

const ADJACENT = AREAS.indexOf('adjacent');

/**
 * The bay as a bot would like it. A change is made of `move`s, and then kept or undone. Only the
 * pieces that it touches are rated anew, which makes it cheap to try hundreds.
 */
export class TrialBay {
  /** By cell, the piece that fills it. */
  readonly cells: (TrialPiece | undefined)[];
  /** These and the ratings are as the last change that was kept left them. */
  pieces: TrialPiece[] = [];
  /** Rises whenever the strength of anything may have changed. */
  version = 0;
  private withAuras: TrialPiece[] = [];
  private withSynergies: TrialPiece[] = [];
  private isFresh = false;
  private readonly firepower: Firepower;
  private readonly tried: Firepower;
  private readonly touched: TrialPiece[] = [];
  private readonly boosts = BOOSTS.map(() => 0);
  private readonly rating = new Rating();
  private counts = 0;

  constructor(
    readonly footprints: Footprints,
    public forecast: Forecast,
    private stats: Stats,
  ) {
    this.cells = Array<undefined>((footprints.cells.at(-1) as number) + 1).fill(undefined);
    this.firepower = new Firepower(forecast.shares.length);
    this.tried = new Firepower(forecast.shares.length);
  }

  suppose(stats: Stats, forecast = this.forecast): void {
    if (stats === this.stats && forecast === this.forecast) return;
    this.stats = stats;
    this.forecast = forecast;
    this.isFresh = false;
    this.version++;
  }

  /** Puts a piece on free cells, or with no place takes it out. */
  move(piece: TrialPiece, to?: Footprint): void {
    if (!piece.isTouched && !piece.was && piece.kind.auraBits !== 0) this.withAuras.push(piece);
    this.touch(piece);
    if (piece.at) {
      this.fill(piece.at, undefined);
      this.touchAround(piece.kind, piece.at);
    }
    piece.at = to;
    if (!to) return;
    this.touchAround(piece.kind, to);
    this.fill(to, piece);
  }

  keep(): void {
    for (const piece of this.touched.splice(0)) {
      if (piece.at && !piece.was) this.pieces.push(piece);
      piece.was = piece.at;
      piece.boosts = undefined;
      piece.isTouched = false;
    }
    this.pieces = this.pieces.filter(({ at }) => at);
    this.withAuras = this.pieces.filter(({ kind }) => kind.auraBits);
    this.withSynergies = this.pieces.filter(({ kind }) => kind.synergyBits);
    this.isFresh = false;
    this.version++;
  }

  undo(): void {
    const { touched, withAuras } = this;
    for (const { at, was } of touched) if (at && at !== was) this.fill(at, undefined);
    for (let piece = touched.pop(); piece; piece = touched.pop()) {
      if (piece.was && piece.at !== piece.was) this.fill(piece.was, piece);
      if (!piece.was && piece.kind.auraBits !== 0) withAuras.pop();
      piece.at = piece.was;
      piece.isTouched = false;
    }
  }

  /** With no change under way. It must be asked for before any is tried. */
  strength(): number {
    const { firepower, stats } = this;
    if (!this.isFresh) {
      this.isFresh = true;
      firepower.clear();
      for (const piece of this.pieces)
        firepower.add((piece.at as Footprint).row, this.rate(piece, stats, piece.rating), 1);
    }
    return firepower.strength(stats, this.forecast);
  }

  /** The strength with other stats. */
  strengthUnder(stats: Stats): number {
    const { tried, rating } = this;
    tried.clear();
    for (const piece of this.pieces)
      tried.add((piece.at as Footprint).row, this.rate(piece, stats, rating), 1);
    return tried.strength(stats, this.forecast);
  }

  /** The strength with the change that is under way. */
  strengthTried(): number {
    const { tried, rating, stats } = this;
    tried.copy(this.firepower);
    for (const piece of this.touched) {
      if (piece.was) tried.add(piece.was.row, piece.rating, -1);
      if (piece.at) tried.add(piece.at.row, this.rate(piece, stats, rating), 1);
    }
    return tried.strength(stats, this.forecast);
  }

  /** `strengthTried`, and then `undo`. */
  weigh(): number {
    const strength = this.strengthTried();
    this.undo();
    return strength;
  }

  private fill({ cells }: Footprint, piece: TrialPiece | undefined): void {
    for (let index = 0; index < cells.length; index++) this.cells[cells[index] as number] = piece;
  }

  private touch(piece: TrialPiece): void {
    if (piece.isTouched) return;
    piece.isTouched = true;
    this.touched.push(piece);
  }

  /** Touches those that gain or lose by a piece coming to a place, or leaving it. */
  private touchAround(kind: Kind, at: Footprint): void {
    const { cells } = this;
    for (const area of kind.auraAreas) {
      for (const cell of at.areas[area] as number[]) {
        const other = cells[cell];
        if (other !== undefined) this.touch(other);
      }
    }
    for (const cell of at.areas[ADJACENT] as number[]) {
      const other = cells[cell];
      if (other !== undefined && other.kind.partnerBits & kind.sideBits) this.touch(other);
    }
    for (const other of this.withSynergies) {
      if (other.isTouched || (areasWith(other.at as Footprint, at) & other.kind.synergyBits) === 0)
        continue;
      for (const { per } of other.kind.synergies)
        if (per === 'empty' || matches(per, other.kind, kind)) this.touch(other);
    }
  }

  /** What a piece gains where it stands. The list is reused. */
  private findBoosts(kind: Kind, at: Footprint): number[] {
    const { cells, boosts } = this;
    for (let boost = 0; boost < boosts.length; boost++) boosts[boost] = 0;
    for (const giver of this.withAuras) {
      if (giver.at === undefined) continue;
      const near = kind.size === 1 ? (giver.at.reach[at.slot] as number) : areasWith(giver.at, at);
      const areas = near & giver.kind.auraBits;
      if (areas === 0) continue;
      for (const { area, only, boost, add } of giver.kind.auras)
        if (areas & (1 << area) && (only === undefined || only === kind.weapon.class))
          (boosts[boost] as number) += add;
    }
    for (const { area, per, boost, add } of kind.synergies) {
      const count = ++this.counts;
      for (const cell of at.areas[area] as number[]) {
        const other = cells[cell];
        if (other?.countedIn === count) continue;
        if (other) other.countedIn = count;
        if (matches(per, kind, other?.kind)) (boosts[boost] as number) += add;
      }
    }
    let met = 0;
    for (const cell of at.areas[ADJACENT] as number[]) {
      const other = cells[cell]?.kind;
      if (other === undefined || (other.sideBits & kind.partnerBits) === 0) continue;
      for (let role = 0; role < kind.roles.length; role++) {
        const { partner, gains } = kind.roles[role] as Kind['roles'][number];
        if (other.sides[partner] !== 1 || met & (1 << role)) continue;
        met |= 1 << role;
        for (const { boost, add } of gains) (boosts[boost] as number) += add;
      }
    }
    return boosts;
  }

  private rate(piece: TrialPiece, stats: Stats, rating: Rating): Rating {
    const { kind, at } = piece;
    rating.aimed = rating.roaming = rating.focused = rating.healing = rating.rules = 0;
    const { trajectory, hooks, modifiers } = kind.weapon;
    if (trajectory !== undefined) {
      const boosts = piece.isTouched
        ? this.findBoosts(kind, at as Footprint)
        : (piece.boosts ??= this.findBoosts(kind, at as Footprint).slice());
      rate(kind, boosts, stats, this.forecast, rating);
    }
    if (hooks.length + modifiers.length > 0) {
      const { read, guessed } = this.forecast.rulesOf(kind.weapon);
      rating.rules = read + guessed;
    }
    return rating;
  }
}

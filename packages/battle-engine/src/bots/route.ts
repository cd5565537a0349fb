// What the rest of the act is worth from each room, at each level of HP.
import { memo } from '@game/kernel/engine';
import type { RoomDefinition, Tier } from '../content/definitions.ts';
import { exits } from '../run/travel.ts';
import type { MapNode } from '../run/map.ts';
import type { Progress, RunState } from '../run/progress.ts';
import { PRIZES, waysOf, type Visit } from './rooms.ts';

export const DEATH = 500;
const LEVELS = 10;
/** The rows after which the way ahead is worked out again. */
const FRESH_FOR = 5;
const UNKNOWN = Array.from({ length: LEVELS + 1 }, () => NaN);
const GOLD_PER_ROW = 12;
/** What HP is worth in itself, beside the fights that it gets the player through. */
const SPARE_HP = 0.2;
/** Shares of max HP, until the run has fights of its own to go by. */
const USUAL_LOSS: Readonly<Record<Tier, number>> = { normal: 0.1, elite: 0.3, boss: 0.55 };

/** The HP that a fight is expected to cost. */
type Losses = Readonly<Record<Tier, number>>;

function lossesSoFar({ progress, battle }: RunState): Losses {
  const of = (tier: Tier): number => {
    const recent = progress.battles.filter((battle) => battle.tier === tier).slice(-4);
    const lost = recent.reduce((sum, { hpBefore, hpAfter }) => sum + hpBefore - hpAfter, 0);
    return Math.max(0, lost + 2 * USUAL_LOSS[tier] * battle.player.maxHp) / (recent.length + 2);
  };
  return { normal: of('normal'), elite: of('elite'), boss: of('boss') };
}

/** An S-curve, at one half where the expected loss is all the HP there is. */
function riskOf(hp: number, loss: number): number {
  const margin = (hp - loss) / (4 + loss * 0.5);
  return 0.5 - margin / (2 * Math.sqrt(1 + margin * margin));
}

export class Route {
  private readonly maxHp: number;
  private readonly map: Progress['map'];
  private readonly row: number;
  private readonly gold: number;
  private readonly losses: Losses;
  private readonly ways: (room: RoomDefinition) => Visit[];
  /** By row, column and level. */
  private readonly known: number[][][];
  /** What the next act heals of an empty bar, or nothing after the last act. */
  private readonly respite: number | undefined;

  constructor(run: RunState) {
    const { acts } = run.battle.content;
    // Healing is read with the bar nearly empty, since it may depend on what is missing.
    const battle = run.battle.clone();
    battle.player.hp = 1;
    this.maxHp = battle.player.maxHp;
    this.losses = lossesSoFar(run);
    this.map = run.progress.map;
    this.row = run.progress.path.length;
    this.gold = battle.resources.gold;
    this.known = run.progress.map.map(({ length }) => new Array<number[]>(length));
    this.ways = memo((room) => waysOf(battle, room.effects));
    const next = acts.all[acts.all.indexOf(run.progress.act) + 1];
    this.respite = next && (waysOf(battle, next.effects)[0]?.healing ?? 0);
  }

  /** Whether it is recent enough to go by. */
  serves({ progress, battle }: RunState): boolean {
    const rows = progress.path.length - this.row;
    const isSame = progress.map === this.map && battle.player.maxHp === this.maxHp;
    return isSame && rows >= 0 && rows < FRESH_FOR;
  }

  /** The worth of the best way on from here. */
  ahead(progress: Progress, hp: number): number {
    return this.bestOf(progress.path.length, exits(progress), hp);
  }

  /** The worth of going on through one room. */
  through(row: number, column: number, hp: number): number {
    const node = this.map[row]?.[column] as MapNode;
    const levels = ((this.known[row] as number[][])[column] ??= UNKNOWN.slice());
    const place = Math.max(0, Math.min(1, hp / this.maxHp)) * LEVELS;
    const level = Math.min(LEVELS - 1, Math.floor(place));
    for (let each = level; each <= level + 1; each++)
      if (Number.isNaN(levels[each])) levels[each] = this.visit(row, node, each);
    const low = levels[level] as number;
    const high = levels[level + 1] as number;
    return low + (high - low) * (place - level);
  }

  private bestOf(row: number, columns: readonly number[], hp: number): number {
    if (columns.length === 0) {
      if (this.respite === undefined) return 0;
      return hp * Math.max(0, 1 - this.respite / this.maxHp) * 0.6;
    }
    let best = -Infinity;
    for (const column of columns) best = Math.max(best, this.through(row, column, hp));
    return best;
  }

  private visit(row: number, { room, next }: MapNode, level: number): number {
    const gold = this.gold + (row - this.row) * GOLD_PER_ROW;
    let best = -Infinity;
    for (const { fights, healing, prize, shop } of this.ways(room)) {
      const before = (level * this.maxHp) / LEVELS;
      let hp = before;
      let worth = prize + (shop ? Math.min(300, Math.max(0, gold - 50)) * PRIZES.gold : 0);
      for (const tier of fights) {
        worth -= DEATH * riskOf(hp, this.losses[tier]);
        hp = Math.max(Math.min(hp, 4), hp - this.losses[tier]);
      }
      hp = Math.min(this.maxHp, hp + healing);
      best = Math.max(best, worth + (hp - before) * SPARE_HP + this.bestOf(row + 1, next, hp));
    }
    return best;
  }
}

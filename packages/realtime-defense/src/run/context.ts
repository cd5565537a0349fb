import type { Random } from '@game/kernel';
import { amountOf, cap, countOf, holds, NONE, withOneMore } from '@game/kernel/engine';
import type { Amount, Condition, Counted, Runtime, Script, Site } from '@game/kernel/engine';
import { sizeOf } from '../bay/moving.ts';
import type { Content, EnemyDefinition } from '../content/definitions.ts';
import { toTicks } from '../content/fields.ts';
import { PLAYER, type StatName, type Stats, type WeaponClass } from '../content/terms.ts';
import type { RunContext, Victims } from '../effects/contract.ts';
import { EVENTS } from '../effects/triggers.ts';
import type { Enemy, TimedKind } from '../field/entities.ts';
import type { DrawnEnemy } from '../field/frame.ts';
import { hurt, NO_PIECE, push, slow } from '../field/hits.ts';
import { summon } from '../field/spawning.ts';
import { gainGold, gainXp, heal, healingAfterHooks, loseHp } from './player.ts';
import type { RunState } from './state.ts';
import { changeStat, statOf } from './stats.ts';

const NEARBY = 130;
const BOLT_GAP = 40;

const PLAYERS_SITE: Site = {
  source: undefined,
  self: PLAYER,
  other: NONE,
  subject: NONE,
  amount: 0,
};

export function within(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(max, cap(value)));
}

export function ticksOf(seconds: number): number {
  return toTicks(within(seconds, 0, 3600));
}

/** What content is handed. Every number from it passes `cap`, which refuses NaN. */
export class Context implements RunContext {
  /** The enemy that set the running hook off. */
  target: Enemy | undefined;
  amount: number;

  constructor(
    readonly state: RunState,
    readonly site = PLAYERS_SITE,
  ) {
    this.target = site.other > PLAYER ? state.roster.get(site.other) : undefined;
    this.amount = site.amount;
  }

  get runtime(): Runtime | undefined {
    return this.state.runtime;
  }

  get holder(): RunContext['holder'] {
    return this.site.self === PLAYER ? this : this.state.roster.get(this.site.self);
  }

  get content(): Content {
    return this.state.content;
  }

  get stats(): Stats {
    return this.state.stats;
  }

  get hp(): number {
    return this.state.hp;
  }

  get maxHp(): number {
    return this.runtime ? statOf(this.state, 'maxHp').total : this.stats.maxHp;
  }

  get gold(): number {
    return this.state.gold;
  }

  get level(): number {
    return this.state.level;
  }

  get wave(): number {
    return this.state.wave;
  }

  get lanes(): number {
    return this.state.bay.rows;
  }

  get emptyCells(): number {
    const { bay } = this.state;
    const filled = bay.placed().reduce((sum, { weapon }) => sum + sizeOf(weapon), 0);
    return this.lanes * bay.columns - filled;
  }

  get random(): Random {
    return this.state.streams.get('effects');
  }

  pieces(only?: WeaponClass): number {
    return this.state.bay.placed().filter(({ weapon }) => (only ?? weapon.class) === weapon.class)
      .length;
  }

  number(amount: Amount): number {
    return amountOf(amount, this);
  }

  holds(condition: Condition): boolean {
    return holds(condition, this);
  }

  /** The copies of an item answer in a row and share a count, so each has had its part of that. */
  timesCounted(effect: Counted): number {
    const own = this.enemyCounter();
    if (own) return own.timesCounted(effect);
    const { counts, items } = this.state;
    const copies = items.filter((item) => item === effect.effects.source).length;
    return Math.floor(countOf(counts, effect) / Math.max(1, copies));
  }

  countTime(effect: Counted): void {
    const own = this.enemyCounter();
    if (own) own.countTime(effect);
    else this.state.counts = withOneMore(this.state.counts, effect);
  }

  nextTime(times: Amount): boolean {
    return this.state.machine.nextTime(times, this);
  }

  heal(amount: number): void {
    heal(this.state, cap(amount));
  }

  loseHp(amount: number): void {
    loseHp(this.state, cap(amount));
  }

  gainGold(amount: number): void {
    gainGold(this.state, Math.trunc(cap(amount)));
  }

  gainXp(amount: number): void {
    gainXp(this.state, within(amount, 0, Infinity));
  }

  changeStat(stat: StatName, by: number, until: 'runEnd' | 'waveEnd'): void {
    changeStat(this.state, stat, cap(by), until);
  }

  recharge(share: number): void {
    for (const piece of this.state.bay.placed())
      piece.charge = Math.min(1, piece.charge + within(share, 0, 1));
  }

  jam(lane: number, seconds: number): void {
    const { jammed } = this.state.field;
    if (lane in jammed) jammed[lane] = Math.max(jammed[lane] as number, ticksOf(seconds));
  }

  run(effects: Script): void {
    this.state.machine.nest(effects);
  }

  each(victims: Victims, visit: (enemy: DrawnEnemy) => void): void {
    const { target } = this;
    if (victims === 'target' || victims === 'nearby') {
      if (target) this.around(target, victims === 'nearby' ? NEARBY : 0, visit);
      return;
    }
    const { length } = this.state.field.geometry;
    const present = this.search(
      ({ x, lane }) => x <= length && (victims !== 'lane' || lane === target?.lane),
    );
    const chosen =
      victims === 'front' && present.length > 0
        ? [present.reduce((a, b) => (b.x < a.x ? b : a))]
        : present;
    for (const enemy of chosen) if (!enemy.gone) visit(enemy);
  }

  around(centre: DrawnEnemy, radius: number, visit: (enemy: DrawnEnemy) => void): void {
    const near = ({ x, y }: Enemy): boolean =>
      (x - centre.x) * (x - centre.x) + (y - centre.y) * (y - centre.y) <= radius * radius;
    const found = radius > 0 ? this.search(near) : [];
    for (const enemy of found.length > 0 ? found : [centre as Enemy]) if (!enemy.gone) visit(enemy);
  }

  damage(enemy: DrawnEnemy, amount: number): void {
    if (!(enemy as Enemy).gone && cap(amount) > 0)
      hurt(this.state, enemy as Enemy, cap(amount), NO_PIECE, false);
  }

  mend(enemy: DrawnEnemy, amount: number): void {
    const { state, runtime } = this;
    const { hp, maxHp, id } = enemy;
    const healing = runtime ? healingAfterHooks(state, id, cap(amount)) : amount;
    (enemy as Enemy).hp = within(hp + healing, hp, maxHp);
    if (!runtime || enemy.hp === hp) return;
    runtime.report(enemy.hp - hp, id);
    state.raise(EVENTS.healed, id, undefined, enemy.hp - hp);
  }

  push(enemy: DrawnEnemy, pixels: number): void {
    push(this.state, enemy as Enemy, cap(pixels));
  }

  slow(enemy: DrawnEnemy, percent: number, seconds: number): void {
    slow(this.state, enemy as Enemy, within(percent, 0, 100), within(seconds, 0, 3600));
  }

  hasten(enemy: DrawnEnemy, multiply: number, seconds: number): void {
    this.addTimed(enemy, 'haste', within(multiply, 0, 100), seconds);
  }

  guard(enemy: DrawnEnemy, percent: number, seconds: number): void {
    this.addTimed(enemy, 'guard', within(percent, 0, 100), seconds);
  }

  teleport(enemy: DrawnEnemy, toLane: number, toX: number): void {
    const { lanes, laneGap, length } = this.state.field.geometry;
    // One lane held as a float would make V8 box every enemy's.
    const lane = Math.round(within(toLane, 0, lanes - 1)) | 0;
    const x = within(toX, 0, Math.max(length, enemy.x));
    // It does not sweep the ground in between.
    Object.assign(enemy, { lane, x, y: lane * laneGap, prevX: x === enemy.x ? enemy.prevX : x });
    (enemy as Enemy).onlyWalks = false;
  }

  shoot({ id, lane, x, y }: DrawnEnemy, damage: number, count: number): void {
    for (let index = 0; index < count; index++) {
      const bolt = this.state.field.bolts.add();
      if (!bolt) return;
      const from = x + index * BOLT_GAP;
      Object.assign(bolt, {
        lane,
        x: from,
        prevX: from,
        y,
        prevY: y,
        damage: within(this.state.modified('damage', cap(damage), id), 0, Infinity),
      });
    }
  }

  summon(beside: DrawnEnemy, enemy: EnemyDefinition, count: number): void {
    summon(this.state, beside as Enemy, enemy, cap(count));
  }

  /** Each enemy counts for itself. */
  private enemyCounter(): ReturnType<Runtime['counterOf']> {
    const { self, scope } = this.site;
    return self === PLAYER ? undefined : this.runtime?.counterOf({ $holder: scope?.$holder });
  }

  private addTimed(enemy: DrawnEnemy, kind: TimedKind, strength: number, seconds: number): void {
    this.state.versioned.addTimed(enemy as Enemy, kind, strength, ticksOf(seconds), NO_PIECE);
  }

  /** The living enemies that pass a test; none once the tick has searched as many as it may. */
  private search(test: (enemy: Enemy) => boolean): Enemy[] {
    const { state } = this;
    const { items, count } = state.field.enemies;
    const found: Enemy[] = [];
    if ((state.scanned += count) > state.versioned.mostScanned) return found;
    for (let index = 0; index < count; index++) {
      const enemy = items[index] as Enemy;
      if (!enemy.gone && test(enemy)) found.push(enemy);
    }
    return found;
  }
}

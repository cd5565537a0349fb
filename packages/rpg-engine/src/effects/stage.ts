import type { Random, Text } from '@game/kernel';
import {
  amountOf,
  cap,
  countOf,
  holds,
  keysOf,
  NONE,
  roundDown,
  withOneMore,
} from '@game/kernel/engine';
import type { Amount, Condition, Counted, Expression, Runtime, Site } from '@game/kernel/engine';
import { summon } from '../battle/encounter.ts';
import type { Fighter } from '../battle/fighter.ts';
import { changeMp, heal, loseHp } from '../battle/health.ts';
import { hit } from '../battle/hits.ts';
import { recipientsOfMove } from '../battle/landing.ts';
import { queueExtraMove, setCooldown } from '../battle/moves.ts';
import { call, dismiss, escape, recruit, revive } from '../battle/party.ts';
import { statOf } from '../battle/stats.ts';
import { endStatuses, giveStatus, statusChance } from '../battle/statuses.ts';
import type {
  AllyDefinition,
  Effects,
  EnemyDefinition,
  EquipmentDefinition,
  ItemDefinition,
  PassiveDefinition,
  QuestDefinition,
  SkillDefinition,
  StatusDefinition,
  Term,
} from '../content/definitions.ts';
import { MOST_ENEMIES, STATS } from '../content/fields.ts';
import { giveEquipment, giveItem, type Origin } from '../hero/bag.ts';
import { awaken, teach } from '../hero/growth.ts';
import { pay, worthOf } from '../hero/currency.ts';
import type { SagaState } from '../saga/state.ts';
import { placeLevel } from '../world/levels.ts';
import { setWeather } from '../world/sky.ts';
import type { Actor, Blow, Currency, Stage, Targets } from './contract.ts';
import { isExpression } from './figures.ts';

/** A game, as seen from one effect or modifier. A site's `subject` is an element and its `amount` that element's factor. */
export class LiveStage implements Stage {
  constructor(
    readonly state: SagaState,
    readonly site: Site,
  ) {}

  get runtime(): Runtime | undefined {
    return this.state.runtime;
  }

  get hero(): Fighter {
    return this.state.hero;
  }

  get self(): Fighter {
    return this.state.fighter(this.site.self);
  }

  get target(): Fighter | undefined {
    const { other } = this.site;
    return other === NONE ? undefined : this.state.fighters[other];
  }

  get round(): number {
    return this.state.battle?.round ?? 0;
  }

  get mp(): number {
    return this.state.progress.mp;
  }

  get maxMp(): number {
    return this.state.stats.maxMp;
  }

  get weather(): Term {
    return this.state.content.weathers.get(this.state.progress.weather);
  }

  get element(): Term {
    return this.state.content.elements.all[this.site.subject] ?? this.state.layout.plainElement;
  }

  get elementBonus(): number {
    return this.site.subject === NONE ? 1 : this.site.amount;
  }

  get random(): Random {
    return this.state.random('effects');
  }

  get pass(): number {
    return this.state.machine.frame.pass;
  }

  happens(percent: number): boolean {
    return this.state.happens('effects', percent / 100, this.self);
  }

  actors(to: Targets): readonly Fighter[] {
    const { self, target, state } = this;
    if (to === 'self') return [self];
    if (to === 'target') return target && target.hp > 0 ? [target] : [];
    if (typeof to !== 'string') return this.fightersIn(to).filter(({ hp }) => hp > 0);
    const side = to === 'foes' ? state.foesOf(self) : state.sideOf(self);
    if (to === 'otherAllies') return side.filter((each) => each !== self);
    if (to !== 'weakestAlly') return side;
    return side.toSorted((a, b) => a.hp / a.maxHp - b.hp / b.maxHp).slice(0, 1);
  }

  recipients(to: Targets): readonly Fighter[] {
    const { state, site } = this;
    const meant = this.actors(to);
    // A move has reached its own target already.
    if (site.scope?.$move === undefined || to === 'target' || !state.battle) return meant;
    if (state.machine.frame.script.role === 'hook') return meant;
    return recipientsOfMove(state, this.self, meant, site.scope).filter(({ hp }) => hp > 0);
  }

  fallen(to: Targets): readonly Fighter[] {
    const { self, target, state } = this;
    const named = typeof to === 'string' ? undefined : this.fightersIn(to);
    const all = state.fighters.filter((each) => {
      if (!each.fallen || each.gone) return false;
      if (to === 'self' || to === 'target') return each === (to === 'self' ? self : target);
      if (to === 'otherAllies' && each === self) return false;
      return named ? named.includes(each) : each.opposes(self) === (to === 'foes');
    });
    return to === 'weakestAlly' ? all.slice(0, 1) : all;
  }

  toward(actor: Actor): LiveStage {
    return new LiveStage(this.state, { ...this.site, other: (actor as Fighter).slot });
  }

  statuses(which: StatusDefinition | Expression): readonly StatusDefinition[] {
    if (!isExpression(which)) return [which];
    return keysOf(which.evaluate(this)).flatMap(
      (id) => this.state.content.statuses.find(String(id)) ?? [],
    );
  }

  statusChance(actor: Actor, status: StatusDefinition, percent: number): number {
    return statusChance(this.state, this.self, actor as Fighter, status, percent);
  }

  speedOf(actor: Actor): number {
    // With no other party, or a speed that depends on who is faster would ask itself.
    return statOf(this.state, actor as Fighter, STATS.speed);
  }

  number(amount: Amount<Stage>): number {
    return amountOf(amount, this);
  }

  holds(condition: Condition<Stage>): boolean {
    return holds(condition, this);
  }

  timesCounted(effect: Counted): number {
    return countOf(this.self.counts, effect);
  }

  countTime(effect: Counted): void {
    this.self.counts = withOneMore(this.self.counts, effect);
  }

  nextTime(times: Amount): boolean {
    return this.state.machine.nextTime(times, this);
  }

  again(): void {
    this.state.machine.again();
  }

  run(effects: Effects): void {
    this.state.machine.nest(effects);
  }

  ask(options: readonly Text[]): number | undefined {
    const picked = this.state.machine.choose('option', [...options.keys()], 1, 1);
    this.state.progress.prompt = picked ? undefined : options;
    return picked?.[0];
  }

  hit(actor: Actor, { ratio, element, pierce = 0, amount, critRate, skip }: Blow): number {
    const { state, site } = this;
    const { source, scope } = site;
    const own = element ?? (source as Partial<SkillDefinition> | undefined)?.element;
    const quiet = state.machine.frame.script.role === 'hook';
    const skill = source?.section === 'skills' ? source.id : undefined;
    return hit(state, this.self, actor as Fighter, {
      ratio,
      pierce,
      amount,
      critRate,
      skip,
      element: own ?? state.layout.plainElement,
      source,
      quiet,
      details: state.runtime && {
        move: quiet ? skill : scope?.$move,
        isExtra: Number(quiet || scope?.$extra === 1),
        cause: source && `${source.section}/${source.id}`,
      },
    });
  }

  heal(actor: Actor, amount: number): number {
    return heal(this.state, actor as Fighter, amount, this.self, this.site.source);
  }

  loseHp(actor: Actor, amount: number): number {
    return loseHp(this.state, actor as Fighter, amount, this.self, this.site.source);
  }

  changeMp(amount: number): number {
    return changeMp(this.state, Math.sign(amount) * roundDown(Math.abs(amount)));
  }

  giveStatus(actor: Actor, status: StatusDefinition, stacks: number, rounds?: number): number {
    return giveStatus(this.state, actor as Fighter, status, stacks, rounds, this.self);
  }

  endStatuses(actor: Actor, which: (status: StatusDefinition) => boolean, stacks?: number): number {
    return endStatuses(this.state, actor as Fighter, which, stacks);
  }

  revive(actor: Actor, hp: number): number {
    return revive(this.state, actor as Fighter, hp);
  }

  report(amount: number, actor: Actor): void {
    this.state.runtime?.report(amount, (actor as Fighter).slot);
  }

  act(actor: Actor, move: string, target: Actor | undefined): void {
    queueExtraMove(this.state, actor as Fighter, move, target as Fighter | undefined);
  }

  setCooldown(actor: Actor, skill: string | undefined, rounds: (left: number) => number): void {
    setCooldown(this.state, actor as Fighter, skill, rounds);
  }

  escape(actor: Actor): void {
    escape(this.state, actor as Fighter);
  }

  call(ally: AllyDefinition): void {
    if (!this.self.enemy) call(this.state, ally);
  }

  recruit(ally: AllyDefinition): void {
    recruit(this.state, ally);
  }

  dismiss(ally: AllyDefinition): void {
    dismiss(this.state, ally);
  }

  summon(enemy: EnemyDefinition): void {
    summon(this.state, this.self, enemy);
  }

  attune(element: Term, actor: Actor = this.self): void {
    const [fighter, state] = [actor as Fighter, this.state];
    if (!state.battle || fighter.element === element) return;
    fighter.element = element;
    state.emit?.({ type: 'attuned', who: fighter.slot, element: element.id });
  }

  setWeather(weather: Term): void {
    setWeather(this.state, weather);
  }

  pay(currency: Currency, units: number, plus = 0): void {
    const { section } = this.site.source ?? {};
    const account =
      section === 'quests' || section === 'adventures' || section === 'dungeons'
        ? section
        : 'battles';
    const worth = worthOf(this.state.balance, currency, units, this.level);
    pay(this.state, currency, cap(worth + Math.trunc(plus)), account);
  }

  giveItem(item: ItemDefinition, count: number): void {
    giveItem(this.state, item, roundDown(count), this.origin);
  }

  giveEquipment(piece?: EquipmentDefinition, quality?: string): void {
    giveEquipment(this.state, this.level, this.origin, piece, quality);
  }

  teach(skill: SkillDefinition): void {
    teach(this.state, skill);
  }

  awaken(passive: PassiveDefinition): void {
    awaken(this.state, passive);
  }

  provoke(enemyType: string, count: number): void {
    if (this.state.battle || !(count >= 1)) return;
    this.state.progress.ambush = { enemyType, count: Math.min(MOST_ENEMIES, roundDown(count)) };
  }

  private fightersIn(things: Expression): Fighter[] {
    return keysOf(things.evaluate(this)).flatMap(
      (slot) => this.state.fighters[slot as number] ?? [],
    );
  }

  private get origin(): Origin {
    return this.site.source?.section === 'quests' ? 'prize' : 'gift';
  }

  /** What rewards grow with. */
  private get level(): number {
    const { source } = this.site;
    return source?.section === 'quests'
      ? (source as QuestDefinition).level
      : placeLevel(this.state);
  }
}

import type { Random, Text } from '@game/kernel';
import { amountOf, countOf, holds, NONE, roundDown, withOneMore } from '@game/kernel/engine';
import type { Amount, Condition, Counted, Site } from '@game/kernel/engine';
import { summon } from '../battle/encounter.ts';
import { HERO, type Fighter } from '../battle/fighter.ts';
import { changeMp, heal, hit, loseHp } from '../battle/hits.ts';
import { statOf } from '../battle/stats.ts';
import { endStatuses, giveStatus } from '../battle/statuses.ts';
import type {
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
import { MOST_ENEMIES } from '../content/fields.ts';
import { giveEquipment, giveItem, type Origin } from '../hero/bag.ts';
import { awaken, teach } from '../hero/growth.ts';
import { pay, worthOf } from '../hero/currency.ts';
import type { SagaState } from '../saga/state.ts';
import { placeLevel } from '../world/levels.ts';
import { setWeather } from '../world/sky.ts';
import type { Actor, Blow, Currency, Recipients, Stage } from './contract.ts';

/** A game, as seen from one effect or modifier. A site's `subject` is an element and its `amount` that element's factor. */
export class LiveStage implements Stage {
  constructor(
    private readonly state: SagaState,
    private readonly site: Site,
  ) {}

  get hero(): Fighter {
    return this.state.hero;
  }

  get self(): Fighter {
    return this.state.fighter(this.site.self);
  }

  get target(): Fighter | undefined {
    return this.state.fighters[this.site.other];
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

  actors(to: Recipients): readonly Fighter[] {
    const { self, target, state } = this;
    if (to === 'self') return [self];
    if (to === 'target') return target && target.hp > 0 ? [target] : [];
    const side =
      (to === 'foes') === (self.slot === HERO)
        ? state.enemies()
        : state.hero.hp > 0
          ? [state.hero]
          : [];
    if (to !== 'weakestAlly') return side;
    return side.toSorted((a, b) => a.hp / a.maxHp - b.hp / b.maxHp).slice(0, 1);
  }

  speedOf(actor: Actor): number {
    // With no other party, or a speed that depends on who is faster would ask itself.
    return statOf(this.state, actor as Fighter, 'speed');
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

  hit(actor: Actor, { ratio, element, pierce = 0 }: Blow): number {
    const { state, site } = this;
    const own = element ?? (site.source as Partial<SkillDefinition> | undefined)?.element;
    const quiet = state.machine.frame.script.role === 'hook';
    return hit(state, this.self, actor as Fighter, {
      ratio,
      pierce,
      element: own ?? state.layout.plainElement,
      source: site.source,
      quiet,
    });
  }

  heal(actor: Actor, amount: number): void {
    heal(this.state, actor as Fighter, amount, this.site.source);
  }

  loseHp(actor: Actor, amount: number): void {
    loseHp(this.state, actor as Fighter, amount, this.self, this.site.source);
  }

  changeMp(amount: number): void {
    changeMp(this.state, Math.sign(amount) * roundDown(Math.abs(amount)));
  }

  giveStatus(actor: Actor, status: StatusDefinition, stacks: number, rounds?: number): void {
    giveStatus(this.state, actor as Fighter, status, stacks, rounds);
  }

  endStatuses(actor: Actor, which: (status: StatusDefinition) => boolean): void {
    endStatuses(this.state, actor as Fighter, which);
  }

  summon(enemy: EnemyDefinition): void {
    summon(this.state, this.self, enemy);
  }

  attune(element: Term): void {
    const { self, state } = this;
    if (!state.battle || self.element === element) return;
    self.element = element;
    state.emit?.({ type: 'attuned', who: self.slot, element: element.id });
  }

  setWeather(weather: Term): void {
    setWeather(this.state, weather);
  }

  pay(currency: Currency, units: number): void {
    const { section } = this.site.source ?? {};
    const account =
      section === 'quests' || section === 'adventures' || section === 'dungeons'
        ? section
        : 'battles';
    pay(this.state, currency, worthOf(this.state.balance, currency, units, this.level), account);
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

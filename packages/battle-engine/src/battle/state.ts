import type { Definition, Listener, Outcome } from '@game/kernel';
import { Machine, NONE, Runtime } from '@game/kernel/engine';
import type { Frame, Site, Stage, Streams, Traits } from '@game/kernel/engine';
import type { Content, StatusDefinition } from '../content/definitions.ts';
import type { BattleContext, Card } from '../effects/contract.ts';
import { PLAYER, type Combatant } from './combatant.ts';
import { uidsUpTo, type Deck } from './deck.ts';
import { causeOf, type BattleEvent, type Cause } from './events.ts';
import { NO_RESOURCES } from './resources.ts';
import { versionedRules } from './versioned-rules.ts';
import { NO_EXTRAS, type Extras } from './extras.ts';

/** The role of routines that only matter while an enemy lives. */
export const TURN_FLOW = 'turn';

export const NO_STATUSES: readonly StatusDefinition[] = [];

type SitedContext = BattleContext & { site: Site };

/** The whole state, for the engine's own routines. */
export function stateOf(context: BattleContext): BattleState {
  return (context as BattleContext & { state: BattleState }).state;
}

/** Apart from the constructor, whose every call would otherwise allocate for this closure. */
function runtimeOf(state: BattleState): Runtime | undefined {
  return Runtime.attach(state.content.program, state.machine, (site) => state.readerAt(site));
}

/** All that a battle is. The rules are functions that change it in place. */
export class BattleState implements Stage<BattleContext> {
  turn = 1;
  energy: number;
  outcome: Outcome = 'ongoing';
  /** Cards played and turns ended. */
  actions = 0;
  enemiesAlive = 0;
  /** This turn's counts. */
  played = 0;
  attack = 0;
  skill = 0;
  discarded = 0;
  energySpent = 0;
  lastHit = 0;
  /** Replaced whole, so clones share it. */
  resources = NO_RESOURCES;
  /** What the player had before the enemies' turn, of the statuses that decay at round end. */
  dueToDecay = NO_STATUSES;
  extras = NO_EXTRAS;
  /** Whether the current action showed something hidden. Not saved. */
  shown = false;
  emit: Listener<BattleEvent> | undefined = undefined;
  readonly player: Combatant;
  readonly machine: Machine<BattleContext> = new Machine(this);
  /** None unless something that the battle can meet needs one. */
  readonly runtime: Runtime | undefined;
  private context: SitedContext | undefined = undefined;

  constructor(
    readonly content: Content,
    /** By slot. */
    readonly fighters: Combatant[],
    readonly deck: Deck,
    readonly streams: Streams,
    /** Given, because its methods are the rules, which build on this state. */
    private readonly Context: new (state: BattleState, site: Site) => SitedContext,
    hasRuntime: boolean,
  ) {
    this.player = fighters[PLAYER] as Combatant;
    this.energy = content.rules.energy;
    this.runtime = hasRuntime ? runtimeOf(this) : undefined;
    for (let slot = PLAYER + 1; slot < fighters.length; slot++)
      if (this.fighter(slot).hp > 0) this.enemiesAlive++;
  }

  get enemies(): readonly Combatant[] {
    return this.fighters.slice(PLAYER + 1);
  }

  /** A run keeps a state with no enemies between battles, so that its effects are the same as a battle's. */
  get isBetweenBattles(): boolean {
    return this.fighters.length === 1;
  }

  get hasRoomForCard(): boolean {
    return this.deck.cards.length < versionedRules(this.content).mostCards;
  }

  /** Whether the current action has used chance or shown something hidden. */
  get revealed(): boolean {
    return this.shown || this.streams.draws > 0;
  }

  fighter(slot: number): Combatant {
    return this.fighters[slot] as Combatant;
  }

  /** `count` is less than there are. */
  randomCards(cards: readonly Card[], count: number): Card[] {
    const places = uidsUpTo(cards.length);
    this.streams.get('effects').shuffle(places);
    return places.slice(0, count).map((place) => cards[place] as Card);
  }

  /** The battle as a definition's values see it, outside any running effect. */
  reader(
    source: Definition | undefined,
    self: number,
    other = NONE,
    subject = NONE,
  ): BattleContext {
    return new this.Context(this, { source, self, other, subject, amount: 0 });
  }

  readerAt(site: Site): BattleContext {
    return new this.Context(this, site);
  }

  change(extras: Partial<Extras>): void {
    // Spelt out, since spreading objects of many shapes is slow.
    const old = this.extras;
    this.extras = {
      tokens: extras.tokens ?? old.tokens,
      nextToken: extras.nextToken ?? old.nextToken,
      extraTurns: extras.extraTurns ?? old.extraTurns,
      endsTurn: extras.endsTurn ?? old.endsTurn,
      hadCards: extras.hadCards ?? old.hadCards,
      lastCard: extras.lastCard ?? old.lastCard,
      cardBefore: extras.cardBefore ?? old.cardBefore,
    };
  }

  enter(frame: Frame<BattleContext>): BattleContext | undefined {
    if (this.outcome !== 'ongoing') return undefined;
    // The dead run only the hooks on their own death.
    if (this.fighter(frame.self).hp <= 0 && frame.scope?.$fallen !== frame.self) return undefined;
    if (this.enemiesAlive === 0 && frame.script.role === TURN_FLOW) return undefined;
    const context = (this.context ??= new this.Context(this, frame));
    context.site = frame;
    return context;
  }

  traitsOf(slot: number): Traits<BattleContext> {
    return this.fighter(slot).traits;
  }

  hookRuns({ self, source }: Frame<BattleContext>): void {
    this.emit?.({ type: 'hookRan', who: this.fighter(self).id, cause: causeOf(source) as Cause });
  }

  clone(streams = this.streams.clone()): BattleState {
    const fighters = this.fighters.slice();
    for (let slot = PLAYER; slot < fighters.length; slot++)
      fighters[slot] = this.fighter(slot).clone();
    const { content, deck, Context, runtime } = this;
    const copy = new BattleState(content, fighters, deck.clone(), streams, Context, !!runtime);
    copy.turn = this.turn;
    copy.energy = this.energy;
    copy.outcome = this.outcome;
    copy.actions = this.actions;
    copy.dueToDecay = this.dueToDecay;
    copy.played = this.played;
    copy.attack = this.attack;
    copy.skill = this.skill;
    copy.discarded = this.discarded;
    copy.energySpent = this.energySpent;
    copy.lastHit = this.lastHit;
    copy.resources = this.resources;
    copy.extras = this.extras;
    if (this.runtime) copy.runtime?.copyFrom(this.runtime);
    if (this.machine.waiting) copy.machine.resume(this.machine.frames());
    return copy;
  }
}

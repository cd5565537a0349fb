import { ContentFault } from '@game/kernel';
import type {
  Accepted,
  Engine,
  Game,
  Json,
  Language,
  Listener,
  Outcome,
  Phrase,
  Seed,
} from '@game/kernel';
import { accepted, type InstanceData } from '@game/kernel/engine';
import type { CardId, CharacterId, Content, PotionId, RelicId } from '../content/definitions.ts';
import { earlierRules } from '../earlier-rules.ts';
import {
  describeChoice,
  describeHeldCard,
  describeHeldPotion,
  describeIntent,
  type ChoiceText,
} from '../text/live.ts';
import type { BattleAction } from './actions.ts';
import type { BattleEvent } from './events.ts';
import { startBattle } from './flow.ts';
import { legalActions, perform, type BattleRefusal } from './legality.ts';
import { readOptions, writeOwned, type BattleOptions } from './options.ts';
import { dryRun, sampleOf, type Preview } from './preview.ts';
import { versionedRules } from './versioned-rules.ts';
import { savedState, saveState } from './saved-state.ts';
import { playerSetupOf, prepareState } from './setup.ts';
import type { BattleState } from './state.ts';
import { viewOf, type BattleView } from './view.ts';

/** What the player leaves a battle with, in the form that the next battle's options take. */
export interface HandedBack {
  readonly player: {
    readonly hp: number;
    readonly maxHp: number;
    readonly relics: readonly { readonly id: RelicId; readonly data: InstanceData }[];
    readonly potions: readonly PotionId[];
    readonly gold: number;
    readonly character?: CharacterId;
  };
  readonly deck: readonly { readonly id: CardId; readonly data: InstanceData }[];
}

export interface Battle extends Game<BattleAction, BattleView, BattleEvent> {
  apply(action: BattleAction): Accepted | BattleRefusal;
  /** `actions` (cards played and turns ended), `turns` and `finalHp`. */
  metrics(): { readonly actions: number; readonly turns: number; readonly finalHp: number };
  /** What an action would do, found by the real rules. An illegal one would do nothing. */
  preview(action: BattleAction): Preview;
  /** A card's text, with the numbers that playing it now, on `target` if given, would have. */
  describeCard(uid: number, language: Language, target?: number): Phrase;
  /** The same for a potion, by its index in the belt. */
  describePotion(index: number, language: Language, target?: number): Phrase;
  /** The text of an enemy's coming move, with live numbers. */
  describeIntent(enemy: number, language: Language): Phrase;
  describeChoice(language: Language): ChoiceText | undefined;
  handBack(): HandedBack;
}

export class LiveBattle implements Battle {
  private fault: ContentFault | undefined = undefined;

  constructor(readonly state: BattleState) {}

  static begin(state: BattleState, listener?: Listener<BattleEvent>): LiveBattle {
    state.emit = listener;
    startBattle(state);
    return new LiveBattle(state);
  }

  actions(): readonly BattleAction[] {
    return legalActions(this.state);
  }

  apply(action: BattleAction): Accepted | BattleRefusal {
    if (this.fault) throw this.fault;
    try {
      return perform(this.state, action) ?? accepted(this.state.revealed);
    } catch (error) {
      throw (this.fault = ContentFault.from(error));
    }
  }

  view(): BattleView {
    return viewOf(this.state);
  }

  outcome(): Outcome {
    return this.state.outcome;
  }

  metrics(): ReturnType<Battle['metrics']> {
    const { actions, turn, player } = this.state;
    return { actions, turns: turn, finalHp: player.hp };
  }

  listen(listener: Listener<BattleEvent> | undefined): void {
    this.state.emit = listener;
  }

  clone(): this {
    if (this.fault) throw this.fault;
    return new LiveBattle(this.state.clone()) as this;
  }

  sample(seed: Seed): this {
    if (this.fault) throw this.fault;
    return new LiveBattle(sampleOf(this.state, seed)) as this;
  }

  serialize(): Json {
    if (this.fault) throw this.fault;
    return saveState(this.state);
  }

  preview(action: BattleAction): Preview {
    return dryRun(this.state, (copy) => perform(copy, action));
  }

  describeCard(uid: number, language: Language, target?: number): Phrase {
    return describeHeldCard(this.state, uid, language, target);
  }

  describePotion(index: number, language: Language, target?: number): Phrase {
    return describeHeldPotion(this.state, index, language, target);
  }

  describeIntent(enemy: number, language: Language): Phrase {
    return describeIntent(this.state, enemy, language);
  }

  describeChoice(language: Language): ChoiceText | undefined {
    return describeChoice(this.state, language);
  }

  handBack(): HandedBack {
    const { hp, maxHp, relics, deck, resources } = playerSetupOf(this.state);
    const potions = resources.potions.map(({ id }) => id);
    return {
      player: {
        hp,
        maxHp,
        relics: relics.map(writeOwned),
        potions,
        gold: resources.gold,
        ...(resources.character && { character: resources.character.id }),
      },
      deck: deck.map(writeOwned),
    };
  }
}

/** Single battles, from a starting position of the host's choosing. */
export function battleEngine(content: Content): Engine<Battle, BattleOptions> {
  const prepare = (
    options: BattleOptions,
  ): ((seed: Seed, listener?: Listener<BattleEvent>) => Battle) => {
    const makeState = prepareState(content, readOptions(content, options));
    return (seed, listener) => LiveBattle.begin(makeState(seed), listener);
  };
  return {
    game: 'cards',
    mode: 'battle',
    rulesVersion: versionedRules(content).version,
    earlier: earlierRules(content, battleEngine),
    packs: content.packs,
    prepare,
    start: (seed, options, listener) => prepare(options)(seed, listener),
    restore: (state) => new LiveBattle(content.read(savedState(content, 1), state)),
  };
}

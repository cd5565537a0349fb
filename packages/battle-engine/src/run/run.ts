import { accepted, ContentFault, field, InputError, NO_DATA, refusal, Streams } from '@game/kernel';
import type { Accepted, Engine, Json, Listener, Outcome, Refusal, Seed } from '@game/kernel';
import type { BattleAction } from '../battle/actions.ts';
import { LiveBattle, RULES_VERSION } from '../battle/battle.ts';
import { writeOwned } from '../battle/options.ts';
import { savedState } from '../battle/saved-state.ts';
import { belongingsOf, prepareState, type Belongings, type Owned } from '../battle/setup.ts';
import type { CardDefinition, CharacterDefinition, Content, Pool } from '../content/definitions.ts';
import type { Run, RunAction, RunEvent, RunOptions, RunView } from './contract.ts';
import { groupKey, groupsIn, rollCards, rollEnemies, rollRelic } from './offers.ts';
import { savedProgress, saveProgress, type Progress } from './progress.ts';

function owned<D>(definition: D): Owned<D> {
  return { definition, data: NO_DATA };
}

/** Goes one floor further, and begins its battle. */
function enterFloor(
  content: Content,
  before: Progress,
  player: Belongings,
  listener?: Listener<RunEvent>,
): [Progress, LiveBattle] {
  const { act, met, chance } = before;
  const floor = met.length + 1;
  const group = rollEnemies(
    groupsIn(content, act, act.floors[floor - 1] as Pool),
    met,
    chance.get('encounters'),
  );
  const enemies = group.map((definition) => ({ definition, hp: undefined, statuses: [] }));
  const state = prepareState(content, { player, statuses: [], stacked: false, enemies })(
    `${chance.seed}/floor ${floor}`,
  );
  listener?.({ type: 'floorEntered', floor });
  return [
    { ...before, met: [...met, groupKey(group)], reward: undefined },
    LiveBattle.begin(state, listener),
  ];
}

class LiveRun implements Run {
  private listener: Listener<RunEvent> | undefined = undefined;
  private fault: ContentFault | undefined = undefined;

  constructor(
    private readonly content: Content,
    private progress: Progress,
    public battle: LiveBattle,
  ) {}

  actions(): readonly RunAction[] {
    const { reward } = this.progress;
    if (!reward) return this.battle.actions();
    return [
      ...reward.cards.map((_, index): RunAction => ({ type: 'takeCard', index })),
      { type: 'skipCard' },
    ];
  }

  apply(action: RunAction): Accepted | Refusal {
    if (this.fault) throw this.fault;
    const { reward } = this.progress;
    if (!reward) {
      const result = this.battle.apply(action as BattleAction);
      return result.ok && this.offerReward() ? accepted(true) : result;
    }
    const card =
      action?.type === 'takeCard' && Number.isInteger(action.index)
        ? reward.cards[action.index]
        : undefined;
    if (!card && action?.type !== 'skipCard')
      return refusal('invalidChoice', 'Take one of the offered cards, or skip them.');
    try {
      this.moveOn(card);
    } catch (error) {
      throw (this.fault = ContentFault.from(error));
    }
    return accepted(true);
  }

  view(): RunView {
    const { character, act, met, reward } = this.progress;
    const { deck, relics } = this.belongings();
    return {
      outcome: this.outcome(),
      character: character.id,
      act: act.id,
      floor: met.length,
      floors: [...act.floors],
      deck: deck.map(writeOwned),
      relics: relics.map(writeOwned),
      battle: this.battle.view(),
      reward: reward && { cards: reward.cards.map(({ id }) => id), relic: reward.relic?.id },
    };
  }

  outcome(): Outcome {
    return this.progress.reward ? 'ongoing' : this.battle.outcome();
  }

  metrics(): Readonly<Record<string, number>> {
    const { actions, turns, finalHp } = this.battle.metrics();
    const before = this.progress;
    return {
      actions: before.actions + actions,
      turns: before.turns + turns,
      finalHp,
      floor: before.met.length,
    };
  }

  listen(listener: Listener<RunEvent> | undefined): void {
    this.listener = listener;
    this.battle.listen(listener);
  }

  clone(): this {
    return new LiveRun(
      this.content,
      { ...this.progress, chance: this.progress.chance.clone() },
      this.battle.clone(),
    ) as this;
  }

  sample(seed: Seed): this {
    return new LiveRun(
      this.content,
      { ...this.progress, chance: new Streams(seed) },
      this.battle.sample(seed),
    ) as this;
  }

  serialize(): Json {
    return { run: saveProgress(this.progress), battle: this.battle.serialize() };
  }

  /** Rolls the reward if the battle has just been won and was not the last. */
  offerReward(): boolean {
    const { act, met, chance } = this.progress;
    if (this.battle.outcome() !== 'victory' || met.length >= act.floors.length) return false;
    const cards = rollCards(this.content, met.length, chance.get('rewards'));
    const elite = act.floors[met.length - 1] === 'elite';
    const relic = elite
      ? rollRelic(this.content, this.belongings().relics, chance.get('relics'))
      : undefined;
    this.progress = { ...this.progress, reward: { cards, relic } };
    if (relic) this.listener?.({ type: 'relicFound', relic: relic.id });
    return true;
  }

  private belongings(): Belongings {
    const left = belongingsOf(this.battle.state);
    const relic = this.progress.reward?.relic;
    return relic ? { ...left, relics: [...left.relics, owned(relic)] } : left;
  }

  private moveOn(card: CardDefinition | undefined): void {
    const left = this.belongings();
    const player = card ? { ...left, deck: [...left.deck, owned(card)] } : left;
    const { actions = 0, turns = 0 } = this.metrics();
    if (card) this.listener?.({ type: 'cardTaken', card: card.id });
    [this.progress, this.battle] = enterFloor(
      this.content,
      { ...this.progress, actions, turns },
      player,
      this.listener,
    );
    this.offerReward();
  }
}

const optionsField = field.object({
  character: field.optional(field.ref<CharacterDefinition>('characters')),
});

/** Whole runs through the first act that is loaded. */
export function runEngine(content: Content): Engine<Run, RunOptions> {
  const prepare = (options: RunOptions): ((seed: Seed, listener?: Listener<RunEvent>) => Run) => {
    const character = content.read(optionsField, options).character ?? content.characters.all[0];
    const [act] = content.acts.all;
    if (!character || !act) {
      throw new InputError('invalid', [
        { message: 'A run needs a character and an act.', fix: 'Load a pack that has them.' },
      ]);
    }
    // An empty pool is refused now, and not when the player has climbed to it.
    for (const pool of new Set(act.floors)) groupsIn(content, act, pool);
    const hp = character.maxHp ?? content.rules.maxHp;
    const player = {
      hp,
      maxHp: hp,
      deck: character.deck.map(owned),
      relics: character.relics.map(owned),
    };
    return (seed, listener) => {
      const outset = {
        character,
        act,
        met: [],
        reward: undefined,
        actions: 0,
        turns: 0,
        chance: new Streams(seed),
      };
      const run = new LiveRun(content, ...enterFloor(content, outset, player, listener));
      run.listen(listener);
      run.offerReward();
      return run;
    };
  };
  const saved = field.map(
    field.object({ run: savedProgress, battle: savedState(content) }),
    ({ run, battle }, place) => {
      const between = battle.outcome === 'victory' && run.met.length < run.act.floors.length;
      if (run.reward && battle.outcome !== 'victory')
        place.refuse('There is a reward, but the battle was not won.');
      // A pack may have made the act longer or shorter since.
      const restored = new LiveRun(
        content,
        between ? run : { ...run, reward: undefined },
        new LiveBattle(battle),
      );
      if (between && !run.reward) restored.offerReward();
      return restored;
    },
  );
  return {
    game: 'cards',
    mode: 'run',
    rulesVersion: RULES_VERSION,
    packs: content.packs,
    prepare,
    start: (seed, options, listener) => prepare(options)(seed, listener),
    restore: (state) => content.read(saved, state),
  };
}

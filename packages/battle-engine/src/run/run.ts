import { ContentFault, refuse } from '@game/kernel';
import type { Accepted, Engine, Json, Listener, Outcome, Refusal, Seed } from '@game/kernel';
import { accepted, field, Streams } from '@game/kernel/engine';
import { LiveBattle } from '../battle/battle.ts';
import { PLAYER } from '../battle/combatant.ts';
import { resolve } from '../battle/flow.ts';
import { sampleOf } from '../battle/preview.ts';
import { versionedRules } from '../battle/versioned-rules.ts';
import { prepareState } from '../battle/setup.ts';
import { TRIGGERS } from '../battle/triggers.ts';
import type { Content } from '../content/definitions.ts';
import { POOLS } from '../content/terms.ts';
import { earlierRules } from '../earlier-rules.ts';
import type { Run, RunAction, RunEvent, RunOptions, RunView } from './contract.ts';
import { groupsIn } from './encounters.ts';
import { firstProgress, moveOn } from './travel.ts';
import { performInRun, runActions } from './legality.ts';
import { checkRooms } from './map.ts';
import { startFields, startingStateOf } from './starting-state.ts';
import { copyProgress, type RunState } from './progress.ts';
import { savedRun, saveRun } from './saved-run.ts';
import { scoreOf } from './score.ts';
import { surveyRun } from './survey.ts';
import { outcomeOf, runViewOf } from './view.ts';

export class LiveRun implements Run {
  private fault: ContentFault | undefined = undefined;

  constructor(readonly state: RunState) {}

  get battle(): LiveBattle {
    return new LiveBattle(this.state.battle);
  }

  actions(): readonly RunAction[] {
    return runActions(this.state);
  }

  apply(action: RunAction): Accepted | Refusal {
    const state = this.sound();
    try {
      return performInRun(state, action) ?? accepted(state.revealed);
    } catch (error) {
      throw (this.fault = ContentFault.from(error));
    }
  }

  view(): RunView {
    return runViewOf(this.state);
  }

  outcome(): Outcome {
    return outcomeOf(this.state);
  }

  metrics(): ReturnType<Run['metrics']> {
    const { progress, battle } = this.state;
    const { battles, fight } = progress;
    return {
      floor: progress.rooms.length,
      score: scoreOf(this.state).total,
      actions: progress.actions + (fight ? battle.actions : 0),
      turns: battles.reduce((sum, { turns }) => sum + turns, fight ? battle.turn : 0),
      finalHp: battle.player.hp,
      cards: battle.deck.visible('deck').length,
      relics: battle.player.relics.length,
      elites: battles.filter(({ tier, won }) => won && tier === 'elite').length,
    };
  }

  listen(listener: Listener<RunEvent> | undefined): void {
    this.state.emit = this.state.battle.emit = listener;
  }

  clone(): this {
    const { battle, chance } = this.sound();
    return this.with(battle.clone(), chance.clone());
  }

  sample(seed: Seed): this {
    return this.with(sampleOf(this.sound().battle, seed), new Streams(seed));
  }

  serialize(): Json {
    return saveRun(this.sound());
  }

  private with(battle: RunState['battle'], chance: Streams): this {
    return new LiveRun({
      progress: copyProgress(this.state.progress),
      battle,
      chance,
      emit: undefined,
      revealed: false,
    }) as this;
  }

  private sound(): RunState {
    if (this.fault) throw this.fault;
    return this.state;
  }
}

function prepareRun(
  content: Content,
  options: RunOptions,
): (seed: Seed, listener?: Listener<RunEvent>) => Run {
  const start = content.read(field.object(startFields(content)), options ?? {});
  const { character = content.characters.all[0] } = start;
  const [act] = content.acts.all;
  if (!character || !act)
    refuse('A run needs a character and an act.', 'Load a pack that has them.');
  // A gap is refused now, and not when the player has climbed to it.
  for (const each of content.acts.all) {
    checkRooms(content, each);
    for (const pool of POOLS) groupsIn(content, each, pool);
  }
  const player = startingStateOf(content, character, start);
  const prepareBattle = prepareState(content, {
    player,
    statuses: [],
    stacked: false,
    enemies: [],
  });
  return (seed, emit) => {
    const chance = new Streams(seed);
    const progress = firstProgress(content, act, chance);
    const battle = prepareBattle(`${seed}/start`);
    const run = { progress, battle, chance, emit, revealed: true };
    battle.emit = emit;
    for (const { definition } of player.relics) battle.machine.queue(definition.pickup, PLAYER);
    battle.machine.fire(TRIGGERS.runStart, PLAYER);
    battle.machine.queue(act.effects, PLAYER);
    emit?.({ type: 'actBegan', act: act.id });
    resolve(battle);
    moveOn(run);
    return new LiveRun(run);
  };
}

/** Whole runs, through every act that is loaded. */
export function runEngine(content: Content): Engine<Run, RunOptions> {
  return {
    game: 'cards',
    mode: 'run',
    rulesVersion: versionedRules(content).version,
    earlier: earlierRules(content, runEngine),
    packs: content.packs,
    prepare: (options) => prepareRun(content, options),
    start: (seed, options, listener) => prepareRun(content, options)(seed, listener),
    restore: (state) => new LiveRun(content.read(savedRun(content), state)),
    survey: (game) => surveyRun(game, (game as LiveRun).state),
  };
}

import type { Json } from '@game/kernel';
import {
  countField as count,
  field,
  framesField,
  NONE,
  runtimeField,
  saveFrames,
  saveRuntime,
  Streams,
} from '@game/kernel/engine';
import type { Field, Script } from '@game/kernel/engine';
import { FALL, JUDGE } from '../battle/health.ts';
import { COMMAND } from '../battle/intents.ts';
import { EXTRA_MOVE } from '../battle/moves.ts';
import { HOOKED_TURN, NEXT_ROUND, OPENING, ROUND, TURN } from '../battle/round.ts';
import { fitMaxima } from '../battle/stats.ts';
import type { Content } from '../content/definitions.ts';
import { level } from '../content/fields.ts';
import type { Stage } from '../effects/contract.ts';
import { TRIGGERS } from '../effects/triggers.ts';
import { meetCompanions } from '../hero/companions.ts';
import { bareState, setupFields, setupOf } from '../saga/setup.ts';
import { BATTLE_KINDS, type SagaState, type VersionedRules } from '../saga/state.ts';
import { fighterField, restoreFighter, saveFighter } from './fighters.ts';
import { counter, ledgerField, progressField, countersField } from './progress.ts';

export function saveState(state: SagaState, streams: Streams): Json {
  const { rules, difficulty, patience } = state.setup;
  return {
    rules,
    difficulty,
    patience,
    chance: streams.save(),
    progress: { ...state.progress },
    ledger: { ...state.ledger },
    tallies: Object.fromEntries(
      Object.entries(state.counters).map(([kind, counts]) => [kind, counts.toRecord()]),
    ),
    battle: state.battle && { ...state.battle },
    fighters: state.fighters.map(saveFighter),
    frames: saveFrames(state.machine.frames()),
    ...(state.runtime && { runtime: saveRuntime(state.runtime) }),
  };
}

const battleField = field.object({
  kind: field.oneOf(BATTLE_KINDS),
  level,
  round: counter,
  target: field.int({ min: NONE }),
  damageTaken: count,
  result: field.optional(field.oneOf(['victory', 'defeat', 'fled'])),
  closing: field.boolean(),
  worst: field.optional(field.object({ hero: count, enemies: count, round: counter })),
});

function findScript(content: Content, key: string): Script<Stage> | undefined {
  const own = [
    COMMAND,
    EXTRA_MOVE,
    FALL,
    HOOKED_TURN,
    JUDGE,
    NEXT_ROUND,
    OPENING,
    ROUND,
    TURN,
    ...Object.values(TRIGGERS).map(({ firing }) => firing),
  ];
  return (
    own.find((script) => script.key === key) ?? (content.compiled(key) as Script<Stage> | undefined)
  );
}

/** Whether play can go on from it. A battle that nobody can win or lose would be a trap. */
function isPlayable({ battle, fighters, machine, hero, progress }: SagaState): boolean {
  const frames = machine.frames();
  const question = machine.waiting?.question;
  const asked = progress.prompt?.length ?? 0;
  if (question ? question.options.some((option) => option >= asked) : frames.length > 0)
    return false;
  if (!battle)
    return fighters.length === 1 && !hero.fallen && (hero.hp > 0 || progress.outcome === 'defeat');
  const falls = frames.filter(({ script }) => script === FALL || script === JUDGE);
  const isFalling = (slot: number): boolean =>
    falls.some(({ self, script, at }) => self === slot && script.steps[at]?.name !== 'judge');
  if (fighters.some(({ slot, fallen, hp }) => (hp > 0 ? fallen : !fallen && !isFalling(slot))))
    return false;
  if (battle.result) return question !== undefined;
  return falls.length > 0 || (hero.hp > 0 && fighters.some(({ enemy, hp }) => enemy && hp > 0));
}

/** Reads what `saveState` wrote. */
export function savedState(content: Content, versioned: VersionedRules): Field<SagaState> {
  const written = field.object({
    ...setupFields,
    chance: Streams.field,
    progress: field.json(),
    ledger: ledgerField,
    tallies: countersField,
    battle: field.optional(battleField),
    fighters: field.list(fighterField, { min: 1 }),
    frames: framesField<Stage>((key) => findScript(content, key)),
    runtime: runtimeField(content.program),
  });
  return field.map(written, (read, place) => {
    const setup = setupOf(content, read, place, versioned);
    const saved = progressField(setup).read(read.progress, place.at('progress'));
    const state = bareState(setup, read.chance, saved, read.ledger, read.tallies);
    const { progress } = state;
    state.battle = read.battle && {
      ...read.battle,
      level: Math.min(read.battle.level, state.balance.maxLevel),
    };
    if (read.runtime) state.runtime?.copyFrom(read.runtime);
    const { mp } = progress;
    for (const [slot, fighter] of read.fighters.entries())
      restoreFighter(state, fighter, slot, place.at('fighters').at(slot));
    if (state.usage.modifiesMaxima) {
      // A maximum may depend on fighters who were restored after its own.
      for (const fighter of state.fighters) fighter.hp = read.fighters[fighter.slot]?.hp ?? 0;
      progress.mp = mp;
      fitMaxima(state);
    }
    state.machine.resume(read.frames);
    // As after any action outside battle, since limits and companions may have changed with the packs.
    if (!state.battle && read.frames.length === 0 && progress.outcome === 'ongoing') {
      versioned.fitToLimits(state);
      meetCompanions(state);
    }
    return isPlayable(state) ? state : place.refuse('The game cannot go on from this state.');
  });
}

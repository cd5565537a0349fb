import type { Phrase, Text } from '@game/kernel';
import type { Expression } from '@game/kernel/engine';
import type { StatusDefinition } from '../content/definitions.ts';
import { m } from '../messages/index.ts';
import type { Stage, Targets, Words } from './contract.ts';
import {
  figureField,
  figureFor,
  isExpression,
  nameOrThings,
  sayFigure,
  type Figure,
} from './figures.ts';
import { packApi, recipients } from './pack-api.ts';

const { field, effectKind } = packApi;
const TEXT = m.battleEffects;

export type Statuses = StatusDefinition | Expression;

const status = field.doc(
  nameOrThings(field.ref<StatusDefinition>('statuses'), 'status'),
  'Its ID, or an expression such as `target.statuses`.',
);
const count = figureField(field.int({ min: 1, max: 99 }));

const isHarmful = (which: Statuses): boolean => !isExpression(which) && which.harmful;

export function recipientsOf(target: Targets | undefined, which: Statuses): Targets {
  return target ?? (isHarmful(which) ? 'target' : 'self');
}

function givingOf(who: Targets, harmful: boolean, { retort }: Words): Text {
  if (who === 'self') return harmful ? TEXT.suffer : TEXT.gain;
  if (!harmful) return TEXT.give;
  return who === 'target' && !retort ? TEXT.inflict : TEXT.inflictOn;
}

function nameOf(which: Statuses, words: Words): Phrase {
  return isExpression(which) ? which.describe(words) : words.name(which);
}

function stacksOf(stacks: Figure, which: Statuses, words: Words): Phrase {
  const fixed = stacks === 1 ? TEXT.statusName : TEXT.stacksOf;
  return words.say(typeof stacks === 'number' ? fixed : TEXT.stacksEqualTo, {
    stacks: sayFigure(stacks, words),
    name: nameOf(which, words),
  });
}

const giveStatus = effectKind({
  doc: 'Gives a status. Given outside battle, it waits for the next one.',
  fields: {
    status,
    rounds: field.doc(
      field.optional(figureField(field.int({ min: 0, max: 9999 }))),
      'Counts down at the end of each round after this one. Without it, for the whole battle.',
    ),
    stacks: field.orElse(count, 1),
    chance: field.doc(field.orElse(figureField(field.percent()), 100), 'A percent.'),
    target: field.doc(
      field.optional(recipients),
      'By default `target` for a harmful status that is named, and otherwise `self`.',
    ),
  },
  run({ status, rounds, stacks, chance, target }, stage) {
    const usual = stage.round === 0 && !stage.target ? 'self' : undefined;
    const to = recipientsOf(target ?? usual, status);
    const statuses = stage.statuses(status);
    for (const actor of stage.recipients(to)) {
      for (const each of statuses) {
        const odds = stage.statusChance(actor, each, figureFor(chance, stage, to, actor));
        if (odds < 100 && !stage.happens(odds)) continue;
        const time = rounds === undefined ? rounds : figureFor(rounds, stage, to, actor);
        const given = stage.giveStatus(actor, each, figureFor(stacks, stage, to, actor), time);
        if (given > 0) stage.report(given, actor);
      }
    }
  },
  describe({ status, rounds, stacks, chance, target }, words) {
    const who = recipientsOf(target, status);
    const isTimed = rounds !== undefined && (isExpression(status) || !status.stuns);
    const time = typeof rounds === 'number' ? TEXT.forRounds : TEXT.forRoundsEqualTo;
    const odds = typeof chance === 'number' ? TEXT.chance : TEXT.chanceEqualTo;
    return words.say(givingOf(who, isHarmful(status), words), {
      what: stacksOf(stacks, status, words),
      who: words.who(who),
      time: isTimed ? words.say(time, { rounds: sayFigure(rounds, words) }) : [],
      odds: chance === 100 ? [] : words.say(odds, { chance: sayFigure(chance, words) }),
    });
  },
});

/** " from all foes", or nothing for the owner. */
function from(target: Targets, words: Words): Phrase {
  return target === 'self' ? [] : words.say(TEXT.from, { who: words.who(target) });
}

function end(
  stage: Stage,
  to: Targets,
  which: (status: StatusDefinition) => boolean,
  stacks?: Figure,
): void {
  for (const actor of stage.recipients(to)) {
    const taken = stage.endStatuses(actor, which, stacks && figureFor(stacks, stage, to, actor));
    if (taken > 0) stage.report(taken, actor);
  }
}

export const statusEffects = {
  status: giveStatus,
  cleanse: effectKind({
    doc: 'Ends harmful statuses.',
    fields: { target: field.recipients('self') },
    run: ({ target }, stage) => end(stage, target, ({ harmful, innate }) => harmful && !innate),
    describe: ({ target }, words) =>
      words.say(TEXT.removeHarmfulStatuses, { from: from(target, words) }),
  }),
  dispel: effectKind({
    doc: 'Ends the statuses that are not harmful.',
    fields: { target: field.recipients('target') },
    run: ({ target }, stage) => end(stage, target, ({ harmful, innate }) => !harmful && !innate),
    describe: ({ target }, words) =>
      words.say(TEXT.stripHelpfulStatuses, { from: from(target, words) }),
  }),
  removeStatus: effectKind({
    doc: 'Ends a status, or takes some of its stacks. Its `result` is the stacks taken.',
    fields: {
      status,
      stacks: field.doc(field.optional(count), 'All by default. The oldest go first.'),
      target: field.recipients('self'),
    },
    run({ status, stacks, target }, stage) {
      const statuses = stage.statuses(status);
      end(stage, target, (held) => statuses.includes(held), stacks);
    },
    describe: ({ status, stacks, target }, words) =>
      words.say(
        stacks === undefined ? TEXT.remove : stacks === 1 ? TEXT.removeStack : TEXT.removeStacks,
        {
          name: nameOf(status, words),
          n: sayFigure(stacks ?? 0, words),
          from: from(target, words),
        },
      ),
  }),
};

// What a stored result must have for the reports and the Lab to show it.
import { isRecord } from '@game/kernel';
import { field, nullableField, recordField } from '@game/kernel/engine';
import type { Field, Shape } from '@game/kernel/engine';
import type { JobType } from './experiment.ts';

const { list, optional } = field;
const [word, flag, count] = [field.string(), field.boolean(), field.int({ min: 0 })];

/** Other fields pass through, so that a report may gain some without a new format. */
function having(shape: Shape): Field<unknown> {
  const known = field.object(shape);
  return {
    read(input, place) {
      if (!isRecord(input)) return known.read(input, place);
      const listed = Object.entries(input).filter(([key]) => Object.hasOwn(shape, key));
      return { ...input, ...known.read(Object.fromEntries(listed), place) };
    },
  };
}

/** Of any size. JSON writes one that is not finite as null. */
const number: Field<number> = {
  read(input, place) {
    if (input === null) return NaN;
    return typeof input === 'number' ? input : field.number().read(input, place);
  },
};

const interval = field.pair(number);
const [estimate, unsureInterval] = [nullableField(number), nullableField(interval)];
const extreme = having({ value: number, run: count });

const batch = {
  ...{
    game: optional(word),
    mode: optional(word),
    bot: word,
    digest: word,
    runs: count,
    partial: flag,
  },
  winRate: number,
  faults: having({ count, first: list(having({ run: count, message: word })) }),
};

const row = having({
  ...{ id: word, runs: count, ended: count, winRate: number, ci95: interval },
  means: recordField(number),
});

const report = having({
  ...batch,
  wins: count,
  ci95: interval,
  metrics: recordField(
    having({ mean: number, sd: number, ci95: unsureInterval, lowest: extreme, highest: extreme }),
  ),
  tables: recordField(list(row)),
});

const difference = having({ difference: estimate, ci95: unsureInterval, clear: flag });
const verdict = field.oneOf(['pass', 'fail', 'inconclusive']);

const finding = having({
  ...{ name: word, verdict, paired: flag, runs: count, faults: count },
  ...{ estimate, interval: unsureInterval },
  ...{ min: optional(number), max: optional(number), needed: optional(number) },
  ...{ metric: optional(word), firstFault: optional(word) },
});

const check = having({ verdict, targets: list(finding), partial: flag });
const parameter = { name: word, kind: word, path: word, from: number };

const rankedPiece = having({
  ...{ id: word, kind: word, rarity: optional(word), price: optional(number) },
  ...{ effect: estimate, ci95: unsureInterval },
});

export const RESULT_FIELDS: Readonly<Record<JobType, Field<unknown>>> = {
  sim: report,
  compare: having({
    ...{ before: report, after: report, partial: flag },
    ...{ winRate: difference, metrics: recordField(difference) },
  }),
  rank: having({
    ...batch,
    ...{ metric: optional(word), perRun: number, pairsTested: count },
    items: list(rankedPiece),
    pairs: list(having({ ids: field.pair(word), effect: number, ci95: interval, clear: flag })),
  }),
  check,
  sweep: having({
    axes: list(having({ parameter: having(parameter), min: number, max: number })),
    values: list(list(number)),
    points: list(having({ edits: list(having({ ...parameter, to: number })), report })),
  }),
  tune: having({
    outcome: field.oneOf(['met', 'inconclusive', 'unreachable']),
    values: recordField(number),
    changes: list(having({ name: word, from: number, to: number })),
    conflicts: list(list(word)),
    ...{ before: check, after: check, firstFault: optional(word) },
    ...{ trials: count, outOfTrials: flag, partial: flag },
  }),
};

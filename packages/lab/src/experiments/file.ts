import { isRecord, printable, refuse, StoredFormat, type Json } from '@game/kernel';
import { field, readInput, recordField, taggedField } from '@game/kernel/engine';
import type { Field, Shape } from '@game/kernel/engine';
import { readTargets } from '@game/sim';
import type { Experiment, JobType } from './experiment.ts';
import { RESULT_FIELDS } from './result-fields.ts';

const FORMAT = new StoredFormat('experiment');

const { list, object, optional } = field;
const [word, json] = [field.string(), field.json()];
const number = field.number({ min: -Number.MAX_VALUE, max: Number.MAX_VALUE });
const runs = field.int({ min: 1 });
const options = field.orElse(recordField(json), {});

const parameter = {
  name: word,
  kind: field.oneOf(['patch', 'rule', 'option']),
  patch: optional(word),
  in: optional(word),
  path: word,
  from: number,
  hint: optional(word),
  unwritten: optional(field.boolean()),
};

const setup = object({
  game: word,
  packs: field.orElse(list(object({ file: word, data: optional(recordField(json)) })), []),
  bot: word,
  fight: optional(object({ name: word, scenario: recordField(json), options })),
  options,
  edits: field.orElse(list(object({ ...parameter, to: number })), []),
  seed: word,
});

const targets: Field<Json> = field.map(json, (data, place) => {
  try {
    readTargets(data);
    return data;
  } catch (error) {
    return place.refuse((error as Error).message, 'Write it as a targets file is written.');
  }
});

const axis = object({ parameter: object(parameter), min: number, max: number });

const JOB_FIELDS: Readonly<Record<JobType, Shape>> = {
  sim: { runs },
  compare: { runs },
  rank: { runs, kind: word, rarity: optional(word), metric: optional(word) },
  check: { targets, mostRuns: optional(runs) },
  sweep: { runs, axes: list(axis, { min: 1, max: 2 }) },
  tune: { targets, mostRuns: optional(runs), trials: runs },
};

const head = {
  format: field.int({ min: 1 }),
  name: field.map(word, printable),
  date: field.map(word, (date, place) =>
    Number.isNaN(Date.parse(date))
      ? place.refuse('This is no date.', 'Write it like "2030-01-31T12:00:00Z".')
      : date,
  ),
  setup,
  versions: object({
    game: word,
    rules: field.orElse(number, 0),
    packs: list(object({ id: word, version: word, hash: word })),
  }),
};

const experimentField = taggedField<Experiment & { format: number }>(
  'type',
  Object.fromEntries(
    Object.entries(JOB_FIELDS).map(([type, job]) => [
      type,
      { ...head, job: object(job), result: RESULT_FIELDS[type as JobType] },
    ]),
  ),
);

/** Reads data or a `Document`, or throws an `InputError` with every problem. */
export function readExperiment(input: unknown): Experiment {
  const document = FORMAT.upgrade(input);
  if (!isRecord(document.data) || !('setup' in document.data || 'job' in document.data))
    refuse('This is not an experiment.', 'Export one from the web Lab.', document.file);
  const { format, ...experiment } = readInput(experimentField, document);
  return experiment;
}

/** The data of its file. It has no address of any code, and no replays of broken runs, which are large. */
export function writeExperiment(experiment: Experiment): Json {
  const { name, date, type, setup, job, versions } = experiment;
  const packs = setup.packs.map(({ file, data }) => ({ file, data }));
  const result: unknown = JSON.parse(
    JSON.stringify(experiment.result, function (this: object, key, value: unknown) {
      return key === 'replay' && 'message' in this ? undefined : value;
    }),
  );
  const fields = { name, date, type, setup: { ...setup, packs }, job, versions, result };
  return JSON.parse(JSON.stringify({ format: FORMAT.version, ...fields })) as Json;
}

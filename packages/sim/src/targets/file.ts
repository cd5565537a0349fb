import { isRecord, localize, type Json, type Piece, type Text } from '@game/kernel';
import { field, readInput, type Field } from '@game/kernel/engine';
import { problemOf, type TargetSpec } from './target.ts';
import { filledIn } from './variables.ts';

/** Who plays what. A host turns it into a setup. */
export interface Play {
  readonly bot?: string;
  /** One for each seat, in place of `bot`. */
  readonly bots?: readonly string[];
  /** Options that list a value for each player, and rotate with them. */
  readonly perPlayer?: readonly string[];
  /** A scenario, or the path of its file. Without one, whole runs are played. */
  readonly scenario?: Json;
  readonly options: Readonly<Record<string, Json>>;
}

export interface WrittenTarget extends TargetSpec {
  /** Its name in each language, if it is written in more than one. `name` is then the English. */
  readonly label?: Text;
  readonly play: Play;
  readonly versus?: Play;
  /** Makes it a target for each such piece of content: the band is for what adding that one changes. */
  readonly adding?: { readonly kind: string; readonly rarity?: readonly string[] };
  /** Which of those it is for, once a host has listed them. */
  readonly piece?: Piece;
}

/** Where a number lives: in a definition (`patch` names it), in the rule set, or in the start options. */
export interface WrittenParameter {
  readonly name: string;
  readonly kind: 'patch' | 'rule' | 'option';
  readonly patch?: string;
  /** The definition's section, if two share its name. */
  readonly in?: string;
  /** Such as `effects.0.amount`. */
  readonly path: string;
  /** Its present value, for when the host cannot look that up. */
  readonly from?: number;
  readonly min: number;
  readonly max: number;
  readonly step?: number;
}

export interface TargetsFile {
  readonly game?: string;
  readonly budget?: number;
  readonly targets: readonly WrittenTarget[];
  readonly parameters: readonly WrittenParameter[];
}

const { optional } = field;
const word = optional(field.string());
const number = optional(field.number());
const budget = optional(field.int({ min: 1 }));
const path = optional(
  field.string({ pattern: /^[^.]+(\.[^.]+)*$/, fix: 'Write it like "effects.0.amount".' }),
);

const playFields = {
  bot: word,
  bots: optional(field.list(field.string(), { min: 1 })),
  perPlayer: optional(field.list(field.string())),
  scenario: optional(field.json()),
  options: field.map(field.orElse(field.entries(field.string(), field.json()), {}), (pairs) =>
    Object.fromEntries(pairs),
  ),
};

function over(base: Play, { bot, bots, perPlayer, scenario, options }: Play): Play {
  return {
    bot: bot ?? base.bot,
    bots: bots ?? (bot === undefined ? base.bots : undefined),
    perPlayer: perPlayer ?? base.perPlayer,
    scenario: scenario ?? base.scenario,
    options: { ...base.options, ...options },
  };
}

const targetField: Field<WrittenTarget> = field.map(
  field.object({
    name: field.text(),
    ...playFields,
    versus: optional(field.object(playFields)),
    adding: optional(
      field.object({ kind: field.string(), rarity: optional(field.list(field.string())) }),
    ),
    metric: word,
    onlyWins: optional(field.boolean()),
    min: number,
    max: number,
    budget,
    enough: budget,
  }),
  ({ name, bot, bots, perPlayer, scenario, options, ...fields }, place) => {
    const rest = { name: localize(name, 'en'), ...fields };
    const problem = problemOf(rest);
    if (problem) place.refuse(...problem);
    if (rest.adding && rest.versus)
      place.refuse('"adding" brings its own "versus".', 'Leave one of them out.');
    const label = typeof name === 'string' ? undefined : name;
    return { ...rest, label, play: { bot, bots, perPlayer, scenario, options } };
  },
);

const groupField: Field<WrittenTarget[]> = field.map(
  field.object({
    each: optional(field.list(field.entries(field.string(), field.json()), { min: 1 })),
    ...playFields,
    budget,
    targets: field.list(targetField, { min: 1 }),
  }),
  (group, place) => {
    const targets = group.targets.map((target) => ({
      ...target,
      play: over(group, target.play),
      budget: target.budget ?? group.budget,
    }));
    const turns = group.each?.map((pairs, at) =>
      filledIn(targets, new Map(pairs), place.at('each').at(at)).map((target) => ({
        ...target,
        name: `${target.name}`,
      })),
    );
    return turns?.flat() ?? targets;
  },
);

const entryField: Field<WrittenTarget[]> = {
  read: (input, place) =>
    isRecord(input) && (Object.hasOwn(input, 'targets') || Object.hasOwn(input, 'each'))
      ? groupField.read(input, place)
      : [targetField.read(input, place)],
};

const parameterField: Field<WrittenParameter> = field.map(
  field.object({
    name: word,
    patch: word,
    in: word,
    path,
    rule: path,
    option: path,
    from: number,
    min: field.number(),
    max: field.number(),
    step: number,
  }),
  ({ rule, option, ...rest }, place) => {
    const paths = [rest.path, rule, option].filter((each) => each !== undefined);
    const [path] = paths;
    if (!path || paths.length > 1 || (rest.patch === undefined) !== (rest.path === undefined)) {
      return place.refuse(
        'The parameter does not name one number.',
        'Give it a "patch" with a "path", or a "rule", or an "option".',
      );
    }
    const name = rest.name ?? (rest.patch ? `${rest.patch}.${path}` : path);
    return { ...rest, name, path, kind: rule ? 'rule' : option ? 'option' : 'patch' };
  },
);

const fileField: Field<TargetsFile> = field.map(
  field.object({
    $schema: word,
    format: field.orElse(field.int({ min: 1, max: 1 }), 1),
    game: word,
    ...playFields,
    budget,
    targets: field.list(entryField, { min: 1 }),
    parameters: field.orElse(field.list(parameterField), []),
  }),
  (file) => ({
    game: file.game,
    budget: file.budget,
    parameters: file.parameters,
    targets: file.targets.flat().map((target) => {
      const play = over(file, target.play);
      return { ...target, play, versus: target.versus && over(play, target.versus) };
    }),
  }),
);

/** Reads data or a `Document`. Each target comes back with the file's defaults filled in. */
export function readTargets(input: unknown): TargetsFile {
  return readInput(fileField, input);
}

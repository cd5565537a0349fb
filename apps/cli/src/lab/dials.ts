import { ruleSetField } from '@game/balance';
import { didYouMean, isRecord, readInput, type Json } from '@game/kernel';
import type { Parameter, Values, WrittenParameter } from '@game/sim';
import { refuse } from '../input/files.ts';
import { nameOf } from './flags.ts';
import { loadGame, prepare, type Recipe } from './recipe.ts';

/** What the tuner's values come to, as data that other commands take. */
export interface Products {
  readonly pack?: Json;
  readonly rules?: unknown;
  readonly options?: Readonly<Record<string, unknown>>;
}

interface Dial extends WrittenParameter {
  readonly from: number;
}

type Data = Record<string, unknown>;

function numberAt(data: unknown, { name, path, from }: WrittenParameter): number {
  let value = data;
  for (const key of path.split('.')) {
    const known = typeof value === 'object' && value ? Object.keys(value) : [];
    if (!known.includes(key))
      return from ?? refuse(`${name}: there is no "${key}".`, didYouMean(key, known));
    value = (value as Data)[key];
  }
  if (from !== undefined || typeof value === 'number') return from ?? (value as number);
  const fix = 'Point at a number, or give the value to start "from".';
  return refuse(`${name} is ${JSON.stringify(value)}, which is no number.`, fix);
}

function withValue(data: unknown, [key, ...rest]: readonly string[], value: number): unknown {
  if (key === undefined) return value;
  if (Array.isArray(data))
    return data.map((each: unknown, at) => (`${at}` === key ? withValue(each, rest, value) : each));
  const fields = isRecord(data) ? data : {};
  return { ...fields, [key]: withValue(fields[key], rest, value) };
}

/** The whole of each top-level field that a dial is in, with the dials turned. */
function turned(data: unknown, dials: readonly Dial[], values: Values): Data {
  const all = dials.reduce(
    (sofar, { name, path }) => withValue(sofar, path.split('.'), values[name] as number),
    data,
  ) as Data;
  const keys = dials.map(({ path }) => path.split('.')[0] as string);
  return Object.fromEntries(keys.map((key) => [key, all[key]]));
}

/** A targets file's parameters, tied to where their numbers live. The first target gives the options and rules. */
export class Dials {
  private constructor(
    private readonly dials: readonly Dial[],
    private readonly head: Readonly<Record<string, Json>>,
    private readonly options: Data,
  ) {}

  static async find(written: readonly WrittenParameter[], recipe: Recipe): Promise<Dials> {
    const game = await loadGame(recipe);
    const { engine, options } = await prepare(recipe);
    const data = isRecord(options) ? options : {};
    const dials = written.map((each): Dial => {
      if (each.kind === 'option') return { ...each, from: numberAt(data, each) };
      if (each.kind === 'rule') {
        if (nameOf(recipe) !== 'rpg')
          refuse(`${each.name}: only the RPG has a rule set.`, 'Use "patch" or "option".');
        return { ...each, from: numberAt(readInput(ruleSetField(), data.rules ?? 'tuned'), each) };
      }
      const { id, section, data: definition } = game.written(each.patch ?? '', each.in);
      return { ...each, patch: id, in: section, from: numberAt(definition, each) };
    });
    const taken = engine.packs.map(({ id }) => id);
    let id = 'tuned';
    for (let count = 2; taken.includes(id); count++) id = `tuned-${count}`;
    const requires = Object.fromEntries(taken.map((pack) => [pack, '*']));
    return new Dials(dials, { format: 1, id, version: '1.0.0', game: engine.game, requires }, data);
  }

  get parameters(): readonly Parameter[] {
    return this.dials;
  }

  products(values: Values): Products {
    const moved = (kind: Dial['kind']): Dial[] =>
      this.dials.filter((dial) => dial.kind === kind && values[dial.name] !== dial.from);
    const [patches, rules, options] = [moved('patch'), moved('rule'), moved('option')];
    const patchOf = ({ name, patch = '', in: section = '', path }: Dial): Json => ({
      target: patch,
      in: section,
      set: { [path]: values[name] as number },
    });
    return {
      ...(patches.length > 0 && { pack: { ...this.head, patches: patches.map(patchOf) } }),
      ...(rules.length > 0 && { rules: this.ruleSet(rules, values) }),
      ...(options.length > 0 && { options: turned(this.options, options, values) }),
    };
  }

  apply(values: Values): (recipe: Recipe) => Recipe {
    const { pack, rules, options } = this.products(values);
    return (recipe) => ({
      ...recipe,
      trialPack: pack,
      options: { ...recipe.options, ...(rules !== undefined && { rules }), ...options },
    });
  }

  private ruleSet(dials: readonly Dial[], values: Values): Data {
    const base = this.options.rules ?? 'tuned';
    const changes = turned(readInput(ruleSetField(), base), dials, values);
    return { ...(isRecord(base) ? base : { extends: base }), ...changes };
  }
}

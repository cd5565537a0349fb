// What a goal's expressions can read of a run, worked out from the fields of the game's records.
import type { Type } from '../expressions/expression.ts';
import { field } from '../fields/field.ts';
import type { JsonSchema } from '../fields/shape.ts';
import { isRecord } from '../json.ts';
import type { LoadedGame } from '../module/module.ts';
import { schemaOf } from '../packs/schema.ts';
import type { Definition } from '../registry.ts';

export type Members = Readonly<Record<string, Type>>;

/** A kind of thing in a record: an entry of a list, or the ID of one of these `definitions`. */
export interface RecordKind {
  readonly members: Members;
  readonly definitions?: ReadonlyMap<string, Definition>;
}

export interface RecordTypes {
  readonly run: Members;
  readonly kinds: ReadonlyMap<string, RecordKind>;
}

/** The type of a string that may be anything. */
export const TEXT = 'text';

const wordsOf = (words: readonly unknown[]): Type =>
  Object.fromEntries(words.map((word) => [String(word), String(word)]));

/** The fields of some definitions that hold a number, a flag or a word, such as `rarity`. */
function membersOf(definitions: readonly Definition[]): Members {
  const keys = new Set(definitions.flatMap((definition) => Object.keys(definition)));
  const typed = [...keys].flatMap((key): [string, Type][] => {
    const values = definitions.flatMap((each) => (isRecord(each) ? [each[key]] : []));
    const words = values.filter((each) => typeof each === 'string');
    if (values.some((each) => typeof each === 'number')) return [[key, 'number']];
    if (values.some((each) => typeof each === 'boolean')) return [[key, 'test']];
    return words.length > 0 ? [[key, wordsOf(words)]] : [];
  });
  return Object.fromEntries(typed);
}

/** A plain history keeps whatever metrics a game reports. */
function metricsOf({ engine, choices = {}, options }: LoadedGame): Members {
  const firsts = Object.entries(choices).map(([option, [first]]) => [option, first?.value]);
  const usual: unknown = { ...Object.fromEntries(firsts), ...options };
  const names = Object.keys(engine.start(0, usual).metrics());
  return Object.fromEntries(
    [...names, ...(engine.metricNames?.(usual) ?? [])].map((name) => [name, 'number']),
  );
}

export function recordTypes(game: LoadedGame): RecordTypes {
  const { history, content, choices = {} } = game;
  const { fields = {} } = history;
  const kinds = new Map<string, RecordKind>();

  function idOf(section: string): Type {
    const kind = `name in ${section}`;
    if (kinds.has(kind)) return kind;
    const all = content.definitions.filter((each) => each.section === section);
    const definitions = new Map(all.map((each) => [each.id, each]));
    kinds.set(kind, { members: membersOf(all), definitions });
    return kind;
  }

  function typeOf(schema: JsonSchema, key: string, path: string): Type | undefined {
    const { $ref, type, items, properties } = schema;
    if ($ref) return idOf(decodeURIComponent($ref.slice($ref.lastIndexOf('/') + 1)));
    if (type === 'number' || type === 'integer') return 'number';
    if (type === 'boolean') return 'test';
    if (type === 'string') {
      const words = schema.enum ?? choices[key]?.map(({ value }) => value);
      return words ? wordsOf(words) : TEXT;
    }
    if (items) {
      const item = typeOf(items, key, path);
      if (typeof item === 'object') return `${TEXT}[]`;
      return item === TEXT || kinds.has(item ?? '') ? `${item}[]` : undefined;
    }
    if (!properties) return undefined;
    kinds.set(`row of ${path}`, { members: membersIn(schema, `${path}.`) });
    return `row of ${path}`;
  }

  function membersIn({ properties = {} }: JsonSchema, path: string): Members {
    const typed = Object.entries(properties).flatMap(([key, each]) => {
      const type = typeOf(each, key, path + key);
      return type ? [[key, type] as const] : [];
    });
    return Object.fromEntries(typed);
  }

  const run = {
    ...('metrics' in fields && metricsOf(game)),
    ...membersIn(schemaOf(field.object(fields)), ''),
    outcome: wordsOf(['victory', 'defeat', 'abandoned']),
    won: 'test',
  };
  return { run, kinds };
}

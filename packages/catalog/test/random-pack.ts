// Seeded packs that use any word of a game, made from its JSON Schema and its model.
import { createRandom, InputError, type Definition, type Random } from '@game/kernel';
import type { JsonSchema, Model, Program } from '@game/kernel/engine';
import { GAMES, type GameId } from '../src/index.ts';

const VARIABLES = ['v0', 'v1', 'v2', 'v3'];
const THINGS = ['to', 'in', 'target', 'for', 'from', 'redirect'];
const TESTS = ['when', 'where', 'requires'];
const DEEPEST = 7;

class Writer {
  constructor(
    private readonly random: Random,
    private readonly schema: JsonSchema,
    private readonly model: Model,
    private readonly definitions: readonly Definition[],
  ) {}

  /** `key` is the field that it stands in, which tells what a string names. */
  value(node: JsonSchema, key: string, depth: number): unknown {
    const { random } = this;
    const name = node.$ref?.split('/').at(-1);
    if (name === 'Expression') return this.expression(key);
    if (name === 'Text') return 'words';
    if (name) return this.value(this.schema.definitions![name]!, key, depth);
    if (node.anyOf) {
      const forms = node.anyOf.filter(
        ({ properties = {} }) => !(properties.type ?? properties.value)?.pattern,
      );
      return this.value(random.pick(forms), key, depth);
    }
    if (node.const !== undefined) return node.const;
    if (node.enum) return random.pick(node.enum);
    if (node.type === 'boolean') return random.next() < 0.5;
    if (node.type === 'string') return this.name(key);
    if (node.type === 'array') {
      const length = Math.max(node.minItems ?? 0, depth > DEEPEST ? 0 : random.between(1, 2));
      return Array.from({ length }, () => this.value(node.items!, key, depth + 1));
    }
    if (node.type === 'object') return this.object(node, depth);
    const least = Math.max(Math.ceil(node.minimum ?? -2), -2);
    return Math.min(
      node.maximum ?? Infinity,
      least + random.between(0, key === 'percent' ? 90 : 4),
    );
  }

  private object({ properties = {}, required = [], oneOf }: JsonSchema, depth: number) {
    const choices = oneOf?.flatMap((each) => each.required ?? []) ?? [];
    const wanted = [...required, 'effects', ...(oneOf ? [this.random.pick(choices)] : [])];
    const keys = Object.keys(properties).filter(
      (key) =>
        wanted.includes(key) ||
        (!choices.includes(key) && !properties[key]!.deprecated && this.random.next() < 0.2),
    );
    return Object.fromEntries(
      keys.map((key) => [key, this.value(properties[key]!, key, depth + 1)]),
    );
  }

  private name(key: string): string {
    if (key === 'enemyType' || key === 'quality') return key === 'quality' ? 'common' : 'normal';
    if (key === 'variable' || key === 'of') return this.random.pick(VARIABLES);
    if (['trigger', 'on', 'before', 'until'].includes(key)) return 'own';
    const named = this.definitions.filter(({ section }) =>
      section.startsWith(key.replace(/y$/, '')),
    );
    return named.length > 0 ? this.random.pick(named).id : 'n';
  }

  private expression(key: string): string {
    if (THINGS.includes(key)) return this.things().source;
    return TESTS.includes(key)
      ? `${this.number(1)} ${this.random.pick(['<', '>=', '!='])} ${this.number(0)}`
      : this.number(2);
  }

  private things(): { source: string; kind: string } {
    const { actor, names, kinds } = this.model;
    const all = Object.entries(names).map(([source, { type }]) => ({
      source,
      kind: String(type).replace('[]', ''),
    }));
    const actors = ['self', 'target', 'source'].map((source) => ({ source, kind: actor }));
    return this.random.pick([...actors, ...all.filter(({ kind }) => kind in kinds)]);
  }

  private number(depth: number): string {
    const { random, model } = this;
    const { source, kind } = this.things();
    const numbers = Object.entries(model.kinds[kind]!.properties)
      .filter(([, { type, takes }]) => !takes && (type === 'number' || type === 'test'))
      .map(([name]) => `it.${name}`);
    const inner = () => this.number(depth - 1);
    const event = random.pick(Object.keys(model.events));
    const forms = [
      () => String(random.between(0, 5)),
      () => random.pick([...VARIABLES, 'result']),
      () => `min(9, sum(${source}, ${random.pick([...numbers, '1'])}))`,
      () => `times('${event}', 'battle')`,
      ...(depth > 0
        ? [
            () => `(${inner()} ${random.pick(['+', '-', '*'])} ${inner()})`,
            () => `${inner()} / max(1, ${inner()})`,
          ]
        : []),
    ];
    return random.pick(forms)();
  }
}

/**
 * The rules stand on variables, which makes them live from the start in any game. Those that the
 * loader refuses, as the schema cannot say everything, are left out.
 */
export async function loadRandomPack(id: GameId, seed: number) {
  const { content } = await GAMES[id].load([]);
  const { model } = (content as unknown as { program: Program }).program;
  const random = createRandom(seed, 'pack');
  const writer = new Writer(random, content.schema(), model, content.definitions);
  const some = (name: string, length: number) =>
    Array.from({ length }, () => writer.value({ $ref: `#/definitions/${name}` }, '', 0));
  const raise = { on: 'variableChanged', limit: {}, effects: [{ type: 'raise', trigger: 'own' }] };
  const variables = VARIABLES.map((name, index) => ({
    id: name,
    name,
    owner: index < 3 ? 'player' : model.actor,
    lasts: random.pick(['turn', 'battle', 'run']),
    hooks: [raise, ...some('Hook', 24)],
    modifiers: some('Modifier', 1),
  }));
  const requires = Object.fromEntries(content.packs.map((each) => [each.id, '*']));
  const triggers = { own: { text: 'when it happens' } };
  const pack = {
    format: 2,
    id: 'random',
    version: '1.0.0',
    game: id,
    requires,
    triggers,
    variables,
  };
  for (;;) {
    try {
      return { pack, game: await GAMES[id].load([pack]) };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const paths = error.problems.map(({ path }) => path ?? '');
      const before = JSON.stringify(pack);
      for (const [index, variable] of variables.entries())
        for (const list of ['hooks', 'modifiers'] as const)
          variable[list] = variable[list].filter(
            (_rule, at) =>
              !paths.some((path) => path.startsWith(`variables[${index}].${list}[${at}]`)),
          );
      if (JSON.stringify(pack) === before) throw error;
    }
  }
}

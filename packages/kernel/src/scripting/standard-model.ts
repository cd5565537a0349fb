// The kinds of thing and the event that every game's expressions have.
import { m } from '../messages/index.ts';
import type { Definition, Registry } from '../registry.ts';
import { thingKind, type Model, type Property, type ThingKind } from './model.ts';
import { runtimeOf } from './runtime.ts';

/** The definitions of one section as things, each known by its ID. */
export function definitionKind<C, D extends Definition>(
  doc: string,
  section: string,
  registryOf: (context: C) => Pick<Registry<D>, 'find'>,
  properties: Readonly<Record<string, Property<C, D>>> = {},
): ThingKind<C, unknown> {
  return thingKind<C, D>({
    doc,
    section,
    find: (id, context) => registryOf(context).find(String(id)),
    definition: (definition) => definition,
    properties,
  });
}

function findDefinition(key: string | number, context: unknown): Definition | undefined {
  return runtimeOf(context).program.definitions.get(String(key));
}

export function withStandardParts(model: Model): Model {
  const causes = { ...model.causes, variables: ['variable', m.scripting.aVariable] as const };
  const cause = thingKind<never, Definition>({
    doc: "The definition whose effect set an event off. `cause == 'poison'` names one of any section.",
    find: findDefinition,
    definition: (definition) => definition,
    properties: {
      kind: {
        doc: 'What it is.',
        type: Object.fromEntries(Object.values(causes)),
        text: m.scripting.kind,
        read: ({ section }) => (causes as Model['causes'])[section]?.[0],
      },
    },
  });
  const variable = definitionKind('A variable.', 'variables', (context: never) => ({
    find: (id) => findDefinition(`variables/${id}`, context),
  }));
  const owners = Object.keys(model.kinds).filter((name) => model.kinds[name]?.holding);
  return {
    ...model,
    causes,
    kinds: { ...model.kinds, cause, variable },
    details: {
      ...model.details,
      variable: {
        doc: 'The variable that changes.',
        type: 'variable',
        text: m.scripting.theVariable,
      },
    },
    events: {
      ...model.events,
      variableChanged: {
        doc: "`amount` is the change, below 0 for a loss. A variable's own hooks hear only of that variable.",
        details: ['variable', ...owners],
        before: ['cancel', 'amount'],
      },
    },
  };
}

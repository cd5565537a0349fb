// What using something takes, in any variable or in a resource of the engine's.
import { amountField, type Amount, type AmountInput } from '../effects/amount.ts';
import { compilerOf } from '../effects/compiler.ts';
import type { Words } from '../effects/standard/contract.ts';
import { keyOf, type Expression } from '../expressions/expression.ts';
import { field, type Field } from '../fields/field.ts';
import { didYouMean, quote } from '../fields/spelling.ts';
import { m } from '../messages/index.ts';
import type { Phrase } from '../text/phrase.ts';
import type { LanguageCompiler } from './language.ts';
import type { Resource } from './model.ts';
import { changeVariable, readVariable } from './numbers.ts';
import type { Variable } from './program.ts';
import { runtimeOf, type ScriptReader } from './runtime.ts';

export interface Cost {
  readonly amount: Amount;
  readonly resource: Omit<Resource<ScriptReader>, 'text'> & {
    /** A variable's ID, or the engine's word. */
    readonly id: string;
    describe(words: Words): Phrase;
  };
}

function variableResource(variable: Variable, owner: Expression): Cost['resource'] {
  const keyIn = (context: ScriptReader): string | number => keyOf(owner.evaluate(context)) ?? '';
  return {
    id: variable.id,
    available: (context) =>
      readVariable(runtimeOf(context), variable, keyIn(context), context) -
      (variable.min ? Math.max(0, context.number(variable.min)) : 0),
    pay: (amount, context) =>
      void changeVariable(runtimeOf(context), variable, keyIn(context), (n) => n - amount, context),
    describe: (words) => words.name(variable),
  };
}

const resource = field.map(field.string(), (name, place): Cost['resource'] => {
  const compiler = compilerOf(place) as LanguageCompiler;
  const { resources } = compiler.program.model;
  const variable = compiler.findVariable(name, place);
  if (variable) return variableResource(variable, compiler.usualOwner(variable, place));
  const own = Object.hasOwn(resources, name) && (resources[name] as Resource<ScriptReader>);
  if (own) return { ...own, id: name, describe: (words) => words.say(own.text) };
  const known = [...Object.keys(resources), ...compiler.variableNames()];
  return place.refuse(`Nothing can be paid in ${quote(name)}.`, () => didYouMean(name, known));
});

export function costsField(
  exact = false,
): Field<readonly Cost[], Readonly<Record<string, AmountInput>> | undefined> {
  const pairs = field.orElse(field.entries(resource, amountField({ min: 0 }, exact)), {});
  return field.doc(
    field.map(pairs, (read) => read.map(([each, amount]) => ({ resource: each, amount }))),
    'What else it takes, by resource or variable. It cannot be used while any is short.',
  );
}

/** The first cost that cannot be paid, if there is one. */
export function unpaidCost(costs: readonly Cost[], context: ScriptReader): Cost | undefined {
  return costs.find(({ resource, amount }) => {
    const due = context.number(amount);
    return due > 0 && due > resource.available(context);
  });
}

/** All are worked out before any is paid. */
export function payCosts(costs: readonly Cost[], context: ScriptReader): void {
  const due = costs.map(({ amount }) => context.number(amount));
  costs.forEach(({ resource }, index) => {
    if ((due[index] as number) > 0) resource.pay(due[index] as number, context);
  });
}

/** "costs 3 HP and 60 Rage", or nothing. */
export function describeCosts(costs: readonly Cost[], words: Words): Phrase {
  const parts = costs.map(({ resource, amount }) =>
    words.say(amount.value ? m.scripting.costEqualTo : m.scripting.cost, {
      n: words.number(amount),
      what: resource.describe(words),
    }),
  );
  const list = words.join(parts, m.separator.lastClause);
  return parts.length > 0 ? words.say(m.scripting.costs, { list }) : [];
}

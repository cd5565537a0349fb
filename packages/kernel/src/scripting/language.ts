// Compiles one load of a game's packs against its engine's model.
import type { Compiler, Registered, Rule, Topic, TopicTable, Wanted } from '../effects/compiler.ts';
import { CLOCK, type Trigger } from '../effects/hooks.ts';
import type { Words } from '../effects/standard/contract.ts';
import { compileExpression, compileNode } from '../expressions/compile.ts';
import { isList, kindOf, type Expression, type Locals } from '../expressions/expression.ts';
import { usualOwner } from '../expressions/names.ts';
import type { Environment } from '../expressions/node.ts';
import { ExpressionError } from '../expressions/parse.ts';
import { attempt, type Place, type Reading } from '../fields/place.ts';
import { quote } from '../fields/spelling.ts';
import { getOwn } from '../json.ts';
import { m } from '../messages/index.ts';
import { bareName, type Definition } from '../registry.ts';
import type { Phrase } from '../text/phrase.ts';
import type { EventModel, Model } from './model.ts';
import { causeKey, Program, VARIABLE_CHANGED, type Variable } from './program.ts';
import { withStandardParts } from './standard-model.ts';
import { nameTags } from './tags.ts';

/** A definition that has a name, but may not have been read. */
export interface Declared {
  readonly definition: Definition;
  readonly written: Readonly<Record<string, unknown>>;
}

/** What a pack's own trigger allows. */
const OWN_EVENT: EventModel = { doc: '', before: ['cancel', 'amount'] };

const isOwnTrigger = ({ id }: Topic): boolean => id.includes(':');

export class LanguageCompiler implements Compiler {
  uses = 0;
  readonly actor: string;
  readonly program: Program;
  /** By variable, the `owner` that it was written with. */
  private readonly owners = new Map<Definition, string>();
  private readonly checks: (() => void)[] = [];
  private readonly raised = new Set<Topic>();
  /** The triggers of data packs, which only `raise` can set off. */
  private readonly unraised: [Topic, Place][] = [];

  constructor(
    model: Model,
    private readonly valueKinds: Readonly<Record<string, unknown>>,
    private readonly declared: readonly Declared[],
    private readonly reading: Reading,
  ) {
    this.program = new Program(withStandardParts(model));
    this.actor = model.actor;
    reading.compiled.set(VARIABLE_CHANGED.firing.key, VARIABLE_CHANGED.firing);
    for (const { definition, written } of declared)
      if (definition.section === 'variables')
        this.owners.set(definition, typeof written.owner === 'string' ? written.owner : 'player');
  }

  noteUse({ owner }: Place): void {
    this.uses++;
    this.program.users.add(owner);
  }

  compile(source: string, wanted: Wanted, place: Place): Expression {
    this.program.model.compiles?.(source, place);
    return this.inColumns(source, place, () =>
      compileExpression(this.environment(source, place, this.localsAt(place)), source, wanted),
    );
  }

  knows(name: string, place: Place): boolean {
    const env = this.environment(name, place, this.localsAt(place));
    const { names } = this.program.model;
    const isThere = ['self', 'target', 'player', 'results'].includes(name) || name in names;
    return isThere || name === 'it' || name === 'this' || getOwn(env.locals, name) !== undefined;
  }

  variableNames(): string[] {
    return [...this.owners.keys()].map(({ id }) => bareName(id));
  }

  findVariable(name: string, place: Place): Variable | undefined {
    const isThere = [...this.owners.keys()].some(({ id }) => id === name || bareName(id) === name);
    return isThere ? (place.resolve('variables', name) as Variable) : undefined;
  }

  /** Whose variable an effect or a cost means, unless it is `given`. */
  usualOwner(variable: Variable, place: Place, given?: Expression): Expression {
    const owner = this.owners.get(variable) as string;
    const name = quote(bareName(variable.id));
    if (given && owner !== 'player' && kindOf(given.type) === owner) return given;
    if (given && (owner !== 'player' || !['self', 'player'].includes(given.source)))
      place.refuse(`The owner of ${name} is "${owner}".`, 'Change that, or the "target".');
    const whose =
      usualOwner(this.environment('', place, this.localsAt(place)), owner) ??
      place.refuse(`Each ${owner} has its own ${name}.`, 'Say whose, with "target".');
    return this.compile(whose, 'things', place);
  }

  checkHolders({ type }: Expression, place: Place): void {
    const kind = kindOf(type) as string;
    if (kind !== this.actor && !this.program.model.kinds[kind]?.holding)
      place.refuse(`A ${kind} can hold nothing.`, `Name a ${this.actor} or one of its things.`);
  }

  raises(trigger: Trigger, place: Place): void {
    if (!isOwnTrigger(trigger))
      place.refuse(`Only the game raises "${trigger.id}".`, 'Add one of your own to "triggers".');
    this.raised.add(trigger);
    this.program.audienceOf(trigger);
  }

  localsAt(place: Place): Locals {
    const { kinds, self = m.expression.names.self } = this.program.model;
    const section = place.owner?.section;
    const kind = Object.keys(kinds).find(
      (each) => kinds[each]?.holding && kinds[each].section === section,
    );
    const all: Locals = { this: kind === undefined ? undefined : { type: kind }, ...place.locals };
    const type = all.this?.type;
    if (typeof type !== 'string') return all;
    return { ...all, this: { type, text: kinds[type]?.holding?.own ?? self } };
  }

  localsOf(table: TopicTable, topic: Topic): Locals {
    const { details } = this.program.model;
    const text = m.expression.event;
    const given = this.detailsOf(table, topic).filter((name) => name in details);
    return {
      amount: { type: 'number', text: text.amount },
      subject: { type: this.actor, text: text.subject },
      ...(table === 'events' && {
        source: { type: this.actor, text: text.source },
        cause: { type: 'cause', text: text.cause },
      }),
      ...Object.fromEntries(given.map((name) => [name, details[name]])),
    };
  }

  register(rule: Rule, place: Place): Registered {
    const { table, topic, seconds } = rule;
    const { program, actor } = this;
    const locals = this.localsAt(place);
    const holder = locals.this?.type as string | undefined;
    const things = this.forOf(rule, holder, place);
    const describe = (words: unknown): Phrase => this.describe(rule, things, words as Words);
    if (table === 'events') this.checkHook(rule, place);
    const isGranted = locals.$grant !== undefined;
    const isPlain =
      rule.isPlain && !program.model.needsRuntime?.(topic, place.owner?.section ?? '');
    if (isPlain && !holder && !isGranted && topic !== VARIABLE_CHANGED)
      return { for: things, describe };

    this.noteUse(place);
    const audience = program.audienceOf(topic);
    const owner = place.owner as Definition;
    if (rule.intercepts) audience.intercepts = true;
    if (seconds !== undefined) program.periods.add(program.ticksOf(seconds));
    if (!isGranted) {
      if (holder && holder !== actor) audience.kinds.add(holder);
      if (holder && things?.source !== 'this') audience.hearOthers.add(holder);
      if (owner.section === 'variables') audience.variables.add(owner as Variable);
      if (topic === CLOCK || (things && kindOf(things.type) === actor))
        audience.wide.add(owner.section);
    }
    return { for: things, describe };
  }

  /** Call it once every definition is read. It may report more problems. */
  finish(codePacks: readonly string[]): Program {
    const { program } = this;
    for (const { definition } of this.declared) {
      program.definitions.set(causeKey(definition), definition);
      nameTags(definition, this.reading);
    }
    program.variables.push(...(this.owners.keys() as Iterable<Variable>));
    program.isUsed = this.uses > 0;
    program.hasCode = codePacks.length > 0;
    for (const check of this.checks) attempt(check);
    for (const [trigger, place] of codePacks.length > 0 ? [] : this.unraised)
      if (!this.raised.has(trigger))
        place.report(
          `This hook can never fire: nothing raises "${trigger.id}".`,
          'Add a "raise" effect.',
        );
    return program;
  }

  private eventOf(topic: Topic): EventModel | undefined {
    return isOwnTrigger(topic) ? OWN_EVENT : this.program.model.events[topic.id];
  }

  private detailsOf(table: TopicTable, topic: Topic): readonly string[] {
    const owner = table === 'stats' && this.owners.get(topic as Variable);
    if (owner) return [owner];
    const about = table === 'events' ? this.eventOf(topic) : this.program.model.stats[topic.id];
    return about?.details ?? [];
  }

  private checkHook({ topic, intercepts, seconds }: Rule, place: Place): void {
    const { model } = this.program;
    if (seconds !== undefined && !model.ticksPerSecond)
      place.refuse('This game has no seconds.', 'Use "on", with the effect "every".');
    if (isOwnTrigger(topic)) this.unraised.push([topic, place]);
    if (!intercepts) return;
    const allowed = this.eventOf(topic)?.before ?? [];
    const others = Object.keys(model.events).filter((id) => model.events[id]?.before);
    if (allowed.length === 0)
      place.refuse(`No hook can come before "${topic.id}".`, `Use one of: ${others.join(', ')}.`);
    const refused = intercepts.find((each) => !allowed.includes(each));
    if (refused)
      place.refuse(
        `A hook before "${topic.id}" cannot have "${refused}".`,
        `Use ${allowed.join(' or ')}.`,
      );
  }

  /** A thing's rule is about that thing alone, unless it says otherwise. */
  private forOf(rule: Rule, holder: string | undefined, place: Place): Expression | undefined {
    const details = this.detailsOf(rule.table, rule.topic);
    const kind = rule.for ? kindOf(rule.for.type) : holder;
    if (!rule.for) {
      const hearsAll =
        rule.table === 'events' && this.program.model.kinds[kind ?? '']?.holding?.hearsAll;
      const isOwn = kind && kind !== this.actor && details.includes(kind) && !hearsAll;
      return isOwn ? this.compile('this', 'things', place) : undefined;
    }
    if (rule.topic === CLOCK)
      place.refuse('A hook that runs by time is for nobody else.', 'Remove "for".');
    if (kind !== this.actor && !details.includes(kind as string))
      place.refuse(
        `This can never act: "${rule.topic.id}" is about no ${String(kind)}.`,
        'Change "for".',
      );
    return rule.for.source === 'self' ? undefined : rule.for;
  }

  private describe(
    { table, topic, seconds }: Rule,
    things: Expression | undefined,
    words: Words,
  ): Phrase {
    if (seconds !== undefined) return words.say(m.scripting.everySeconds, { n: seconds });
    const whose = things?.describe(words) ?? [];
    const who =
      things && isList(things.type) ? words.say(m.scripting.anyOf, { things: whose }) : whose;
    if (table === 'stats') {
      const stat = this.program.model.stats[topic.id];
      const noun = stat ? words.say(stat.text) : words.name(topic as Variable);
      const person = things ? 'long' : words.personOf('self');
      const owner = things ? whose : words.say(this.program.model.self ?? m.expression.names.self);
      return words.say(m.expression.possessive, { person, who: owner, noun });
    }
    const on = words.say((topic as Trigger).text);
    if (!things) return on;
    const about = this.eventOf(topic)?.about?.[kindOf(things.type) as string];
    return words.say(about ?? m.scripting.hookFor, { on, who });
  }

  private environment(source: string, place: Place, locals: Locals): Environment {
    const env: Environment = {
      program: this.program,
      place,
      locals,
      valueKinds: this.valueKinds,
      variableNames: () => this.variableNames(),
      variable: (name) => {
        const variable = this.findVariable(name, place);
        return variable && { variable, owner: this.owners.get(variable) as string };
      },
      later: (check) => {
        const all = (): Definition[] => this.declared.map(({ definition }) => definition);
        this.checks.push(() => this.inColumns(source, place, () => check(all())));
      },
      compile: (syntax, more) =>
        compileNode(more ? this.environment(source, place, { ...locals, ...more }) : env, syntax),
      eventLocals: (trigger) => this.localsOf('events', trigger),
    };
    return env;
  }

  private inColumns<T>(source: string, place: Place, act: () => T): T {
    try {
      return act();
    } catch (error) {
      if (!(error instanceof ExpressionError)) throw error;
      if (place.isCell && /^[\p{L} ]+$/u.test(source))
        place.refuse(`${quote(source)} is not a number.`, 'Write one, or an expression.');
      // In a sheet, a column is something else.
      return place.refuse(
        `In ${quote(source)}, at ${place.isCell ? 'character' : 'column'} ${error.index + 1}: ${error.message}`,
        error.fix,
      );
    }
  }
}

/** A pack format's `language`. */
export function expressionLanguage<C>(
  model: Model<C>,
  valueKinds: Readonly<Record<string, unknown>>,
): (declared: readonly Declared[], reading: Reading) => LanguageCompiler {
  return (declared, reading) => new LanguageCompiler(model as Model, valueKinds, declared, reading);
}

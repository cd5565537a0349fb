import { createRandom, type Definition } from '../src/index.ts';
import { amountField, amountOf, controlEffects, countOf, field, holds } from '../src/engine.ts';
import { healthValues, loadPacks, Machine, scriptField, Traits } from '../src/engine.ts';
import { withOneMore, type Amount, type Condition, type Counted } from '../src/engine.ts';
import type { Counts, EffectContext, PackFormat, Script, Words } from '../src/engine.ts';

/** The least that an engine needs to run the standard library. */
export class Hero implements EffectContext {
  hp = 4;
  readonly maxHp = 10;
  readonly random = createRandom(1, 'effects');
  counts: Counts = undefined;
  private readonly machine = new Machine<Hero>({ enter: () => this, traitsOf: () => new Traits() });

  number = (amount: Amount) => amountOf(amount, this);
  holds = (condition: Condition) => holds(condition, this);
  run = (effects: Script) => this.machine.nest(effects);
  nextTime = (times: Amount): boolean => this.machine.nextTime(times, this);
  timesCounted = (effect: Counted) => countOf(this.counts, effect);
  countTime = (effect: Counted) => void (this.counts = withOneMore(this.counts, effect));

  cast({ effects }: Spell): number {
    this.machine.queue(effects, 0);
    this.machine.run();
    return this.hp;
  }
}

export interface Spell extends Definition {
  readonly effects: Script;
  readonly positive: boolean;
}

const heal = {
  fields: { amount: amountField(), target: field.optional(field.oneOf(['self', 'all'])) },
  run: ({ amount }: { amount: Amount }, hero: Hero) => void (hero.hp += hero.number(amount)),
  describe: ({ amount }: { amount: Amount }, words: Words) =>
    words.say('heal {n}', { n: words.number(amount) }),
};

const format: PackFormat<{ spells: Spell }, object> = {
  game: 'toy',
  sections: {
    spells: {
      noun: 'spell',
      fields: field.object({
        effects: scriptField('spell'),
        positive: field.orElse(field.boolean(), true),
        waves: field.optional(field.list(field.object({ to: field.int() }))),
      }),
    },
  },
  vocabularies: {
    effectKinds: {
      noun: 'effect type',
      builtIn: { ...controlEffects(), heal },
      entry: field.json(),
    },
    valueKinds: {
      noun: 'value',
      builtIn: healthValues({
        fields: {},
        find: (_value, hero: Hero) => hero,
        own: (noun, _value, words) => words.say('your {noun}', { noun }),
      }),
      entry: field.json(),
    },
  },
  rules: field.object({}),
  format1: {
    renames: [
      { from: 'then', to: 'effects', types: ['if'] },
      { from: 'to', to: 'target', types: ['heal'] },
      {
        from: 'harmful',
        to: 'positive',
        section: 'spells',
        values: [
          [true, false],
          [false, true],
        ],
      },
    ],
    otherLists: ['waves'],
  },
};

export const loadSpells = (...packs: unknown[]) => loadPacks(format, [], packs);

// A small engine with the whole language: fighters that hit each other and carry gems.
import { createRandom, plainText, type Language } from '../src/index.ts';
import * as engine from '../src/engine.ts';
import { throughJson } from './helpers.ts';

const { field, amountField, scriptField, NONE, VARIABLE_CHANGED } = engine;

const STATS = engine.createStats(['attack', 'shine']);
const TRIGGERS = {
  ...engine.createTriggers({
    hurt: 'when you are hurt',
    turnEnd: 'at turn end',
    rubbed: 'when you rub a gem',
  }),
  variableChanged: VARIABLE_CHANGED,
};

const all = (arena: Arena) => arena.hp.flatMap((hp, slot) => (hp > 0 ? [slot] : []));
const number = (text: string, read) => ({ doc: '', type: 'number', text, read });

const model: engine.Model<Context> = {
  actor: 'fighter',
  kinds: {
    fighter: engine.thingKind({
      doc: '',
      find: (slot, { arena }: Context) => (arena.hp[slot] > 0 ? Number(slot) : undefined),
      properties: {
        hp: number('HP', (slot, { arena }) => arena.hp[slot]),
        attack: number('attack', (slot, { arena }) => arena.stat('attack', slot, 2)),
        wounded: {
          doc: '',
          type: 'test',
          text: 'wounded',
          read: (slot, { arena }) => arena.hp[slot] < 20,
        },
      },
    }),
    gem: engine.thingKind({
      doc: '',
      section: 'gems',
      find: (key, { arena }: Context) => arena.gems[key] && { key, definition: arena.gems[key] },
      definition: ({ definition }) => definition,
      holding: {
        own: 'this gem',
        actorOf: () => 0,
        all: (actor, { arena }) => (actor ? [] : [...arena.gems.keys()]),
      },
      properties: {
        shine: number('shine', ({ key }, { arena }) => arena.stat('shine', 0, 1, { gem: key })),
        color: {
          doc: '',
          type: { red: 'red', blue: 'blue' },
          text: 'colour',
          read: ({ definition }) => definition.color,
        },
      },
    }),
  },
  names: {
    foes: {
      doc: '',
      type: 'fighter[]',
      text: 'the foes',
      read: ({ arena, site }) => all(arena).filter((slot) => (slot === 0) !== (site.self === 0)),
    },
    gems: {
      doc: '',
      type: 'gem[]',
      text: 'your gems',
      read: ({ arena }) => [...arena.gems.keys()],
    },
  },
  details: { gem: { doc: '', type: 'gem', text: 'the gem' } },
  events: {
    hurt: {
      doc: '',
      before: ['cancel', 'amount', 'redirect'],
      about: { fighter: 'when {who} is hurt' },
    },
    turnEnd: { doc: '' },
    rubbed: { doc: '', details: ['gem'] },
  },
  stats: {
    attack: { doc: '', text: 'attack' },
    shine: { doc: '', text: 'shine', details: ['gem'] },
  },
  causes: { spells: ['spell', 'a spell'], charms: ['charm', 'a charm'] },
  resources: {
    hp: {
      text: 'HP',
      available: ({ arena, site }) => arena.hp[site.self] - 1,
      pay: (amount, { arena, site }) => void (arena.hp[site.self] -= amount),
    },
  },
  results: 'fighter',
  ticksPerSecond: 10,
  target: ({ site }) => (site.other === NONE ? undefined : site.other),
  actors: ({ arena }) => all(arena),
  needsRuntime: (topic) => topic === STATS.shine,
};

const hit = {
  fields: {
    amount: amountField(),
    target: field.orElse(engine.targetField(field.oneOf(['self']), ['self'], 'fighter'), 'target'),
  },
  run({ amount, target }, context: Context) {
    const slots = target === 'self' ? [context.site.self] : engine.keysOf(target.evaluate(context));
    for (const slot of slots) context.arena.hurt(slot, context.number(amount));
  },
  describe: ({ amount, target }, words) =>
    words.say('hit {who} for {n}', {
      who: target === 'self' ? 'yourself' : target.describe(words),
      n: words.number(amount),
    }),
};

const ask = {
  fields: {},
  run: (_effect, { arena }: Context) => void arena.machine.choose('way', [0, 1], 1, 1),
  describe: () => [],
};

const traits = { ...engine.lookFields, ...engine.traitFields(STATS) };

const format = {
  game: 'toy',
  sections: {
    spells: {
      noun: 'spell',
      fields: field.object({
        ...engine.lookFields,
        costs: engine.costsField(),
        effects: scriptField('spell'),
      }),
    },
    charms: { noun: 'charm', fields: field.object(traits) },
    gems: {
      noun: 'gem',
      fields: field.object({ ...traits, color: field.orElse(field.string(), 'red') }),
    },
    variables: engine.variablesSection(['fighter', 'gem'], STATS),
  },
  vocabularies: {
    effectKinds: {
      noun: 'effect type',
      builtIn: {
        ...engine.controlEffects(),
        ...engine.bindingEffects,
        ...engine.grantEffects(STATS),
        hit,
        ask,
      },
    },
    valueKinds: { noun: 'value', builtIn: {} },
    triggers: { noun: 'trigger', builtIn: TRIGGERS, entry: engine.triggerField, isData: true },
  },
  rules: field.object({}),
  language: engine.expressionLanguage(model, {}),
};

class Context {
  constructor(
    readonly arena: Arena,
    readonly site: engine.Site,
  ) {}
  get runtime() {
    return this.arena.runtime;
  }
  get random() {
    return this.arena.random;
  }
  number = (amount) => engine.amountOf(amount, this);
  holds = (condition) => engine.holds(condition, this);
  run = (effects) => this.arena.machine.nest(effects);
  nextTime = (times) => this.arena.machine.nextTime(times, this);
  timesCounted = (effect) => engine.countOf(this.arena.counts, effect);
  countTime = (effect) => void (this.arena.counts = engine.withOneMore(this.arena.counts, effect));
}

/** Each definition is named after its ID. */
export function loadArena(body: Record<string, unknown>) {
  const named = Object.entries(body).map(([key, list]) => [
    key,
    Array.isArray(list) ? list.map((each) => ({ name: each.id, ...each })) : list,
  ]);
  const pack = { format: 2, id: 't', version: '1.0.0', game: 'toy', ...Object.fromEntries(named) };
  return engine.loadPacks(format, [], [pack]);
}

/** The player, in slot 0, holds every charm and gem and faces two foes. All have 20 HP. */
export class Arena {
  hp = [20, 20, 20];
  counts: engine.Counts = undefined;
  readonly random = createRandom(1, 'effects');
  readonly traits = this.hp.map(() => new engine.Traits());
  readonly machine = new engine.Machine({
    enter: (frame) => new Context(this, frame),
    traitsOf: (slot) => this.traits[slot],
  });
  readonly content;
  readonly gems;
  readonly runtime;

  constructor(private readonly body: Record<string, unknown>) {
    this.content = loadArena(body);
    this.gems = this.content.gems.all;
    for (const charm of this.content.charms.all) this.traits[0].add(charm, 1);
    this.runtime = engine.Runtime.attach(
      this.content.program,
      this.machine,
      (site) => new Context(this, site),
    );
  }

  stat(name: string, self: number, base: number, details?) {
    return this.runtime?.modifies(STATS[name])
      ? this.runtime.modify(base, STATS[name], { self }, { details })
      : engine.modify(base, STATS[name], this.traits[self], () => this.at(self));
  }

  hurt(slot, wanted: number) {
    const other = this.machine.running?.self;
    const left = this.runtime?.before(TRIGGERS.hurt, { self: slot, other, amount: wanted });
    if (left?.cancelled) return;
    const [self, amount] = [left?.actor ?? slot, Math.floor(left?.amount ?? wanted)];
    const lost = Math.min(this.hp[self], amount);
    this.hp[self] -= lost;
    this.runtime?.report(lost, self);
    this.machine.fire(TRIGGERS.hurt, self, other, NONE, lost);
  }

  /** Returns everyone's HP, or nothing if its costs cannot be paid. */
  cast(name = 'spell', self = 0, other = self === 0 ? 1 : 0) {
    const { costs, effects } = this.content.spells.get(`t:${name}`);
    if (engine.unpaidCost(costs, this.at(self))) return undefined;
    engine.payCosts(costs, this.at(self));
    this.machine.queue(effects, self, other);
    return this.settle();
  }

  rub(gem: number) {
    this.machine.fire(TRIGGERS.rubbed, 0, NONE, NONE, 0, { gem });
    return this.settle();
  }

  endTurn() {
    this.machine.fire(TRIGGERS.turnEnd, 0, 1);
    this.settle();
    this.runtime?.end('turn');
    return [...this.hp];
  }

  wait(seconds: number) {
    for (let tick = 0; tick < seconds * 10; tick++) {
      this.runtime.tick();
      this.settle();
    }
    return [...this.hp];
  }

  answer() {
    this.machine.answer(0);
    return this.settle();
  }

  /** The shown variables of the player, or of a gem, by name. */
  shown(gem?: number) {
    const badges = this.runtime.badges(gem === undefined ? 'fighter' : 'gem', gem ?? 0);
    return Object.fromEntries(badges.map(({ id, value }) => [id.slice(2), value]));
  }

  save() {
    return throughJson({
      runtime: engine.saveRuntime(this.runtime),
      frames: engine.saveFrames(this.machine.frames()),
    });
  }

  /** The same game, by way of a save. */
  reloaded(body = this.body) {
    const copy = Object.assign(new Arena(body), { hp: [...this.hp], counts: this.counts });
    const { content } = copy;
    const find = (key) =>
      content.compiled(key) ??
      Object.values(TRIGGERS).find(({ firing }) => firing.key === key)?.firing;
    const saved = field.object({
      runtime: engine.runtimeField(content.program),
      frames: engine.framesField(find),
    });
    const { runtime, frames } = content.read(saved, this.save());
    copy.runtime.copyFrom(runtime);
    copy.machine.resume(frames);
    return copy;
  }

  /** The rules text of the spell, or else of the charm. */
  text(language: Language = 'en') {
    const words = new engine.Describer(language);
    const [[spell], [charm]] = [this.content.spells.all, this.content.charms.all];
    const clauses = spell
      ? [engine.describeCosts(spell.costs, words), ...words.clauses(spell.effects)]
      : [
          ...charm.modifiers.map((each) => words.modifierText(each)),
          ...charm.hooks.map((each) => words.hookText(each)),
        ];
    return plainText(words.asSentences(clauses));
  }

  private at(self: number) {
    return new Context(this, { source: undefined, self, other: NONE, subject: NONE, amount: 0 });
  }

  private settle() {
    this.machine.beginAction();
    this.machine.run();
    return [...this.hp];
  }
}

export const hits = (amount, target?) => ({ type: 'hit', amount, target });
export const spell = (...effects) => ({ spells: [{ id: 'spell', effects }] });
export const charm = (...hooks) => ({ charms: [{ id: 'charm', hooks }] });

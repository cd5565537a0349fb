// Follows every skill, potion and reward to the passives and statuses that it hands out, and finds
// the hooks, modifiers and effects that act for none of their owners.
import type { Definition } from '@game/kernel';
import type { Amount, Condition, Place, Registries, Trait } from '@game/kernel/engine';
import { effectKinds } from '../../effects/built-in.ts';
import type { Stage, Targets } from '../../effects/contract.ts';
import { recipientsOf, type Statuses } from '../../effects/status-effects.ts';
import type { TRIGGERS } from '../../effects/triggers.ts';
import type {
  Effects,
  PassiveDefinition,
  Sections,
  SkillDefinition,
  StatusDefinition,
} from '../definitions.ts';
import type { StatName } from '../fields.ts';
import { allEffects, definitionsIn, scriptsIn } from '../walk.ts';
import {
  ANY_TIME,
  EFFECT_NEEDS,
  isAlwaysZero,
  neverHolds,
  OUTSIDE_BATTLE,
  PLANNING,
  SIDES,
  sidesOf,
  STAT_TIMINGS,
  TRIGGER_TIMINGS,
  WITH_POTION,
  WITH_SKILL,
  type Timing,
  type Side,
  type Situation,
} from './situations.ts';

type Path = readonly (string | number)[];
type Step = Effects['steps'][number];

interface Part {
  readonly path: Path;
  readonly what: string;
  readonly timing: Timing;
  readonly when: Condition<Stage>;
  readonly add?: Amount<Stage>;
  readonly script?: Effects;
}

const OWNERS = { hero: 'the hero', enemy: 'an enemy' };

/** What is open to both sides in a loose game. */
const SHARED = ['allyFell', 'defended'];

/** A trait's hooks and modifiers, each with when it comes into play. */
function partsOf({ hooks, modifiers }: Trait, loose: boolean): Part[] {
  const timingOf = (usual: Timing | undefined, id: string, others: unknown): Timing =>
    !usual || others
      ? ANY_TIME
      : loose && SHARED.includes(id)
        ? { ...usual, only: undefined }
        : usual;
  return [
    ...hooks.map(({ on, when, script, options }, index) => ({
      when,
      script,
      path: ['hooks', index],
      what: `"${on.id}" hook`,
      timing: timingOf(TRIGGER_TIMINGS[on.id as keyof typeof TRIGGERS], on.id, options?.for),
    })),
    ...modifiers.map(({ of, when, operation, amount, options }, index) => ({
      when,
      add: operation === 'add' ? amount : undefined,
      path: ['modifiers', index],
      what: `"${of.id}" modifier`,
      timing: timingOf(STAT_TIMINGS[of.id as StatName], of.id, options?.for),
    })),
  ];
}

function whyNever(when: Condition<Stage>, situation: Situation): string | undefined {
  const value = neverHolds(when, situation);
  return value && `its test of "${value}" cannot pass here`;
}

function recipientsIn({ params }: Step, { phase }: Situation): Targets | undefined {
  const to = params.target as Targets | undefined;
  // A move that has no target finds one.
  if (params.type === 'act') return params.who as Targets;
  if (params.type === 'revive') return undefined;
  if (params.type !== 'status') return to;
  return recipientsOf(to ?? (phase === 'world' ? 'self' : undefined), params.status as Statuses);
}

function whyIdle(step: Step, situation: Situation): string | undefined {
  const { type, percent, amount } = step.params;
  const [works, otherwise] = EFFECT_NEEDS[type as string] ?? [];
  if (works && !works(situation)) return otherwise;
  const to = recipientsIn(step, situation);
  if (typeof to === 'string' && sidesOf(to, situation).length === 0)
    return `"${to}" stands for nobody here`;
  if (
    typeof percent === 'object' &&
    amount === undefined &&
    isAlwaysZero(percent as Amount<Stage>, situation, type === 'mp')
  )
    return 'its amount comes to nothing';
  return undefined;
}

class Tracer {
  /** By place. Nothing for a part that acts for at least one owner. */
  private readonly verdicts = new Map<string, (() => void) | undefined>();
  private readonly traced = new Map<Definition, Set<string>>();
  /** Definitions may hand each other out in a chain too long for recursion. */
  private readonly pending: (() => void)[] = [];

  constructor(
    private readonly placeOf: (definition: Definition) => Place,
    private readonly loose: boolean,
  ) {}

  hasTraced(definition: Definition): boolean {
    return this.traced.has(definition);
  }

  /** `atStart` tells whether it is held when a battle starts. */
  hold(
    trait: Trait & Partial<Pick<PassiveDefinition, 'skills' | 'attack'>>,
    side: Side,
    atStart = true,
  ): void {
    this.once(trait, `${side} ${atStart}`, () => {
      for (const skill of (trait.skills ?? []).concat(trait.attack ?? [])) this.use(skill, side);
      for (const { path, what, timing, when, add, script } of partsOf(trait, this.loose)) {
        const situation = { ...timing, side, loose: this.loose };
        const why =
          (timing.only ?? side) !== side
            ? `it never reaches ${OWNERS[side]}`
            : timing.phase === 'opening' && !atStart
              ? 'the status is given only once a battle has started'
              : add && isAlwaysZero(add, situation, true)
                ? 'its amount comes to nothing'
                : whyNever(when, situation);
        if (this.note(trait, path, what, why) && script) this.run(script, situation);
      }
    });
  }

  use(skill: SkillDefinition, side: Side): void {
    const target = skill.aim === 'foe' ? 'foe' : 'anyone';
    this.once(skill, side, () =>
      this.run(skill.effects, { ...WITH_SKILL, target, side, loose: this.loose }),
    );
  }

  /** For what anyone may come by: through a hero's options, a code pack or a later pack. */
  openToAll(definition: Definition): void {
    for (const side of SIDES) {
      if (definition.section === 'skills') this.use(definition as SkillDefinition, side);
      else if ('hooks' in definition) this.hold(definition as PassiveDefinition, side);
    }
  }

  run({ key, source, steps }: Effects, situation: Situation): void {
    const trail = key.split('/').slice(2);
    for (const step of steps) {
      const { kind, params, name } = step;
      if (!kind || !source) continue;
      // What a grant holds, or a move that is forced, runs elsewhere and maybe for another.
      const isElsewhere = ['grant', 'after', 'act'].includes(params.type as string);
      const isKnown = effectKinds[params.type as keyof typeof effectKinds] === kind;
      if (isElsewhere || !isKnown)
        definitionsIn(Object.values(params))
          .filter((named) => !isKnown || named !== source)
          .forEach((named) => this.openToAll(named));
      if (!isKnown) continue;
      const path = [...trail, name].map((part) => (/^\d+$/.test(part) ? Number(part) : part));
      if (!this.note(source, path, `"${params.type as string}" effect`, whyIdle(step, situation)))
        continue;
      if (isElsewhere) continue;
      this.handOut(step, situation);
      const never = params.type === 'if' && whyNever(params.when as Condition<Stage>, situation);
      if (params.type === 'if')
        this.note(source, [...path, 'when'], 'first branch', never || undefined);
      for (const nested of scriptsIn(never ? params.otherwise : params))
        this.run(nested, situation);
    }
  }

  /** Notes why a part does not act for one owner, if it does not, and tells whether it does. */
  note(source: Definition, path: Path, what: string, why: string | undefined): boolean {
    const key = [source.section, source.id, ...path].join('/');
    const report = (): void =>
      this.placeOf(source)
        .at(...path)
        .ineffective(
          `The ${what} of ${source.id} can never act: ${why}.`,
          'Move it to where it can act, change it, or remove it.',
        );
    if (!why || !this.verdicts.has(key)) this.verdicts.set(key, why ? report : undefined);
    return !why;
  }

  drain(): void {
    for (let next = this.pending.pop(); next; next = this.pending.pop()) next();
  }

  report(): void {
    this.verdicts.forEach((report) => report?.());
  }

  private handOut(step: Step, situation: Situation): void {
    const { type, status, skill, passive } = step.params;
    if (type === 'learn') this.use(skill as SkillDefinition, 'hero');
    if (type === 'awaken') this.hold(passive as PassiveDefinition, 'hero');
    if (type !== 'status' || !('section' in (status as Statuses))) return;
    const atStart =
      (status as StatusDefinition).lingers || ['world', 'opening', 'any'].includes(situation.phase);
    for (const side of sidesOf(recipientsIn(step, situation) ?? 'self', situation))
      this.hold(status as StatusDefinition, side, atStart);
  }

  private once(definition: Definition, owner: string, trace: () => void): void {
    const owners = this.traced.get(definition) ?? new Set();
    if (!owners.has(owner)) this.pending.push(trace);
    this.traced.set(definition, owners.add(owner));
  }
}

export function findIdleEffects(
  content: Registries<Sections>,
  placeOf: (definition: Definition) => Place,
): void {
  const loose =
    content.allies.all.length > 0 || allEffects(content).some(([, { type }]) => type === 'act');
  const tracer = new Tracer(placeOf, loose);
  const forHero = (part: unknown, timing: Timing): void =>
    scriptsIn(part).forEach((script) => tracer.run(script, { ...timing, side: 'hero', loose }));
  // A passive that acts for others may still do nothing for this holder.
  const give = (holder: Definition, path: Path, passive: PassiveDefinition, side: Side): void => {
    const parts = partsOf(passive, loose);
    const idle = parts.length > 0 && parts.every(({ timing }) => (timing.only ?? side) !== side);
    const why = `its ${parts.map(({ what }) => what).join(' and ')} cannot reach ${OWNERS[side]}`;
    if (tracer.note(holder, path, `passive ${passive.id}`, idle ? why : undefined))
      tracer.hold(passive, side);
  };

  for (const skill of content.skills.all) if (skill.level !== undefined) tracer.use(skill, 'hero');
  for (const { effects, needsFoes, aim } of content.items.all) {
    forHero(effects, aim === 'foe' ? WITH_POTION : { ...WITH_POTION, target: 'anyone' });
    if (!needsFoes) forHero(effects, OUTSIDE_BATTLE);
  }
  for (const { rewards } of [...content.quests.all, ...content.dungeons.all])
    forHero(rewards, OUTSIDE_BATTLE);
  for (const { choices } of content.adventures.all) forHero(choices, OUTSIDE_BATTLE);
  for (const piece of content.equipment.all) {
    if (piece.perk) give(piece, ['perk'], piece.perk, 'hero');
    piece.tempers.forEach(({ perk }, index) => give(piece, ['tempers', index], perk, 'hero'));
  }
  for (const realm of content.realms.all) {
    for (const [index, { passive, heldBy }] of realm.twists.entries()) {
      if (heldBy === 'everyone') tracer.openToAll(passive);
      else give(realm, ['twists', index], passive, heldBy === 'hero' ? 'hero' : 'enemy');
    }
  }
  for (const enemy of content.enemies.all) {
    enemy.passives.forEach((passive, index) => give(enemy, ['passives', index], passive, 'enemy'));
    for (const [index, { skill, when }] of enemy.skills.entries()) {
      const why = whyNever(when, { ...PLANNING, side: 'enemy', loose });
      if (tracer.note(enemy, ['skills', index], `skill ${skill.id}`, why))
        tracer.use(skill, 'enemy');
    }
  }
  for (const { skills, passives, bond } of content.allies.all) {
    for (const { skill } of skills) tracer.use(skill, 'hero');
    for (const passive of passives.concat(bond ?? [])) tracer.hold(passive, 'hero');
  }
  for (const variable of content.variables.all)
    for (const side of variable.owner === 'player' ? (['hero'] as const) : SIDES)
      tracer.hold(variable, side);
  for (const { all } of [content.skills, content.passives, content.statuses]) {
    tracer.drain();
    for (const definition of all) if (!tracer.hasTraced(definition)) tracer.openToAll(definition);
  }
  tracer.drain();
  tracer.report();
}

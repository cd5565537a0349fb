// The effects that decide who is on the field, and who moves.
import type { Phrase, Text } from '@game/kernel';
import { keysOf, type Expression, type Field } from '@game/kernel/engine';
import type { AllyDefinition, EnemyDefinition, SkillDefinition } from '../content/definitions.ts';
import { m } from '../messages/index.ts';
import { saySize, sizeFields, sizeFor } from './battle-effects.ts';
import type { EffectKind, Reader, Words } from './contract.ts';
import { isExpression, nameOrThings, needsOneOf } from './figures.ts';
import { packApi } from './pack-api.ts';

const { field, effectKind } = packApi;
const TEXT = m.partyEffects;

const BASIC = ['attack', 'defend'] as const;
type Moves = (typeof BASIC)[number] | SkillDefinition | Expression;

const skill = field.ref<SkillDefinition>('skills');
const isBasic = (input: unknown): boolean => BASIC.some((each) => each === input);

function keysIn(moves: Moves, game: Reader): readonly string[] {
  if (typeof moves === 'string') return [moves];
  return isExpression(moves) ? keysOf(moves.evaluate(game)).map(String) : [moves.id];
}

function nameOf(moves: Moves, words: Words): Phrase {
  if (typeof moves === 'string') return words.say(m.log.moveNames[moves]);
  return isExpression(moves) ? moves.describe(words) : words.name(moves);
}

function allyEffect(
  does: 'call' | 'recruit' | 'dismiss',
  doc: string,
  text: Text,
): EffectKind<{ ally: Field<AllyDefinition, string> }> {
  return effectKind({
    doc,
    fields: { ally: field.ref<AllyDefinition>('allies') },
    run: ({ ally }, stage) => stage[does](ally),
    describe: ({ ally }, words) => words.say(text, { name: words.name(ally) }),
  });
}

export const partyEffects = {
  act: effectKind({
    doc: 'Has fighters make a move at once, with no cost or cooldown, unless they are stunned or it is barred. Hooks see it as `isExtra`.',
    fields: {
      move: field.doc(
        field.orElse(
          nameOrThings(field.either(isBasic, field.oneOf(BASIC), skill), 'move'),
          'attack',
        ),
        '`attack`, `defend`, a skill, or an expression such as `target.lastMove`.',
      ),
      who: field.recipients('self'),
      target: field.doc(
        field.recipients('target'),
        'Of several, the first. If none stands, the move finds its own.',
      ),
    },
    run({ move, who, target }, stage) {
      const [aimedAt = stage.fallen(target)[0]] = stage.actors(target);
      for (const actor of stage.actors(who))
        for (const key of keysIn(move, stage)) stage.act(actor, key, aimedAt);
    },
    describe: ({ move, who, target }, words) =>
      words.say(who === 'self' ? TEXT.act : TEXT.makeAct, {
        what: words.say(move === 'attack' ? TEXT.attack : TEXT.use, { name: nameOf(move, words) }),
        who: words.who(who),
        at: target === 'target' ? [] : words.say(TEXT.at, { who: words.who(target) }),
      }),
  }),
  cooldown: effectKind({
    doc: 'Changes how many rounds after this one a skill must wait.',
    fields: {
      skill: field.doc(
        field.optional(nameOrThings(skill, 'move')),
        "By default all the fighter's.",
      ),
      set: field.optional(field.amount({ min: 0 })),
      add: field.optional(field.amount()),
      target: field.recipients('self'),
      hasSize: needsOneOf('set', 'add'),
    },
    run({ skill, set, add, target }, stage) {
      const rounds = (left: number): number =>
        (set ? stage.number(set) : left) + (add ? stage.number(add) : 0);
      for (const actor of stage.actors(target))
        for (const key of skill ? keysIn(skill, stage) : [undefined])
          stage.setCooldown(actor, key, rounds);
    },
    describe: ({ skill, set, add, target }, words) =>
      words.say(set ? TEXT.setCooldown : TEXT.addCooldown, {
        name: skill ? nameOf(skill, words) : words.say(TEXT.allSkills),
        whose: target === 'self' ? [] : words.say(TEXT.whose, { who: words.who(target) }),
        n: words.join(
          [set, add].map((each) => (each ? words.number(each) : [])),
          m.battleEffects.plus,
        ),
      }),
  }),
  revive: effectKind({
    doc: 'Raises the fallen, without statuses, if their side has room. They move from the next round.',
    fields: { ...sizeFields({ min: 0 }), target: field.recipients('target') },
    run(effect, stage) {
      const { target } = effect;
      for (const actor of stage.fallen(target))
        stage.report(
          stage.revive(actor, sizeFor(effect, actor.maxHp, stage, target, actor)),
          actor,
        );
    },
    describe: (effect, words) =>
      words.say(TEXT.revive, { who: words.who(effect.target), n: saySize(effect, words) }),
  }),
  escape: effectKind({
    doc: 'Takes fighters out of the battle. For the hero that is fleeing, and an enemy that leaves pays nothing.',
    fields: { target: field.recipients('self') },
    run: ({ target }, stage) => stage.actors(target).forEach((actor) => stage.escape(actor)),
    describe: ({ target }, words) =>
      words.say(target === 'self' ? TEXT.escape : TEXT.driveOff, { who: words.who(target) }),
  }),
  summon: effectKind({
    doc: "For enemies: summons a helper at the owner's level, if fewer than three are alive. It gives no reward.",
    fields: { enemy: field.ref<EnemyDefinition>('enemies') },
    run: ({ enemy }, stage) => stage.summon(enemy),
    describe: ({ enemy }, words) => words.say(m.battleEffects.callIn, { name: words.name(enemy) }),
  }),
  call: allyEffect(
    'call',
    "For the hero's side: brings an ally for this battle, if fewer than three stand. It moves from the next round.",
    m.battleEffects.callIn,
  ),
  recruit: allyEffect(
    'recruit',
    'Adds an ally to the party, if it has fewer than three and not this one. It joins this battle and each later one, at full HP.',
    TEXT.recruit,
  ),
  dismiss: allyEffect(
    'dismiss',
    'Sends an ally away, from the party and from the battle.',
    TEXT.dismiss,
  ),
};

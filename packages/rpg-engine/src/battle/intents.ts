// How fighters other than the hero pick their moves.
import { inEveryLanguage, localize, type Language, type Text } from '@game/kernel';
import { holds, keysOf, NONE, routine, sayPlain } from '@game/kernel/engine';
import type { EnemySkill } from '../content/definitions.ts';
import { plainOption } from '../content/enemy-section.ts';
import { STATS } from '../content/fields.ts';
import type { Stage } from '../effects/contract.ts';
import { m } from '../messages/index.ts';
import { stateOf, type SagaState } from '../saga/state.ts';
import { ATTACK, HERO, type Fighter, type Move } from './fighter.ts';
import { aimOf, candidatesFor, foeOf, obstacleTo, skillOf, skillsOf } from './move-rules.ts';
import { statOf } from './stats.ts';

/** An enemy picks among the hero's side by threat. */
function pickFoe(state: SagaState, fighter: Fighter): number | undefined {
  if (!fighter.enemy) return undefined;
  const foes = state.foesOf(fighter);
  if (foes.length < 2) return undefined;
  const threatOf = (foe: Fighter): number => statOf(state, foe, STATS.threat);
  return foes.some((foe) => threatOf(foe) > 0)
    ? state.random('intents').weighted(foes, threatOf).slot
    : HERO;
}

/** Sets the move that an enemy or an ally shows for a round, and then makes. */
export function planIntent(state: SagaState, fighter: Fighter): void {
  const source = fighter.enemy ?? fighter.ally;
  const { skills = [], attackWeight = 1 } = source ?? {};
  fighter.aim = pickFoe(state, fighter);
  const other = foeOf(state, fighter)?.slot ?? NONE;
  const stage = state.stageAt({ source, self: fighter.slot, other, subject: NONE, amount: 0 });
  const { lentSkills, level } = fighter;
  const known = lentSkills.length > 0 ? [...skills, ...lentSkills.map(plainOption)] : skills;
  // `undefined` stands for the plain attack.
  const options: (EnemySkill | undefined)[] = [undefined];
  for (const option of known)
    if (
      option.level <= level &&
      holds(option.when, stage) &&
      !obstacleTo(state, fighter, { kind: 'skill', id: option.skill.id })
    )
      options.push(option);
  const weightOf = (option: EnemySkill | undefined): number => option?.weight ?? attackWeight;
  const chosen =
    options.find((option) => option?.forced) ??
    (options.some((option) => weightOf(option) > 0)
      ? state.random('intents').weighted(options, weightOf)
      : undefined);
  fighter.move = chosen ? { kind: 'skill', id: chosen.skill.id } : ATTACK;
  if (chosen?.target === 'player') fighter.aim = HERO;
  else if (chosen?.target)
    fighter.aim = (keysOf(chosen.target.evaluate(stage))[0] as number | undefined) ?? fighter.aim;
}

interface Order {
  readonly move: Move;
  readonly target: Fighter | undefined;
}

function ordersFor(state: SagaState, fighter: Fighter): Order[] {
  const skills = skillsOf(state, fighter).map((id): Move => ({ kind: 'skill', id }));
  return [ATTACK, ...skills, { kind: 'defend' } as const].flatMap((move) => {
    const isAimed = move.kind === 'attack' || skillOf(state, fighter, move)?.aimed;
    const targets = isAimed ? candidatesFor(state, fighter, aimOf(state, move)) : [undefined];
    return targets
      .filter((target) => !obstacleTo(state, fighter, move, target))
      .map((target) => ({ move, target }));
  });
}

function labelOf(state: SagaState, fighter: Fighter, { move, target }: Order): Text {
  const nameOf = (each: Fighter): Text => (each.enemy ?? each.ally)?.name ?? m.log.you;
  const what =
    move.kind === 'skill'
      ? state.content.skills.get(move.id as string).name
      : m.log.moveNames[move.kind as 'attack' | 'defend'];
  const twins = state.fighters.filter((each) => target && nameOf(each) === nameOf(target));
  const nth = target && twins.length > 1 ? ` ${twins.indexOf(target) + 1}` : '';
  const label = (language: Language): string =>
    sayPlain(target ? m.partyEffects.orderAt : m.partyEffects.order, language, {
      who: localize(nameOf(fighter), language),
      what: localize(what, language),
      target: target ? localize(nameOf(target), language) + nth : '',
    });
  return inEveryLanguage(label);
}

/** Asks the player for an ally's move. */
export const COMMAND = routine<Stage>('command', {
  ask(stage, machine) {
    const state = stateOf(machine);
    const fighter = state.fighter(machine.frame.self);
    const orders = fighter.stun ? [] : ordersFor(state, fighter);
    const picked =
      orders.length > 0 ? stage.ask(orders.map((order) => labelOf(state, fighter, order))) : 0;
    if (picked === undefined) return;
    fighter.move = orders[picked]?.move ?? ATTACK;
    fighter.aim = orders[picked]?.target?.slot;
  },
});

import { HERO } from '../battle/fighter.ts';
import type { PassiveDefinition, SkillDefinition } from '../content/definitions.ts';
import { effectsIn } from '../content/walk.ts';
import { spend, worthOf } from '../hero/currency.ts';
import { knows } from '../hero/growth.ts';
import type { ActionRules } from '../saga/actions.ts';
import type { SagaState } from '../saga/state.ts';
import { placeLevel } from './levels.ts';

export function costOfChoice(state: SagaState, { cost }: { cost: number }): number {
  return worthOf(state.balance, 'gold', cost, placeLevel(state));
}

/** Whether all that a choice brings is skills and talents that the hero has. */
function teachesNothingNew({ progress }: SagaState, choice: object): boolean {
  const effects = effectsIn(choice);
  return (
    effects.length > 0 &&
    effects.every(({ type, skill, passive }) =>
      type === 'learn'
        ? knows(progress, skill as SkillDefinition)
        : type === 'awaken' && progress.talents.includes((passive as PassiveDefinition).id),
    )
  );
}

/** Answers an effect's question, or else an adventure. */
export const choiceRules: ActionRules<'choose'> = {
  choose: {
    candidates({ content, progress, machine }) {
      const options =
        machine.waiting?.question?.options ??
        content.adventures.find(progress.adventure ?? '')?.choices.keys();
      return [...(options ?? [])].map((option) => ({ type: 'choose', option }));
    },
    plan(state, { option }) {
      const { content, progress, machine } = state;
      const question = machine.waiting?.question;
      if (question) {
        if (!question.options.includes(option)) return 'noSuchOption';
        return () => {
          progress.prompt = undefined;
          machine.answer(option);
        };
      }
      const adventure = content.adventures.find(progress.adventure ?? '');
      const choice = Number.isInteger(option) ? adventure?.choices[option] : undefined;
      if (!adventure || !choice) return 'noSuchOption';
      if (adventure.town && teachesNothingNew(state, choice)) return 'alreadyKnown';
      const price = costOfChoice(state, choice);
      if (price > progress.gold) return 'notEnoughGold';
      return () => {
        const outcome = state
          .random('adventures')
          .weighted(choice.outcomes, ({ weight }) => weight);
        progress.adventure = undefined;
        if (!adventure.town) state.count('deed', 'adventure');
        else if (price > 0 || effectsIn(choice).length > 0)
          progress.usedServices = [...(progress.usedServices ?? []), adventure.id];
        state.emit?.({
          type: 'adventureEnded',
          adventure: adventure.id,
          choice: option,
          outcome: choice.outcomes.indexOf(outcome),
        });
        spend(state, price, 'goldOnAdventures');
        machine.queue(outcome.effects, HERO);
      };
    },
  },
};

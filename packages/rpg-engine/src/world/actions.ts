import { LANGUAGES, localize } from '@game/kernel';
import { beginBattle } from '../battle/encounter.ts';
import { HERO } from '../battle/fighter.ts';
import { breakThrough, canBreakThrough } from '../hero/breakthrough.ts';
import { spend, worthOf } from '../hero/purse.ts';
import { tidyStory } from '../narrator/outside.ts';
import type { ActionRules } from '../saga/actions.ts';
import type { Place } from '../saga/progress.ts';
import type { SagaState } from '../saga/state.ts';
import { arrive, explore, lairIsOpen, placeLevel } from './places.ts';
import { endSitting } from './sitting.ts';
import { passTime } from './sky.ts';

/** What `travel` calls a place. */
export function addressOf(place: Place): string {
  return 'id' in place ? place.id : place.at;
}

function placeAt({ content, region }: SagaState, to: string): Place | undefined {
  if (to === 'town' || to === 'tower') return { at: to };
  const area = content.areas.find(to);
  const found = area ?? content.dungeons.find(to);
  if (!found || found.level > region.lastLevel) return undefined;
  return area ? { at: 'area', id: to } : { at: 'dungeon', id: to, room: 0 };
}

export function costOfChoice(state: SagaState, { cost }: { cost: number }): number {
  return worthOf(state.balance, 'gold', cost, placeLevel(state));
}

export const worldRules: ActionRules<
  'explore' | 'challenge' | 'travel' | 'breakThrough' | 'dropBounty' | 'endSitting'
> = {
  explore: {
    plan: (state) => (state.progress.place.at === 'town' ? 'notNow' : () => explore(state)),
  },
  challenge: {
    plan(state) {
      const { place } = state.progress;
      const area = place.at === 'area' ? state.content.areas.get(place.id) : undefined;
      const enemy = area?.lair;
      if (!enemy || !lairIsOpen(state, area)) return 'notNow';
      return () => {
        passTime(state);
        beginBattle(state, 'lair', [{ enemy, level: enemy.level }]);
      };
    },
  },
  travel: {
    candidates: ({ atlas, progress }) => [
      { to: 'town' },
      { to: 'tower' },
      ...atlas.regions
        .filter(({ firstLevel }) => firstLevel <= progress.level)
        .flatMap(({ areas, dungeons }) => [...areas, ...dungeons].map(({ id }) => ({ to: id }))),
    ],
    plan(state, { to }) {
      const place = placeAt(state, to);
      if (!place) return 'outOfReach';
      return to === addressOf(state.progress.place) ? 'notNow' : () => arrive(state, place);
    },
  },
  breakThrough: {
    plan: (state) => (canBreakThrough(state) ? () => breakThrough(state) : 'notReady'),
  },
  dropBounty: {
    plan: ({ progress }) =>
      progress.bounty ? () => void (progress.bounty = undefined) : 'notOwned',
  },
  endSitting: { plan: (state) => () => endSitting(state) },
};

export const choiceRules: ActionRules<'choose'> = {
  choose: {
    candidates({ content, progress, machine }) {
      const options =
        machine.waiting?.question?.options ??
        content.adventures.find(progress.adventure ?? '')?.choices.keys();
      return [...(options ?? [])].map((option) => ({ option }));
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
      const price = costOfChoice(state, choice);
      if (price > progress.gold) return 'notEnoughGold';
      return () => {
        const outcome = state
          .random('adventures')
          .weighted(choice.outcomes, ({ weight }) => weight);
        progress.adventure = undefined;
        state.count('deed', 'adventure');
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

export const storyRules: ActionRules<'retell'> = {
  retell: {
    plan({ content, progress }, { area, language, story }) {
      const before = content.areas.find(area) && progress.stories[area];
      const told = typeof story === 'string' ? tidyStory(story) : undefined;
      if (before === undefined || told === undefined || !LANGUAGES.includes(language))
        return 'notNow';
      const texts = LANGUAGES.map((each) => [
        each,
        each === language ? told : localize(before, each),
      ]);
      return () =>
        void (progress.stories = { ...progress.stories, [area]: Object.fromEntries(texts) });
    },
  },
};

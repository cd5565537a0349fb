import { localize } from '@game/kernel';
import type { ActionRules } from '../saga/actions.ts';

export const storyRules: ActionRules<'retell'> = {
  retell: {
    plan({ content, progress, versioned }, { area, language, story }) {
      const before = content.areas.find(area) && progress.stories[area];
      const told = typeof story === 'string' ? versioned.tidyStory(story) : undefined;
      if (before === undefined || told === undefined || !content.languages.includes(language))
        return 'notNow';
      const texts = content.languages.map((each) => [
        each,
        each === language ? told : localize(before, each),
      ]);
      return () =>
        void (progress.stories = { ...progress.stories, [area]: Object.fromEntries(texts) });
    },
  },
};

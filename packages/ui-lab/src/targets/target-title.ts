import { bareName, localize, type LoadedGame } from '@game/kernel';
import type { WrittenTarget } from '@game/sim';
import { useLanguage } from '@game/ui';
import { useMemo } from 'react';
import { labelOf } from '../labels.ts';
import { appearanceOf } from '../setup/appearance.ts';

const ID = /[a-z][a-z0-9_-]*/g;

/** What a target is called on the page. In a translated name, the IDs that `each` put in become names too. */
export function useTargetTitle({
  content: { definitions },
  labels,
}: LoadedGame): (target: Pick<WrittenTarget, 'name' | 'label'>) => string {
  const language = useLanguage();
  return useMemo(() => {
    if (language === 'en') return ({ name }) => name;
    const names = new Map(
      definitions
        .toReversed()
        .map((each) => [bareName(each.id), localize(appearanceOf(each).name, language)]),
    );
    return ({ name, label }) =>
      label
        ? localize(label, language).replace(
            ID,
            (id) => names.get(id) ?? localize(labelOf(labels, id), language),
          )
        : name;
  }, [definitions, labels, language]);
}

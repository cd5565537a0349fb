import { describe, nameOf } from '@game/battle-engine';
import { RulesText, useLanguage, useT } from '@game/ui';
import type { ReactElement } from 'react';
import { m } from '../messages/index.ts';
import { Explanation } from '../text/Explanation.tsx';
import { printedCost, type Face } from './CardFace.tsx';

/** The body of a card's tooltip outside the hand: its terms, and what it becomes. */
export function CardNotes({
  face: { card, text },
  titled = false,
}: {
  face: Face;
  titled?: boolean;
}): ReactElement {
  const t = useT();
  const language = useLanguage();
  const { upgrade } = card;
  return (
    <>
      <Explanation title={titled ? nameOf(card, language) : undefined} text={text} />
      {upgrade && (
        <p>
          <strong className="block text-good">
            {nameOf(upgrade, language)}{' '}
            {upgrade.cost !== card.cost &&
              t(m.cardNotes.costN, { n: printedCost(upgrade, upgrade.cost) })}
          </strong>
          <RulesText text={describe(upgrade, language)} />
        </p>
      )}
    </>
  );
}

// Single parts, for a page of the host's own.
import type { CardGame, CardId, FighterId, Run } from '@game/battle-engine';
import { Standalone, type PartProps, type RunPartProps } from '@game/ui';
import type { ReactElement } from 'react';
import { useAim } from './battle/aim.ts';
import { LoneFighter } from './battle/Field.tsx';
import { Hand as HandOfCards } from './battle/Hand.tsx';
import { ExplainedCard } from './cards/PileDialog.tsx';
import { PARTS_KIT } from './kit.tsx';

/** A card with its printed numbers. It is 11 em wide, so `style.fontSize` scales it. */
export function Card({ id, ...part }: PartProps<CardGame> & { readonly id: string }): ReactElement {
  return (
    <Standalone kit={PARTS_KIT} className="w-fit p-[0.7em]" {...part}>
      <ExplainedCard card={{ id: id as CardId }} />
    </Standalone>
  );
}

function AimedHand({ target }: { target: number | undefined }): ReactElement {
  return <HandOfCards aim={useAim(target)} dragging={false} />;
}

/** The cards in hand. A press plays one, at the enemy `target` or else at the `Fighter` pressed next. */
export function Hand({
  target,
  ...part
}: RunPartProps<CardGame, Run> & { readonly target?: number }): ReactElement {
  return (
    <Standalone kit={PARTS_KIT} className="cards-game hand-lone select-none" {...part}>
      <AimedHand target={target} />
    </Standalone>
  );
}

function AimedFighter({ who }: { who: FighterId }): ReactElement {
  return <LoneFighter who={who} aim={useAim()} />;
}

/** The player, or the enemy at an index, with its HP, Block, statuses and intent. */
export function Fighter({
  who,
  ...part
}: RunPartProps<CardGame, Run> & { readonly who: FighterId }): ReactElement {
  return (
    <Standalone kit={PARTS_KIT} className="cards-game isolate h-80 min-w-56 select-none" {...part}>
      <AimedFighter who={who} />
    </Standalone>
  );
}

import { useLanguage, useT, Dialog, Tooltip } from '@game/ui';
import type { ReactElement } from 'react';
import { m } from '../messages/index.ts';
import { CardFace, spokenCard, type Face } from './CardFace.tsx';
import { CardNotes } from './CardNotes.tsx';
import { useFaces, type ListedCard } from './use-face.ts';

/** A card outside the hand, with its terms and its upgrade in a tooltip. */
export function ExplainedCard({ card }: { card: ListedCard }): ReactElement {
  const [face] = useFaces([card]) as [Face];
  return (
    <Tooltip
      label={spokenCard(face, useT(), useLanguage())}
      className="block rounded-[0.8em]"
      tip={<CardNotes face={face} titled />}
    >
      <CardFace {...face} />
    </Tooltip>
  );
}

export function CardGrid({ cards }: { cards: readonly ListedCard[] }): ReactElement {
  return (
    <ul className="flex flex-wrap justify-center gap-[1.2em] text-[12.5px] roomy:text-[15px]">
      {cards.map((card, index) => (
        <li key={index}>
          <ExplainedCard card={card} />
        </li>
      ))}
    </ul>
  );
}

interface Props {
  readonly title: string;
  readonly note?: string;
  readonly cards: readonly ListedCard[];
  readonly onClose: () => void;
}

export function PileDialog({ title, note, cards, onClose }: Props): ReactElement {
  const t = useT();
  return (
    <Dialog wide title={`${title} · ${cards.length}`} onClose={onClose}>
      {(note ?? cards.length === 0) && (
        <p className="text-center text-muted">
          {cards.length === 0 ? t(m.pileDialog.noCardsHere) : note}
        </p>
      )}
      <CardGrid cards={cards} />
    </Dialog>
  );
}

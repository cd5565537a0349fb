import { useLanguage, useT, Dialog, Tooltip } from '@game/ui';
import type { ReactElement } from 'react';
import { CardFace, spokenCard } from './CardFace.tsx';
import { CardNotes } from './CardNotes.tsx';
import { useFaces, type ListedCard } from './use-face.ts';

export function CardGrid({ cards }: { cards: readonly ListedCard[] }): ReactElement {
  const t = useT();
  const language = useLanguage();
  return (
    <ul className="flex flex-wrap justify-center gap-[1.2em] text-[12.5px] roomy:text-[15px]">
      {useFaces(cards).map((face, index) => (
        <li key={index}>
          <Tooltip
            label={spokenCard(face, t, language)}
            className="block rounded-[0.8em]"
            tip={<CardNotes face={face} titled />}
          >
            <CardFace {...face} />
          </Tooltip>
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
          {cards.length === 0 ? t({ en: 'No cards here.', zh: '这里没有牌。' }) : note}
        </p>
      )}
      <CardGrid cards={cards} />
    </Dialog>
  );
}

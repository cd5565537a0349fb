import { useLanguage, useT, Callout, useKeys } from '@game/ui';
import { useRef, useState, type ReactElement, type ReactNode } from 'react';
import { m } from '../messages/index.ts';
import { needsExplaining } from '../text/Explanation.tsx';
import { CardFace, spokenCard } from './CardFace.tsx';
import { CardNotes } from './CardNotes.tsx';
import { useFaces, type ListedCard } from './use-face.ts';

interface Props {
  readonly cards: readonly ListedCard[];
  /** Indexes that have been picked already. */
  readonly taken?: readonly number[];
  /** What stands under a card, such as its price. */
  readonly captionOf?: (index: number) => ReactNode;
  readonly onPick: (index: number) => void;
}

/** Cards to pick from. A finger has no hover, so its first tap reads a card and its second picks it. */
export function CardPicker({ cards, taken = [], captionOf, onPick }: Props): ReactElement {
  const t = useT();
  const language = useLanguage();
  const faces = useFaces(cards);
  const [looking, setLooking] = useState<{ index: number; element: Element; byTouch: boolean }>();
  const touched = useRef(false);
  const pick = (index: number): void => {
    setLooking(undefined);
    if (index in faces && !taken.includes(index)) onPick(index);
  };
  useKeys((key) => /^[1-9]$/.test(key) && pick(Number(key) - 1));
  const looked = looking && faces[looking.index];

  return (
    <div>
      <ul
        className={`flex flex-wrap justify-center gap-[0.9em] text-[min(2.65vw,13px)] roomy:gap-[1.4em] flat:text-[10.5px] ${cards.length > 4 ? 'roomy:text-[clamp(11px,1.7vh,15px)]' : 'roomy:text-[min(1.35vw,2.3vh,19px)] roomy:portrait:text-[17px]'}`}
      >
        {faces.map((face, index) => (
          <li key={index}>
            <button
              type="button"
              aria-label={spokenCard(face, t, language)}
              disabled={taken.includes(index)}
              className={`relative block rounded-[0.8em] transition disabled:opacity-45 ${looking?.index === index ? 'card-glow z-10 scale-108' : ''}`}
              onPointerDown={(event) => (touched.current = event.pointerType === 'touch')}
              onPointerEnter={(event) =>
                event.pointerType !== 'touch' &&
                setLooking({ index, element: event.currentTarget, byTouch: false })
              }
              onPointerLeave={(event) => event.pointerType !== 'touch' && setLooking(undefined)}
              onFocus={({ target }) =>
                target.matches(':focus-visible') &&
                setLooking({ index, element: target, byTouch: false })
              }
              onClick={(event) => {
                const firstTap = touched.current && event.detail > 0 && looking?.index !== index;
                if (firstTap) setLooking({ index, element: event.currentTarget, byTouch: true });
                else pick(index);
              }}
            >
              <CardFace {...face} />
              {taken.includes(index) && (
                <span
                  aria-hidden
                  className="outlined absolute inset-0 z-10 grid place-items-center text-[6em] text-good"
                >
                  ✓
                </span>
              )}
            </button>
            {captionOf && (
              <p className="mt-1 min-h-6 text-base short:mt-0 short:min-h-5 short:text-sm">
                {captionOf(index)}
              </p>
            )}
          </li>
        ))}
      </ul>
      {looked && (looking.byTouch || needsExplaining(looked.text) || looked.card.upgrade) && (
        <Callout anchor={looking.element} placement="top">
          <CardNotes face={looked} />
          {looking.byTouch && (
            <p className="font-semibold text-accent">{t(m.cardPicker.tapAgain)}</p>
          )}
        </Callout>
      )}
    </div>
  );
}

import { useDraggable } from '@dnd-kit/core';
import type { HandCardView } from '@game/battle-engine';
import { useLanguage, useT, Callout } from '@game/ui';
import { useEffect, useMemo, useRef, type CSSProperties, type ReactElement } from 'react';
import { CardFace, spokenCard, type Face } from '../cards/CardFace.tsx';
import { useContent, useDriverState } from '../driver/context.ts';
import { m } from '../messages/index.ts';
import { Explanation, needsExplaining } from '../text/Explanation.tsx';
import type { Aim } from './aim.ts';

function useLiveFace({ uid, id, cost }: HandCardView, target: number | undefined): Face {
  const language = useLanguage();
  const battle = useDriverState((state) => state.battle);
  const text = useMemo(
    () => battle.describeCard(uid, language, target),
    [battle, uid, language, target],
  );
  return { card: useContent().cards.get(id), cost, text };
}

/** A card in hand, with the numbers that it would have against `target`. */
export function LiveFace({
  card,
  target,
}: {
  card: HandCardView;
  target: number | undefined;
}): ReactElement {
  return <CardFace {...useLiveFace(card, target)} />;
}

interface Props {
  readonly aim: Aim;
  readonly dragging: boolean;
}

function HandCard({
  card,
  index,
  aim,
  dragging,
}: Props & { card: HandCardView; index: number }): ReactElement {
  const t = useT();
  const language = useLanguage();
  const active = aim.active?.uid === card.uid;
  const held = aim.held?.uid === card.uid;
  const face = useLiveFace(card, active ? aim.target : undefined);
  const { setNodeRef, listeners, isDragging } = useDraggable({
    id: `card${card.uid}`,
    data: card,
    disabled: !card.playable,
  });
  const lifted = useRef<HTMLSpanElement>(null);
  const touched = useRef(false);

  // A finger has no hover, so its first tap lifts the card to be read.
  const press = (byPointer: boolean): void => {
    if (byPointer && touched.current && !held) aim.hold(card.uid);
    else aim.use(card);
  };

  return (
    <li
      className="hand-slot"
      style={{ '--index': index } as CSSProperties}
      data-active={(active && !isDragging) || undefined}
      data-dragged={isDragging || undefined}
    >
      <button
        ref={setNodeRef}
        type="button"
        aria-label={spokenCard(face, t, language)}
        aria-disabled={!card.playable}
        aria-pressed={held}
        className="block touch-none outline-none"
        {...listeners}
        onPointerDownCapture={({ pointerType }) => (touched.current = pointerType === 'touch')}
        onPointerMove={({ pointerType }) => pointerType !== 'touch' && aim.pointAt(card.uid)}
        onPointerLeave={() => aim.pointAt(undefined)}
        onFocus={({ target }) => target.matches(':focus-visible') && aim.pointAt(card.uid)}
        onBlur={() => aim.pointAt(undefined)}
        onClick={({ detail }) => press(detail > 0)}
      >
        <span
          ref={lifted}
          className={`hand-card ${held ? 'card-glow' : ''}`}
          data-playable={card.playable}
        >
          <CardFace {...face} />
        </span>
      </button>
      {active && !dragging && needsExplaining(face.text) && (
        // A tap on the notes must not reach what they hide, which may be End turn.
        <Callout
          anchor={lifted.current}
          placement="beside"
          className="handheld:hidden pointer-coarse:pointer-events-auto"
        >
          <Explanation text={face.text} />
        </Callout>
      )}
    </li>
  );
}

export function Hand({ aim, dragging }: Props): ReactElement {
  const t = useT();
  const hand = useDriverState((state) => state.view.battle.hand);
  const pending = useDriverState((state) => state.pending);
  const list = useRef<HTMLUListElement>(null);
  // Cards appear when the animation reaches their draw.
  const dealt = hand.filter(
    ({ uid }) => !pending.some((event) => event.type === 'cardDrawn' && event.uid === uid),
  );

  // A played card takes the keyboard's focus with it, so the next Tab is made to start from here.
  useEffect(() => {
    if (document.activeElement === document.body) list.current?.focus({ preventScroll: true });
  }, [hand]);

  return (
    <ul
      ref={list}
      tabIndex={-1}
      aria-label={t(m.hand.hand)}
      className="hand"
      style={{ '--count': dealt.length } as CSSProperties}
    >
      {dealt.map((card, index) => (
        <HandCard key={card.uid} card={card} index={index} aim={aim} dragging={dragging} />
      ))}
    </ul>
  );
}

import { CARD_TYPE_NAMES, nameOf, type CardDefinition, type CardRarity } from '@game/battle-engine';
import { plainText, type Language, type Phrase } from '@game/kernel';
import { RulesText, useLanguage, useT, type Translate } from '@game/ui';
import type { ReactElement } from 'react';
import { m } from '../messages/index.ts';
import { CardArt } from './CardArt.tsx';

const RARITY_MARKS: Readonly<Partial<Record<CardRarity, string>>> = { uncommon: ' ◆', rare: ' ★' };

export interface Face {
  readonly card: CardDefinition;
  readonly cost: number;
  readonly text: Phrase;
}

export function printedCost(card: CardDefinition, cost: number): string | number {
  return card.costsX ? 'X' : cost;
}

/** A card as a screen reader says it. */
export function spokenCard({ card, cost, text }: Face, t: Translate, language: Language): string {
  const template = card.unplayable ? m.cardFace.unplayableLabel : m.cardFace.label;
  return t(template, {
    name: nameOf(card, language),
    cost: printedCost(card, cost),
    text: plainText(text),
  });
}

/** Chinese characters take about twice the room of letters. */
function widthOf(text: string): number {
  return text.length + text.replace(/[\u0020-\u024f]/g, '').length;
}

/** Sized in em, so its parent's font size scales it. */
export function CardFace({ card, cost, text }: Face): ReactElement {
  const t = useT();
  const name = nameOf(card, useLanguage());
  const length = widthOf(plainText(text));
  return (
    <span className="card" data-type={card.type} data-rarity={card.rarity}>
      {!card.unplayable && (
        <span className="card-cost" data-changed={cost !== card.cost || undefined}>
          {printedCost(card, cost)}
        </span>
      )}
      <span
        className={`card-name ${card.isUpgrade ? 'text-good' : ''}`}
        style={{ fontSize: `${Math.max(0.62, Math.min(0.98, 11.2 / widthOf(name)))}em` }}
      >
        {name}
      </span>
      <CardArt card={card} />
      <span className="card-type">
        {t(CARD_TYPE_NAMES[card.type])}
        {RARITY_MARKS[card.rarity]}
      </span>
      <span
        className="card-text"
        style={{ fontSize: `${Math.max(0.55, Math.min(0.95, 7 / Math.sqrt(length)))}em` }}
      >
        <RulesText text={text} lines={length < 60} />
      </span>
    </span>
  );
}

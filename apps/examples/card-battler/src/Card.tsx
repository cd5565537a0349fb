import { nameOf, type HandCardView } from '@game/battle-engine';
import type { Phrase } from '@game/kernel';
import type { ReactElement } from 'react';
import { content } from './dive.ts';

interface Props {
  readonly card: HandCardView;
  readonly text: Phrase;
  onPlay(): void;
}

export function Card({ card, text, onPlay }: Props): ReactElement {
  const definition = content.cards.get(card.id);
  return (
    <button className={`card ${definition.type}`} disabled={!card.playable} onClick={onPlay}>
      <span className="cost">{card.cost}</span>
      <span className="icon">{definition.icon}</span>
      <strong>{nameOf(definition, 'en')}</strong>
      <span>
        {text.map((part, index) => (part.number ? <b key={index}>{part.text}</b> : part.text))}
      </span>
    </button>
  );
}

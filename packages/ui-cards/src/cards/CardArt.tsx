import type { CardDefinition, CardType } from '@game/battle-engine';
import { mediaUrl, Picture } from '@game/ui';
import type { ReactElement } from 'react';

/** For a pack's card that brings no picture. */
const PLAIN: Readonly<Record<CardType, { art: string }>> = {
  attack: { art: 'sword-clash' },
  skill: { art: 'magic-swirl' },
  power: { art: 'aura' },
  status: { art: 'cracked-glass' },
  curse: { art: 'cursed-star' },
};

/** A picture this much wider than tall is cropped to fill the frame. Any other is shown whole. */
const LANDSCAPE = 1.2;

function fit(image: HTMLImageElement | null): void {
  image?.toggleAttribute('data-wide', image.naturalWidth > image.naturalHeight * LANDSCAPE);
}

export function CardArt({ card }: { card: CardDefinition }): ReactElement {
  const url = mediaUrl(card.art);
  return (
    <span className="card-art">
      {url ? (
        <>
          <img alt="" src={url} draggable={false} className="card-art-blur" />
          <img
            alt=""
            src={url}
            draggable={false}
            className="card-art-file"
            ref={fit}
            onLoad={({ currentTarget }) => fit(currentTarget)}
          />
        </>
      ) : (
        <Picture
          art={card.art ?? (card.icon ? undefined : PLAIN[card.type].art)}
          icon={card.icon}
          paint={`linear-gradient(#fffaf0 15%, ${card.color ?? 'var(--card-light)'})`}
        />
      )}
    </span>
  );
}

import { isFile, type Language, type Pictured } from '@game/kernel';
import type { Content } from '@game/rpg-engine';
import { Picture, useSettings } from '@game/ui';
import type { CSSProperties, ReactElement } from 'react';

const NEUTRAL = '#d9d4e8';

export function elementColor(content: Content, element: string): string {
  return content.elements.get(element).color ?? NEUTRAL;
}

export function tinted(color: string): CSSProperties {
  return { '--tint': color } as CSSProperties;
}

/** In the player's language. Whatever shows it has text too, and so is drawn again when that changes. */
export function figure(amount: number): string {
  return amount.toLocaleString(useSettings.getState().language);
}

/** Three digits from ten thousand up, where room is short. */
export function brief(amount: number, language: Language): string {
  return amount < 10_000
    ? String(amount)
    : amount.toLocaleString(language, { notation: 'compact', maximumSignificantDigits: 3 });
}

const USUAL_HERO = { art: 'ninja-heroic-stance' };

export function heroLook({ heroes }: Content): Pick<Pictured, 'art' | 'icon'> {
  const hero = heroes.all.at(-1);
  return hero && (hero.art ?? hero.icon) ? hero : USUAL_HERO;
}

/** A definition in a small place: its own picture, or else its emoji, or else its drawing. */
export function Emblem({ entry, className }: Omit<Props, 'color' | 'moving'>): ReactElement {
  const { art, icon } = entry;
  // A place's file is its backdrop, which cannot be made out at this size.
  return (isFile(art) && !('scene' in entry)) || !icon ? (
    <Portrait entry={{ art, icon }} className={className} />
  ) : (
    <Picture icon={icon} className={className} />
  );
}

interface Props {
  readonly entry: Pick<Pictured, 'art' | 'icon'>;
  /** By default its element's, if it has one. */
  readonly color?: string;
  /** Whether a figure plays its idle motion. */
  readonly moving?: boolean;
  readonly className?: string;
}

/** A definition's drawing, lit from above in a colour. */
export function Portrait({ entry, color, moving, className }: Props): ReactElement {
  const own = color ?? (entry as { element?: { color?: string } }).element?.color ?? NEUTRAL;
  return (
    <Picture
      art={entry.art}
      icon={entry.icon}
      moving={moving}
      className={className}
      paint={`linear-gradient(160deg, white, ${own} 45%, color-mix(in srgb, ${own}, #3a1c7a 45%))`}
    />
  );
}

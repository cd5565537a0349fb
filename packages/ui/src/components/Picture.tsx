import type { CSSProperties, ReactElement } from 'react';
import own from '../pictures.json';

/** SVG source, by the name of a drawing or by emoji. */
export type Pictures = Readonly<Record<string, string>>;

const urls = new Map<string, string>();

export function urlOfSvg(svg: string): string {
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

/** Lets `Picture` find these. Each game brings its own when it is opened. */
export function addPictures(pictures: Pictures): void {
  for (const [name, svg] of Object.entries(pictures)) urls.set(name, urlOfSvg(svg));
}

addPictures(own);

export function pictureUrl(name: string): string | undefined {
  return urls.get(name);
}

interface Props {
  /** A Game Icons drawing. It is used if it was added. */
  readonly art?: string;
  /** An emoji, to fall back on. One that was not added is drawn by the system. */
  readonly icon?: string;
  /** Any CSS background, to fill a drawing with. */
  readonly paint?: string;
  readonly className?: string;
  readonly style?: CSSProperties;
}

/** A square picture, one em wide. It is decoration: whatever holds it has the label. */
export function Picture({
  art,
  icon,
  paint = 'currentColor',
  className = '',
  style,
}: Props): ReactElement {
  const box = `inline-block size-[1em] shrink-0 align-middle ${className}`;
  const drawing = urls.get(art ?? '');
  if (drawing) {
    return (
      <span
        aria-hidden
        className={box}
        style={{
          mask: `url("${drawing}") center / contain no-repeat`,
          background: paint,
          ...style,
        }}
      />
    );
  }
  const emoji = urls.get(icon ?? '');
  if (emoji)
    return (
      <img alt="" src={emoji} draggable={false} className={`max-w-none ${box}`} style={style} />
    );
  return (
    <span aria-hidden className={`${box} overflow-hidden text-center leading-none`} style={style}>
      <span className="text-[0.8em] leading-none">{icon ?? '✦'}</span>
    </span>
  );
}

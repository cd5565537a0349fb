import { isFile } from '@game/kernel';
import type { CSSProperties, ReactElement } from 'react';
import { useStill } from '../effects/motion.ts';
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

/** Gives the addresses of packs' pictures and sounds, by the `art` or `sound` that their definitions hold. */
export function addMedia(addresses: Readonly<Record<string, string>>): void {
  for (const [key, address] of Object.entries(addresses)) urls.set(key, address);
}

/** The address of a pack's own picture or sound. A drawing's name has none. */
export function mediaUrl(key: string | undefined): string | undefined {
  return isFile(key) ? urls.get(key) : undefined;
}

export function pictureUrl(name: string): string | undefined {
  return urls.get(name);
}

interface Props {
  /** A Game Icons drawing or a pack's picture. It is used if it was added. */
  readonly art?: string;
  /** An emoji, to fall back on. One that was not added is drawn by the system. */
  readonly icon?: string;
  /** Any CSS background, to fill a drawing with. */
  readonly paint?: string;
  /** Shows a file as `FILE#idle` while motion is on, so that an SVG's `#idle:target` rules animate it. */
  readonly moving?: boolean;
  readonly className?: string;
  readonly style?: CSSProperties;
}

/** A square picture, one em wide. It is decoration: whatever holds it has the label. */
export function Picture({
  art,
  icon,
  paint = 'currentColor',
  moving = false,
  className = '',
  style,
}: Props): ReactElement {
  const isStill = useStill();
  const box = `inline-block size-[1em] shrink-0 align-middle ${className}`;
  const drawing = isFile(art) ? undefined : urls.get(art ?? '');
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
  const image = mediaUrl(art) ?? urls.get(icon ?? '');
  if (image)
    return (
      <img
        alt=""
        src={moving && !isStill && mediaUrl(art) ? `${image}#idle` : image}
        draggable={false}
        className={`max-w-none object-contain ${box}`}
        style={style}
      />
    );
  return (
    <span aria-hidden className={`${box} overflow-hidden text-center leading-none`} style={style}>
      <span className="text-[0.8em] leading-none">{icon ?? '✦'}</span>
    </span>
  );
}

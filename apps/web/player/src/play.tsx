import '@fontsource/cinzel/latin-700.css';
import { addTranslations, localize, peekAtPack, type Translations } from '@game/kernel';
import { addMedia, App, useLanguage, useMusic, type AppProps, type GameKit } from '@game/ui';
import { useEffect, type ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import { UpdateNotice } from '../../src/UpdateNotice.tsx';
import { entryOf, fetchSite, type Engine, type Site } from './game.ts';
import './styles/shell.css';

interface Player extends Pick<AppProps, 'Lab'> {
  engine(site: Site): Promise<Engine>;
  screens(site: Site): Promise<GameKit>;
  /** It takes the place of the offline copy and its notice. */
  readonly children?: ReactNode;
}

function TitleAndMusic({ site }: { site: Site }): null {
  const title = localize(site.title, useLanguage());
  useEffect(() => void (document.title = title), [title]);
  useMusic(site.music, 0);
  return null;
}

export const root = createRoot(document.getElementById('root') as HTMLElement);

/** Shows the game of the site's `game.json`. */
export async function play({
  engine,
  screens,
  Lab,
  children = <UpdateNotice />,
}: Player): Promise<void> {
  const site = await fetchSite(document.baseURI);
  const { id, title, theme, languages, picture, at } = site;
  addMedia(
    Object.fromEntries(Object.entries(site.media).map(([key, address]) => [key, at(address)])),
  );
  for (const { data } of site.packs)
    addTranslations((peekAtPack(data).translations ?? {}) as Translations);
  for (const [family, address] of Object.entries(site.fonts))
    document.fonts.add(new FontFace(family, `url("${at(address)}")`, { display: 'swap' }));
  const Poster = (): ReactNode => (
    <div className="absolute inset-0 -z-10 bg-radial-[at_50%_33%] from-edge to-night to-75%">
      <img
        alt=""
        src={at(picture ?? site.icon)}
        className={
          picture
            ? 'size-full object-cover'
            : 'absolute top-1/3 left-1/2 size-[min(48cqw,38cqh)] -translate-1/2 object-contain'
        }
      />
    </div>
  );
  const game = { ...entryOf(site, engine), theme, Poster, screens: () => screens(site) };
  root.render(
    <App
      {...{ title, theme, languages, Lab }}
      games={[game]}
      storage={id}
      logo={at(site.icon)}
      byline={site.credits}
      credits="./NOTICE.txt"
    >
      <TitleAndMusic site={site} />
      {children}
    </App>,
  );
}

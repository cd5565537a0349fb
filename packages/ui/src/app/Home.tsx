import type { Text } from '@game/kernel';
import { lazy, Suspense, useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { Button } from '../components/Button.tsx';
import { m } from '../messages/index.ts';
import { useLanguage, useLanguageNames, useT } from '../settings/language.ts';
import { changeSettings } from '../settings/settings.ts';
import { latestSave } from '../storage/autosave.ts';
import { IconButton } from '../components/IconButton.tsx';
import { Picture } from '../components/Picture.tsx';
import { titleOf, useHost, type HostedGame } from '../host/host.ts';
import { styleOf } from '../host/theme.ts';
import { Poster } from './Poster.tsx';

// Dialogs bring a library that the home screen has no other use for.
const SettingsDialog = lazy(() => import('./SettingsDialog.tsx'));

/** What the home screen says of the site. */
export interface Branding {
  /** By default, that of the first game. */
  readonly title?: Text;
  readonly tagline?: Text;
  /** The address of an image. */
  readonly logo?: string;
  /** Who made it, above the credit for the art. */
  readonly byline?: Text;
  /** The address that the credit for the art leads to. */
  readonly credits?: string;
}

function GamePanel({ entry }: { entry: HostedGame }): ReactElement {
  const { id, tagline, theme } = entry;
  const t = useT();
  const [saved, setSaved] = useState(false);
  useEffect(() => void latestSave(id).then((save) => setSaved(save !== undefined)), [id]);
  return (
    <section
      aria-label={t(titleOf(entry))}
      className="@container-[size] relative isolate overflow-hidden rounded-2xl ring-1 ring-edge"
      style={styleOf(theme)}
    >
      <Poster entry={entry} />
      <div className="absolute inset-x-0 bottom-0 flex flex-col items-center gap-[1.5cqh] bg-linear-to-t from-night via-night/85 to-transparent px-6 pt-20 pb-[6cqh] text-center">
        <h2 className="outlined font-display leading-none text-accent text-(length:--title-size) font-(weight:--title-weight) tracking-(--title-spacing) text-balance">
          {t(titleOf(entry))}
        </h2>
        {tagline && <p className="text-sm text-balance md:text-lg">{t(tagline)}</p>}
        <a
          href={`#/${id}`}
          className="button button-primary mt-1 min-w-44 text-xl md:min-h-14 md:min-w-52 md:text-2xl"
        >
          {saved ? t(m.home.continue) : t(m.common.play)}
        </a>
      </div>
    </section>
  );
}

/** A button for the other of two languages, or a list of more. */
function LanguageSwitch(): ReactNode {
  const t = useT();
  const [language, names] = [useLanguage(), useLanguageNames()];
  if (names.length <= 2)
    return names
      .filter(([each]) => each !== language)
      .map(([other, name]) => (
        <Button
          key={other}
          lang={other}
          className="max-sm:px-2"
          onClick={() => changeSettings({ language: other })}
        >
          {name}
        </Button>
      ));
  return (
    <select
      aria-label={t(m.settingsPanel.language)}
      value={language}
      onChange={({ target }) => changeSettings({ language: target.value })}
      className="button min-w-0 px-2"
    >
      {names.map(([tag, name]) => (
        <option key={tag} value={tag} lang={tag} className="bg-panel">
          {name}
        </option>
      ))}
    </select>
  );
}

export function Home({
  title,
  tagline,
  logo,
  byline,
  credits = 'https://game-icons.net',
  hasLab,
}: Branding & { hasLab: boolean }): ReactElement {
  const t = useT();
  const { games } = useHost();
  const [settingsOpen, setSettingsOpen] = useState(false);
  const settings = t(m.home.settings);
  return (
    <div className="flex h-dvh min-h-96 flex-col gap-3 p-3 md:px-6">
      <header className="flex items-center gap-1.5 sm:gap-3">
        {logo && <img src={logo} alt="" className="size-11 object-contain max-sm:hidden" />}
        <h1 className="min-w-0 truncate font-display text-xl sm:text-2xl sm:tracking-wider">
          {t(title ?? games.map(titleOf)[0] ?? '')}
        </h1>
        {tagline && <p className="hidden text-muted lg:block">{t(tagline)}</p>}
        <a href="#/packs" className="button ml-auto px-3">
          <Picture art="cardboard-box" className="text-xl" />
          <span className="max-sm:sr-only">{t(m.common.packs)}</span>
        </a>
        {hasLab && (
          <a href="#/lab" className="button px-3">
            <Picture art="fizzing-flask" className="text-xl" />
            <span className="max-sm:sr-only">{t(m.home.lab)}</span>
          </a>
        )}
        <LanguageSwitch />
        <IconButton art="cog" label={settings} onClick={() => setSettingsOpen(true)} />
      </header>
      <main className="grid min-h-0 flex-1 auto-cols-fr auto-rows-fr gap-3 md:grid-flow-col">
        {games.map((entry) => (
          <GamePanel key={entry.id} entry={entry} />
        ))}
      </main>
      <footer className="text-center text-xs text-muted">
        {byline && <p className="text-sm">{t(byline)}</p>}
        <a href={credits} className="inline-block py-1 underline">
          {t(m.home.artCredit)}
        </a>
      </footer>
      {settingsOpen && (
        <Suspense>
          <SettingsDialog title={settings} onClose={() => setSettingsOpen(false)} />
        </Suspense>
      )}
    </div>
  );
}

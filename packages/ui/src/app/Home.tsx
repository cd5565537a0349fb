import { GAMES, type GameId } from '@game/catalog';
import { useEffect, useState, type ReactElement } from 'react';
import { useLanguage, useT } from '../settings/language.ts';
import { changeSettings } from '../settings/settings.ts';
import { latestSave } from '../storage/autosave.ts';
import { Dialog } from '../components/Dialog.tsx';
import { IconButton } from '../components/IconButton.tsx';
import { Picture } from '../components/Picture.tsx';
import { POSTERS } from '../../../../apps/web/src/posters.ts';
import { SettingsPanel } from './SettingsPanel.tsx';

function GamePanel({ id }: { id: GameId }): ReactElement {
  const t = useT();
  const [saved, setSaved] = useState(false);
  useEffect(() => void latestSave(id).then((save) => setSaved(save !== undefined)), [id]);
  const { Poster, title, mood } = POSTERS[id];
  return (
    <section
      aria-label={t(GAMES[id].title)}
      className={`@container-[size] relative isolate overflow-hidden rounded-2xl ring-1 ring-edge ${mood}`}
    >
      <Poster />
      <div className="absolute inset-x-0 bottom-0 flex flex-col items-center gap-[1.5cqh] bg-linear-to-t from-night via-night/85 to-transparent px-6 pt-20 pb-[6cqh] text-center">
        <h2 className={`outlined font-display leading-none text-accent ${title}`}>
          {t(GAMES[id].title)}
        </h2>
        <p className="text-sm text-balance md:text-lg">{t(GAMES[id].tagline)}</p>
        <a
          href={`#/${id}`}
          className="button button-primary mt-1 min-w-44 text-xl md:min-h-14 md:min-w-52 md:text-2xl"
        >
          {saved ? t({ en: 'Continue', zh: '继续' }) : t({ en: 'Play', zh: '开始' })}
        </a>
      </div>
    </section>
  );
}

export function Home(): ReactElement {
  const t = useT();
  const other = useLanguage() === 'en' ? 'zh' : 'en';
  const [settingsOpen, setSettingsOpen] = useState(false);
  const settings = t({ en: 'Settings', zh: '设置' });
  return (
    <div className="flex h-dvh min-h-96 flex-col gap-3 p-3 md:px-6">
      <header className="flex items-center gap-1.5 sm:gap-3">
        <img src="./icon.svg" alt="" className="size-11 max-sm:hidden" />
        <h1 className="font-display text-xl sm:text-2xl sm:tracking-wider">Triptych</h1>
        <p className="hidden text-muted lg:block">
          {t({ en: 'Games whose numbers matter', zh: '每个数字都算数的游戏' })}
        </p>
        <a href="#/packs" className="button ml-auto px-3">
          <Picture art="cardboard-box" className="text-xl" />
          <span className="max-sm:sr-only">{t({ en: 'Packs', zh: '内容包' })}</span>
        </a>
        <a href="#/lab" className="button px-3">
          <Picture art="fizzing-flask" className="text-xl" />
          <span className="max-sm:sr-only">{t({ en: 'Lab', zh: '实验室' })}</span>
        </a>
        <button
          type="button"
          lang={other}
          className="button max-sm:px-2"
          onClick={() => changeSettings({ language: other })}
        >
          {other === 'zh' ? '中文' : 'English'}
        </button>
        <IconButton art="cog" label={settings} onClick={() => setSettingsOpen(true)} />
      </header>
      <main className="grid min-h-0 flex-1 auto-cols-fr auto-rows-fr gap-3 md:grid-flow-col">
        {(Object.keys(GAMES) as GameId[]).map((id) => (
          <GamePanel key={id} id={id} />
        ))}
      </main>
      <footer className="text-center text-xs text-muted">
        <a href="./NOTICE.txt" className="inline-block py-1 underline">
          {t({
            en: 'Art: game-icons.net (CC BY 3.0) and Fluent Emoji (MIT)',
            zh: '美术：game-icons.net（CC BY 3.0）与 Fluent Emoji（MIT）',
          })}
        </a>
      </footer>
      {settingsOpen && (
        <Dialog title={settings} onClose={() => setSettingsOpen(false)}>
          <SettingsPanel />
        </Dialog>
      )}
    </div>
  );
}

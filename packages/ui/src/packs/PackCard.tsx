import type { ReactElement } from 'react';
import { Button } from '../components/Button.tsx';
import { m } from '../messages/index.ts';
import { useT } from '../settings/language.ts';
import type { InstalledPack } from '../storage/installed-packs.ts';
import { DownloadPack } from './DownloadPack.tsx';
import { nameOfKind } from './kinds.ts';
import { Problems } from './Problems.tsx';
import type { ListedPack } from './inventory.ts';

export interface PackActions {
  readonly onSwitch: (pack: InstalledPack) => void;
  readonly onRemove: (pack: InstalledPack) => void;
}

export function PackCard({
  pack: { id, name, version, counts, installed, problems },
  onSwitch,
  onRemove,
}: PackActions & { pack: ListedPack }): ReactElement {
  const t = useT();
  const held = Object.entries(counts).filter(([, count]) => count > 0);
  const edge =
    problems.length > 0
      ? 'border-bad'
      : installed?.on === false
        ? 'border-dashed border-edge'
        : 'border-accent/60';
  return (
    <li className={`space-y-2 rounded-xl border bg-black/35 p-3 ${edge}`}>
      <div className="wrap-anywhere">
        <h3 className="text-lg leading-tight font-bold">{t(name)}</h3>
        <p className="text-xs text-muted">
          {id} {version} · {installed?.file ?? t(m.packCard.served)}
        </p>
      </div>
      <p className="flex flex-wrap gap-1 text-sm *:rounded-full *:bg-white/10 *:px-2.5 *:py-0.5">
        {held.map(([kind, count]) => (
          <span key={kind}>
            {t(nameOfKind(kind))} <b className="text-accent">{count}</b>
          </span>
        ))}
        {held.length === 0 && <span>{t(m.packCard.changesOnly)}</span>}
      </p>
      {problems.length > 0 && (
        <>
          <p className="font-bold text-bad">{t(m.packCard.noLongerLoads)}</p>
          <Problems problems={problems} />
        </>
      )}
      {installed && (
        <div className="flex flex-wrap gap-2">
          <button
            type="button"
            role="switch"
            aria-checked={installed.on}
            aria-label={t(name)}
            className="group mr-auto flex min-h-11 items-center gap-2 rounded-lg pr-2 font-semibold"
            onClick={() => onSwitch(installed)}
          >
            <span className="flex w-12 rounded-full bg-edge p-1 transition group-aria-checked:bg-accent">
              <span className="size-5 rounded-full bg-ink transition group-aria-checked:translate-x-5 group-aria-checked:bg-night" />
            </span>
            <span aria-hidden>{t(installed.on ? m.packCard.on : m.packCard.off)}</span>
          </button>
          <DownloadPack pack={installed} />
          <Button
            aria-label={t(m.packCard.removeName, { name: t(name) })}
            className="px-3"
            onClick={() => onRemove(installed)}
          >
            {t(m.common.remove)}
          </Button>
        </div>
      )}
    </li>
  );
}

import type { ReactElement } from 'react';
import { Button } from '../components/Button.tsx';
import { m } from '../messages/index.ts';
import { useT } from '../settings/language.ts';
import { earlierKeyOf, type InstalledPack } from '../storage/installed-packs.ts';
import { DownloadPack } from './DownloadPack.tsx';
import type { EarlierVersion } from './inventory.ts';

export interface VersionActions {
  readonly onRestore: (pack: InstalledPack) => void;
  readonly onDelete: (pack: InstalledPack) => void;
}

/** What was replaced or removed. A version that a save or replay needs cannot be deleted. */
export function EarlierVersions({
  versions,
  onRestore,
  onDelete,
}: VersionActions & { versions: readonly EarlierVersion[] }): ReactElement {
  const t = useT();
  return (
    <details open={versions.some(({ needed }) => needed)}>
      <summary className="cursor-pointer py-3 text-sm text-muted">
        {t(m.earlierVersions.title, { n: versions.length })}
      </summary>
      <ul className="space-y-2">
        {versions.map(({ pack, needed }) => (
          <li key={earlierKeyOf(pack)} className="space-y-2 rounded-xl bg-black/35 p-3">
            <p className="wrap-anywhere">
              <b>{t(pack.name)}</b> {pack.version}
              <span className="block text-xs text-muted">
                {needed ? t(m.earlierVersions.inUse) : pack.file}
              </span>
            </p>
            <div className="flex flex-wrap gap-2">
              <Button className="px-3" onClick={() => onRestore(pack)}>
                {t(m.earlierVersions.restore)}
              </Button>
              <DownloadPack pack={pack} />
              {!needed && (
                <Button className="px-3" onClick={() => onDelete(pack)}>
                  {t(m.earlierVersions.delete)}
                </Button>
              )}
            </div>
          </li>
        ))}
      </ul>
    </details>
  );
}

import type { ReactElement } from 'react';
import { useT } from '../settings/language.ts';
import { download } from '../storage/download.ts';
import type { InstalledPack } from '../storage/installed-packs.ts';

export function DownloadPack({ pack }: { pack: InstalledPack }): ReactElement {
  const t = useT();
  const { id, name, version, data } = pack;
  return (
    <button
      type="button"
      aria-label={t(
        { en: 'Download {name} {version}', zh: '下载{name} {version}' },
        { name: t(name), version },
      )}
      className="button px-3"
      onClick={() => download(`${id}-${version}`, data, 2)}
    >
      {t({ en: 'Download', zh: '下载' })}
    </button>
  );
}

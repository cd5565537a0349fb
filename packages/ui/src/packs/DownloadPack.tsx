import type { ReactElement } from 'react';
import { Button } from '../components/Button.tsx';
import { m } from '../messages/index.ts';
import { useT } from '../settings/language.ts';
import { download } from '../storage/download.ts';
import type { InstalledPack } from '../storage/installed-packs.ts';

export function DownloadPack({ pack }: { pack: InstalledPack }): ReactElement {
  const t = useT();
  const { id, name, version, data } = pack;
  return (
    <Button
      aria-label={t(m.downloadPack.label, { name: t(name), version })}
      className="px-3"
      onClick={() => download(`${id}-${version}`, data, 2)}
    >
      {t(m.downloadPack.download)}
    </Button>
  );
}

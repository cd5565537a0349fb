import type { ReactElement } from 'react';
import { Button } from '../components/Button.tsx';
import { m } from '../messages/index.ts';
import { useT } from '../settings/language.ts';
import type { InstalledPack } from '../storage/installed-packs.ts';
import { downloadPack } from './files.ts';

export function DownloadPack({ pack }: { pack: InstalledPack }): ReactElement {
  const t = useT();
  const { name, version } = pack;
  return (
    <Button
      aria-label={t(m.downloadPack.label, { name: t(name), version })}
      className="px-3"
      onClick={() => void downloadPack(pack)}
    >
      {t(m.downloadPack.download)}
    </Button>
  );
}

import type { ReactElement } from 'react';
import { Button } from '../../components/Button.tsx';
import { m } from '../../messages/index.ts';
import { useT } from '../../settings/language.ts';
import { dailySeed } from '../seeds.ts';

export function SeedInput({
  seed,
  onChange,
}: {
  seed: string;
  onChange: (seed: string) => void;
}): ReactElement {
  const t = useT();
  return (
    <div className="flex items-end gap-2 text-left">
      <label className="min-w-0 flex-1 text-muted">
        {t(m.common.seed)}
        <input
          value={seed}
          maxLength={100}
          placeholder={t(m.seedInput.placeholder)}
          onChange={(event) => onChange(event.target.value)}
          className="mt-1 h-11 w-full rounded-lg border border-edge bg-black/40 px-3 text-ink"
        />
      </label>
      <Button onClick={() => onChange(dailySeed())}>{t(m.seedInput.daily)}</Button>
    </div>
  );
}

import type { ReactElement } from 'react';
import { LANGUAGE_NAMES, useT } from '../settings/language.ts';
import { changeSettings, useSettings } from '../settings/settings.ts';
import { Segmented } from '../components/Segmented.tsx';

export function SettingsPanel(): ReactElement {
  const t = useT();
  const { language, muted, pace } = useSettings();
  return (
    <div className="space-y-3">
      <Segmented
        label={t({ en: 'Language', zh: '语言' })}
        value={language}
        options={LANGUAGE_NAMES}
        onChange={(value) => changeSettings({ language: value })}
      />
      <Segmented
        label={t({ en: 'Sound', zh: '声音' })}
        value={muted}
        options={[
          [false, t({ en: 'On', zh: '开' })],
          [true, t({ en: 'Off', zh: '关' })],
        ]}
        onChange={(value) => changeSettings({ muted: value })}
      />
      <Segmented
        label={t({ en: 'Animation', zh: '动画' })}
        value={pace}
        options={[
          ['normal', t({ en: 'Normal', zh: '正常' })],
          ['fast', t({ en: 'Fast', zh: '快速' })],
          ['instant', t({ en: 'Skip', zh: '跳过' })],
        ]}
        onChange={(value) => changeSettings({ pace: value })}
      />
    </div>
  );
}

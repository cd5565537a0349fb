import type { ReactElement } from 'react';
import { m } from '../messages/index.ts';
import { useLanguageNames, useT } from '../settings/language.ts';
import { changeSettings, useSettings } from '../settings/settings.ts';
import { Segmented } from '../components/Segmented.tsx';

/** A run's menu has no room for it, so there it is with the goals. */
export function UnlockSetting(): ReactElement {
  const t = useT();
  return (
    <Segmented
      label={t(m.settingsPanel.unlocks)}
      value={useSettings((settings) => settings.unlockAll)}
      options={[
        [false, t(m.settingsPanel.byGoals)],
        [true, t(m.settingsPanel.everything)],
      ]}
      onChange={(unlockAll) => changeSettings({ unlockAll })}
    />
  );
}

export function SettingsPanel(): ReactElement {
  const t = useT();
  const { language, muted, music, pace } = useSettings();
  const languages = useLanguageNames();
  return (
    <div className="space-y-3">
      {languages.length > 1 && (
        <Segmented
          label={t(m.settingsPanel.language)}
          value={language}
          options={languages}
          onChange={(value) => changeSettings({ language: value })}
        />
      )}
      <Segmented
        label={t(m.settingsPanel.sound)}
        value={muted}
        options={[
          [false, t(m.settingsPanel.on)],
          [true, t(m.settingsPanel.off)],
        ]}
        onChange={(value) => changeSettings({ muted: value })}
      />
      <label className="flex items-center justify-between gap-2">
        <span className="text-muted">{t(m.settingsPanel.music)}</span>
        <input
          type="range"
          max={100}
          step={10}
          value={Math.round(music * 100)}
          disabled={muted}
          onChange={({ target }) => changeSettings({ music: target.valueAsNumber / 100 })}
          className="h-11 w-44 accent-accent disabled:opacity-40"
        />
      </label>
      <Segmented
        label={t(m.settingsPanel.animation)}
        value={pace}
        options={[
          ['normal', t(m.settingsPanel.normal)],
          ['fast', t(m.settingsPanel.fast)],
          ['instant', t(m.settingsPanel.skip)],
        ]}
        onChange={(value) => changeSettings({ pace: value })}
      />
    </div>
  );
}

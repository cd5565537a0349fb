import { useState, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { Banner } from '../components/Banner.tsx';
import { useShellT } from './language.ts';
import { useLanguageFailed } from './settings.ts';

/** It offers a reload, as Chromium never asks again for a script that it failed to get. */
export function LanguageWarning(): ReactNode {
  const t = useShellT();
  const failed = useLanguageFailed();
  const [dismissed, setDismissed] = useState(false);
  if (!failed || dismissed) return null;
  return createPortal(
    <div className="triptych">
      <Banner
        action={t({ en: 'Reload', zh: '重新载入' })}
        onAct={() => location.reload()}
        onDismiss={() => setDismissed(true)}
      >
        {t({
          en: 'Your language could not be fetched, so some text is in English.',
          zh: '未能下载所选语言，部分文字将以英文显示。',
        })}
      </Banner>
    </div>,
    document.body,
  );
}

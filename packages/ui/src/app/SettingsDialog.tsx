import type { ReactElement } from 'react';
import { Dialog } from '../components/Dialog.tsx';
import { SettingsPanel, UnlockSetting } from './SettingsPanel.tsx';

export default function SettingsDialog(props: {
  title: string;
  onClose: () => void;
}): ReactElement {
  return (
    <Dialog {...props}>
      <SettingsPanel />
      <UnlockSetting />
    </Dialog>
  );
}

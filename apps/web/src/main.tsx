import { App, addPictures, guardTaps } from '@game/ui';
import '@fontsource/cinzel/latin-700.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import pictures from 'virtual:pictures/shell';
import { UpdateNotice } from './UpdateNotice.tsx';
import '../../../packages/ui/src/styles.css';

addPictures(pictures);
guardTaps();

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <App />
    <UpdateNotice />
  </StrictMode>,
);

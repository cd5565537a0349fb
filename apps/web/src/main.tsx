import '@fontsource/cinzel/latin-700.css';
import { addPictures, App } from '@game/ui';
import { lazy, StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { HOSTED } from './games.ts';
import { m } from './messages/index.ts';
import pictures from './pictures.json';
import './styles.css';
import { UpdateNotice } from './UpdateNotice.tsx';

addPictures(pictures);

const Lab = lazy(async () => ({ default: (await import('./Lab.tsx')).Lab }));

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <App
      games={HOSTED}
      Lab={Lab}
      title="Triptych"
      tagline={m.main.tagline}
      logo="./icon.svg"
      credits="./NOTICE.txt"
      packList="./packs.json"
      drawings="./drawings"
    >
      <UpdateNotice />
    </App>
  </StrictMode>,
);

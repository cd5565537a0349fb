import * as ui from '@game/ui';
import * as react from 'react';
import * as dom from 'react-dom';
import * as jsx from 'react/jsx-runtime';
import { importDefault, type Site } from '../game.ts';
import { share } from '../share.ts';
import '../shared-kernel.ts';

share({ '@game/ui': ui, react, 'react-dom': dom, 'react/jsx-runtime': jsx });

export async function ownScreens({ screens, at }: Site): Promise<ui.GameKit> {
  return screens ? importDefault(at(screens)) : {};
}

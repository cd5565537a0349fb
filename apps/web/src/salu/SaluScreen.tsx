import type { Run } from '@game/battle-engine';
import { loadSalu, type Salu } from '@game/catalog/cards';
import { Session } from '@game/kernel';
import { useState, type ReactElement } from 'react';
import pictures from 'virtual:pictures/salu';
import { SavedGame, type Sitting } from '../shell/SavedGame.tsx';
import type { ScreenProps } from '../shell/screens.ts';
import { addPictures } from '../ui/Picture.tsx';
import { RunScreen } from './run/RunScreen.tsx';
import './salu.css';
import { TableContext } from './table/context.ts';
import { Table } from './table/table.ts';

addPictures(pictures);

function begin(salu: Salu, seed: string): Session<Run> {
  return Session.start(salu.engines.run, seed, {});
}

function Seated({ game, run, offeredSeed, replace }: Sitting<Salu, Run>): ReactElement {
  const [table] = useState(() => run && new Table(game, run.session, run.autosave));
  return (
    <TableContext value={table}>
      <RunScreen offeredSeed={offeredSeed} onReplace={replace} />
    </TableContext>
  );
}

/** Opens the saved run, or begins one. */
export function SaluScreen({ query }: ScreenProps): ReactElement {
  return (
    <SavedGame<Salu, Run> id="cards" sharedSeed={query.get('seed')} load={loadSalu} begin={begin}>
      {(sitting) => <Seated {...sitting} />}
    </SavedGame>
  );
}

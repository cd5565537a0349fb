import type { Run } from '@game/battle-engine';
import { loadSalu, type Salu } from '@game/catalog/cards';
import { Session } from '@game/kernel';
import { useEffect, useState, type ReactElement } from 'react';
import pictures from 'virtual:pictures/salu';
import { useT } from '../settings/language.ts';
import { Loading } from '../shell/Loading.tsx';
import type { ScreenProps } from '../shell/screens.ts';
import { download } from '../storage/download.ts';
import { SaveSlot } from '../storage/save-slot.ts';
import { servedPacks } from '../storage/served-packs.ts';
import { Notice } from '../ui/Notice.tsx';
import { addPictures } from '../ui/Picture.tsx';
import { RunScreen } from './run/RunScreen.tsx';
import { randomSeed } from './run/seeds.ts';
import './salu.css';
import { TableContext } from './table/context.ts';
import { Table } from './table/table.ts';

addPictures(pictures);

interface Opened {
  readonly salu: Salu;
  readonly slot: SaveSlot;
  readonly stored: unknown;
}

type Stage =
  | { readonly kind: 'loading' }
  | {
      readonly kind: 'playing';
      readonly opened: Opened;
      readonly table: Table;
      readonly serial: number;
    }
  | { readonly kind: 'badSave'; readonly opened: Opened; readonly message: string }
  | { readonly kind: 'broken'; readonly error: unknown };

let tables = 0;

/** A game that is new to this browser is saved at once, so that a reload cannot deal another. */
function sitDown(opened: Opened, session: Session<Run>, isNew: boolean): Stage {
  const table = new Table(opened.salu, session, opened.slot);
  if (isNew) table.save();
  return { kind: 'playing', opened, table, serial: ++tables };
}

function startRun(opened: Opened, seed: string): Stage {
  return sitDown(opened, Session.start(opened.salu.engines.run, seed, {}), true);
}

function firstStage(opened: Opened, sharedSeed: string | null): Stage {
  if (opened.stored === undefined) return startRun(opened, sharedSeed || randomSeed());
  try {
    return sitDown(opened, Session.load(opened.salu.engines.run, opened.stored), false);
  } catch (error) {
    return { kind: 'badSave', opened, message: (error as Error).message };
  }
}

async function open(): Promise<Opened> {
  const slot = new SaveSlot('cards');
  const [packs, stored] = await Promise.all([servedPacks(), slot.read()]);
  return { salu: loadSalu(packs), slot, stored };
}

/** Opens the saved run, or begins one. */
export function SaluScreen({ query }: ScreenProps): ReactElement {
  const t = useT();
  const [stage, setStage] = useState<Stage>({ kind: 'loading' });
  const sharedSeed = query.get('seed');
  useEffect(() => {
    let wanted = true;
    open()
      .then((opened) => wanted && setStage(firstStage(opened, sharedSeed)))
      .catch((error: unknown) => setStage({ kind: 'broken', error }));
    return () => void (wanted = false);
  }, [sharedSeed]);

  if (stage.kind === 'loading') return <Loading />;
  if (stage.kind === 'broken') throw stage.error;
  const { opened } = stage;
  if (stage.kind === 'badSave') {
    const keep = (): void => download('cards-save', opened.stored);
    const startOver = (): void => {
      keep();
      setStage(startRun(opened, randomSeed()));
    };
    return (
      <Notice
        title={t({
          en: 'Your save cannot be opened, and has not been touched',
          zh: '存档无法打开，它仍保持原样',
        })}
        detail={stage.message}
      >
        <button type="button" className="button button-primary" onClick={keep}>
          {t({ en: 'Download it', zh: '下载存档' })}
        </button>
        <button type="button" className="button" onClick={startOver}>
          {t({ en: 'Download it and start over', zh: '下载存档并重新开始' })}
        </button>
      </Notice>
    );
  }
  const replace = (session: Session<Run>): void => {
    // The shared seed has served its turn, and must not be offered again after a reload.
    history.replaceState(null, '', '#/cards');
    setStage(sitDown(opened, session, true));
  };
  const offeredSeed =
    sharedSeed && sharedSeed !== stage.table.session.replay().seed && location.hash.includes('?')
      ? sharedSeed
      : undefined;
  return (
    <TableContext key={stage.serial} value={stage.table}>
      <RunScreen offeredSeed={offeredSeed} onReplace={replace} />
    </TableContext>
  );
}

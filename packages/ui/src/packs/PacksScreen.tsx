import type { ReactElement } from 'react';
import { Button } from '../components/Button.tsx';
import { useHost } from '../host/host.ts';
import { m } from '../messages/index.ts';
import { useT } from '../settings/language.ts';
import { Loading } from '../app/Loading.tsx';
import { earlierKeyOf } from '../storage/installed-packs.ts';
import { FileButton } from '../components/FileButton.tsx';
import { planAddingFile } from './files.ts';
import { GamePacks } from './GamePacks.tsx';
import { planAdding, planDropping, planSwitchingOn } from './plans.ts';
import { RefusalDialog } from './RefusalDialog.tsx';
import { documentOf } from './load.ts';
import { useManager, type Step } from './use-manager.ts';
import { WarningDialog } from './WarningDialog.tsx';

const DONE = m.packsScreen.done;

const NOT_DONE = m.packsScreen.notDone;

function Status({ step }: { step: Step | undefined }): ReactElement {
  const t = useT();
  return (
    <p
      role="status"
      className="min-h-10 text-center text-sm text-muted wrap-anywhere md:min-h-6 md:text-base"
    >
      {step?.is === 'working' ? (
        t(m.packsScreen.checking)
      ) : step?.is === 'done' ? (
        <b className="text-good">
          {t(DONE[step.plan.verb], {
            name: t(step.plan.pack.name),
            version: step.plan.pack.version,
          })}
        </b>
      ) : step?.is === 'unstored' || step?.is === 'stale' ? (
        <b className="text-bad">{t(NOT_DONE[step.is])}</b>
      ) : (
        t(m.packsScreen.help)
      )}
    </p>
  );
}

/** The pack manager. A file can be picked, or dropped anywhere on it. */
export function PacksScreen(): ReactElement {
  const t = useT();
  const { games } = useHost();
  const { inventory, step, propose, confirm, discard, dismiss } = useManager(games);
  if (!inventory) return <Loading />;
  const add = (file: File): Promise<void> => propose(() => planAddingFile(games, file));
  return (
    <div
      className="flex min-h-dvh flex-col gap-3 p-3 md:px-6"
      onDragOver={(event) => event.preventDefault()}
      onDrop={(event) => {
        event.preventDefault();
        const [file] = event.dataTransfer.files;
        if (file) void add(file);
      }}
    >
      <header className="flex items-center gap-3">
        <a href="#/" className="button gap-1 px-3">
          <span aria-hidden>‹</span>
          {t(m.common.home)}
        </a>
        <h1 className="flex-1 font-display text-2xl tracking-wider">{t(m.common.packs)}</h1>
        <FileButton
          accept=".json,.jsonc,.yaml,.yml,.po,.zip"
          className="button-primary md:text-lg"
          onPick={add}
        >
          {t(m.packsScreen.addAPack)}
        </FileButton>
      </header>
      <Status step={step} />
      {inventory.unreadable.map((key) => (
        <p
          key={key}
          className="panel flex items-center justify-between gap-3 p-3 text-sm wrap-anywhere"
        >
          {t(m.packsScreen.damaged, { key })}
          <Button className="shrink-0" onClick={() => void discard(key)}>
            {t(m.common.remove)}
          </Button>
        </p>
      ))}
      <main className="grid flex-1 grid-cols-1 content-start gap-3 md:grid-cols-[repeat(auto-fit,minmax(14rem,1fr))] md:content-stretch">
        {inventory.listings.map((listing) => (
          <GamePacks
            key={listing.entry.id}
            listing={listing}
            onSwitch={(pack) =>
              void propose(() =>
                pack.on ? planDropping(games, pack, 'off') : planSwitchingOn(games, pack),
              )
            }
            onRemove={(pack) => void propose(() => planDropping(games, pack, 'remove'))}
            onRestore={(pack) =>
              void propose(() => planAdding(games, documentOf(pack), pack.media))
            }
            onDelete={(pack) => void discard(earlierKeyOf(pack))}
          />
        ))}
      </main>
      {step?.is === 'asking' && (
        <WarningDialog
          plan={step.plan}
          onConfirm={() => void confirm(step.plan)}
          onClose={dismiss}
        />
      )}
      {step?.is === 'refused' && <RefusalDialog error={step.error} onClose={dismiss} />}
    </div>
  );
}

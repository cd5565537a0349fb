import type { ReactElement } from 'react';
import { useHost } from '../host/host.ts';
import { useT } from '../settings/language.ts';
import { Loading } from '../app/Loading.tsx';
import { earlierKeyOf } from '../storage/installed-packs.ts';
import { readPickedFile } from '../storage/read-file.ts';
import { FileButton } from '../components/FileButton.tsx';
import { GamePacks } from './GamePacks.tsx';
import { planAdding, planDropping, planSwitchingOn } from './plans.ts';
import { RefusalDialog } from './RefusalDialog.tsx';
import { documentOf } from './load.ts';
import { useManager, type Step } from './use-manager.ts';
import { WarningDialog } from './WarningDialog.tsx';

const DONE = {
  add: { en: 'Added {name} {version}.', zh: '已添加{name} {version}。' },
  replace: { en: '{name} is now at {version}.', zh: '{name}已更换为{version}。' },
  on: { en: '{name} is on.', zh: '已启用{name}。' },
  off: { en: '{name} is off.', zh: '已停用{name}。' },
  remove: { en: 'Removed {name}.', zh: '已移除{name}。' },
};

const NOT_DONE = {
  unstored: {
    en: 'Storage is full or blocked, so nothing has changed.',
    zh: '存储空间已满或被禁用，未做任何改动。',
  },
  stale: {
    en: 'Another tab has changed the packs, so that was not done. They are listed as they now stand.',
    zh: '另一个标签页改动了内容包，因此这次操作未执行。下面是它们的最新状态。',
  },
};

function Status({ step }: { step: Step | undefined }): ReactElement {
  const t = useT();
  return (
    <p
      role="status"
      className="min-h-10 text-center text-sm text-muted wrap-anywhere md:min-h-6 md:text-base"
    >
      {step?.is === 'working' ? (
        t({ en: 'Checking…', zh: '检查中…' })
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
        t({
          en: 'A pack is a JSON or YAML file of new content. It runs no code, and stays in this browser.',
          zh: '内容包是写有新内容的 JSON 或 YAML 文件。它不运行代码，只保存在这个浏览器里。',
        })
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
  const add = (file: File): Promise<void> =>
    propose(async () => planAdding(games, await readPickedFile(file)));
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
          {t({ en: 'Home', zh: '主页' })}
        </a>
        <h1 className="flex-1 font-display text-2xl tracking-wider">
          {t({ en: 'Packs', zh: '内容包' })}
        </h1>
        <FileButton
          accept=".json,.jsonc,.yaml,.yml"
          className="button-primary md:text-lg"
          onPick={add}
        >
          {t({ en: 'Add a pack', zh: '添加内容包' })}
        </FileButton>
      </header>
      <Status step={step} />
      {inventory.unreadable.map((key) => (
        <p
          key={key}
          className="panel flex items-center justify-between gap-3 p-3 text-sm wrap-anywhere"
        >
          {t(
            {
              en: 'The stored pack {key} is damaged or from a later release, so it is not used.',
              zh: '已保存的内容包 {key} 已损坏或来自更新的版本，因此未被使用。',
            },
            { key },
          )}
          <button type="button" className="button shrink-0" onClick={() => void discard(key)}>
            {t({ en: 'Remove', zh: '移除' })}
          </button>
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
            onRestore={(pack) => void propose(() => planAdding(games, documentOf(pack)))}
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

import type { ExperimentSetup } from '@game/lab';
import { useT } from '@game/ui';
import { useRef, type ReactElement } from 'react';
import { ExperimentsTab } from './experiments/ExperimentsTab.tsx';
import { useKept } from './experiments/kept.ts';
import { m } from './messages/index.ts';
import { RankTab } from './rank/RankTab.tsx';
import type { Workbench } from './setup/workbench.ts';
import { SimulateTab } from './simulate/SimulateTab.tsx';
import { SweepTab } from './sweep/SweepTab.tsx';
import { TargetsTab } from './targets/TargetsTab.tsx';
import { TuneTab } from './tune/TuneTab.tsx';
import { isBusy, slotOf, useTasks } from './work/tasks.ts';

const TABS = m.workspace.tabs;

export type Tab = keyof typeof TABS;

interface Props {
  readonly bench: Workbench;
  readonly tab: Tab;
  readonly onTab: (tab: Tab) => void;
  readonly onWatch: (setup: ExperimentSetup, run: number) => void;
}

function TabNote({ id, tab }: { id: string; tab: Tab }): ReactElement | false {
  const t = useT();
  const busy = useTasks((tasks) => tab !== 'kept' && isBusy(tasks[slotOf(id, tab)]));
  const count = useKept(
    ({ all }) => all.filter(({ experiment }) => experiment.setup.game === id).length,
  );
  if (tab === 'kept') return count > 0 && <span aria-hidden> ({count})</span>;
  return (
    busy && (
      <span
        aria-hidden
        title={t(m.workspace.working)}
        className="absolute top-1 right-1 size-2 animate-pulse rounded-full bg-accent"
      />
    )
  );
}

/** The lab's questions. Each keeps its answer, and goes on working, while another is looked at. */
export function Workspace({ bench, tab, onTab, onWatch }: Props): ReactElement {
  const t = useT();
  const bar = useRef<HTMLDivElement>(null);
  const tabs = Object.keys(TABS) as Tab[];
  const show = (next: Tab): void => {
    onTab(next);
    bar.current?.querySelectorAll('button')[tabs.indexOf(next)]?.focus();
  };
  const pages: Record<Tab, ReactElement> = {
    sim: <SimulateTab bench={bench} onWatch={onWatch} />,
    rank: <RankTab bench={bench} />,
    check: <TargetsTab bench={bench} />,
    sweep: <SweepTab bench={bench} />,
    tune: <TuneTab bench={bench} />,
    kept: <ExperimentsTab bench={bench} onShow={show} />,
  };
  return (
    <>
      <div
        ref={bar}
        role="group"
        aria-label={t(m.workspace.question)}
        className="grid grid-cols-3 border-b border-edge md:grid-cols-6"
      >
        {tabs.map((each) => (
          <button
            key={each}
            type="button"
            aria-pressed={each === tab}
            onClick={() => onTab(each)}
            className="relative min-h-13  rounded-t-lg border-b-4 border-transparent px-1 text-xs leading-tight sm:text-sm font-semibold text-muted hover:text-ink aria-pressed:border-accent aria-pressed:bg-accent/10 aria-pressed:text-accent"
          >
            {t(TABS[each])}
            <TabNote id={bench.id} tab={each} />
          </button>
        ))}
      </div>
      <div key={bench.id} className="space-y-4">
        {pages[tab]}
      </div>
    </>
  );
}

import type { ReplayRequest } from '@game/lab';
import { useT } from '@game/ui';
import { useState, type ReactElement } from 'react';
import { m } from './messages/index.ts';
import type { Experiment } from './setup/experiment.ts';
import { SimulateTab } from './simulate/SimulateTab.tsx';
import { SweepTab } from './sweep/SweepTab.tsx';
import { TargetsTab } from './targets/TargetsTab.tsx';

const TABS = m.workspace.tabs;

type Tab = keyof typeof TABS;

interface Props {
  readonly experiment: Experiment;
  readonly onWatch: (request: ReplayRequest) => void;
}

/** The lab's three questions. Each keeps its answer while another is looked at. */
export function Workspace({ experiment, onWatch }: Props): ReactElement {
  const t = useT();
  const [tab, setTab] = useState<Tab>('simulate');
  const pages: Record<Tab, ReactElement> = {
    simulate: <SimulateTab experiment={experiment} shown={tab === 'simulate'} onWatch={onWatch} />,
    targets: <TargetsTab experiment={experiment} />,
    sweep: <SweepTab experiment={experiment} />,
  };
  const tabs = Object.keys(TABS) as Tab[];
  return (
    <>
      <div
        role="group"
        aria-label={t(m.workspace.question)}
        className="grid grid-cols-3 border-b border-edge"
      >
        {tabs.map((each) => (
          <button
            key={each}
            type="button"
            aria-pressed={each === tab}
            onClick={() => setTab(each)}
            className="min-h-12 rounded-t-lg border-b-4 border-transparent px-1 text-sm font-semibold text-muted hover:text-ink aria-pressed:border-accent aria-pressed:bg-accent/10 aria-pressed:text-accent md:text-base"
          >
            {t(TABS[each])}
          </button>
        ))}
      </div>
      {tabs.map((each) => (
        <div key={each} hidden={each !== tab} className="space-y-4">
          {pages[each]}
        </div>
      ))}
    </>
  );
}

import { useState, type ReactElement } from 'react';
import { createRoot } from 'react-dom/client';
import { dive, type Depth } from './dive.ts';
import { Table } from './Table.tsx';

/** `?seed=` makes a dive that is the same for everyone. */
const newDive = (): Depth =>
  dive(new URLSearchParams(location.search).get('seed') ?? String(Math.random()));

function App(): ReactElement {
  const [depth, setDepth] = useState(newDive);
  return <Table depth={depth} onNext={setDepth} onRestart={() => setDepth(newDive())} />;
}

createRoot(document.getElementById('app') as HTMLElement).render(<App />);

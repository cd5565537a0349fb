import type { Content, RunEvent } from '@game/battle-engine';
import { createContext, useContext } from 'react';
import { useStore } from 'zustand';
import { useProjected } from '../../effects/projector.ts';
import type { Table, TableState } from './table.ts';

export const TableContext = createContext<Table | undefined>(undefined);

export function useTable(): Table {
  const table = useContext(TableContext);
  if (!table) throw new Error('This component needs a table around it.');
  return table;
}

export function useTableState<T>(select: (state: TableState) => T): T {
  return useStore(useTable().store, select);
}

export function useContent(): Content {
  return useTable().salu.content;
}

/** Calls back at the moment that each event is shown. */
export function useShownEvents(onEvent: (event: RunEvent) => void): void {
  useProjected(useTable().projector, onEvent);
}

import type { Content, RunEvent } from '@game/battle-engine';
import type { Salu } from '@game/catalog/cards';
import { useProjected } from '@game/ui';
import { createContext, useContext } from 'react';
import { useStore } from 'zustand';
import type { Table, TableState } from './table.ts';

export const SaluContext = createContext<Salu | undefined>(undefined);
export const TableContext = createContext<Table | undefined>(undefined);

export function useSalu(): Salu {
  const salu = useContext(SaluContext);
  if (!salu) throw new Error('This component needs the game around it.');
  return salu;
}

export function useContent(): Content {
  return useSalu().content;
}

export function useTable(): Table {
  const table = useContext(TableContext);
  if (!table) throw new Error('This component needs a table around it.');
  return table;
}

export function useTableState<T>(select: (state: TableState) => T): T {
  return useStore(useTable().store, select);
}

/** Calls back at the moment that each event is shown. */
export function useShownEvents(onEvent: (event: RunEvent) => void): void {
  useProjected(useTable().projector, onEvent);
}

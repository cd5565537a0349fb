import { createContext, useContext } from 'react';

export const InTrial = createContext(false);

/** A trial's packs and options are its own, so its saves and links would mean nothing elsewhere. */
export function useInTrial(): boolean {
  return useContext(InTrial);
}

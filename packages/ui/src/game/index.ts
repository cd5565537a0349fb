export { GameMenu } from './GameMenu.tsx';
export { type Played, EndingButtons, RunEnding } from './RunEnding.tsx';
export { SeedInput } from './SeedFields.tsx';
export { type Archive } from './archive/ArchiveButtons.tsx';
export { type Telling } from './archive/PastRunRow.tsx';
export { best, PastRuns } from './archive/PastRuns.tsx';
export { ShelfRow, Shelves, searchText, type Searchable } from './archive/Shelves.tsx';
export { listNames } from './archive/names.ts';
export {
  type PlayProps,
  type GameKit,
  type Watch,
  type ViewerProps,
  type StartProps,
} from './kit.ts';
export { ReplayFrame } from './replay/ReplayFrame.tsx';
export { Playhead, type Source } from './replay/playhead.ts';
export { Tape } from './replay/tape.ts';
export { useStepping } from './replay/transport.ts';
export { randomSeed } from './seeds.ts';
export { useStarting } from './starting.tsx';
export { type TrialProps } from './trial.ts';

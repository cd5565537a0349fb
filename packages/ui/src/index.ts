export { App } from './app/App.tsx';
export { Home } from './app/Home.tsx';
export { Loading } from './app/Loading.tsx';
export { Dialog } from './components/Dialog.tsx';
export { IconButton } from './components/IconButton.tsx';
export { Meter } from './components/Meter.tsx';
export { Mountain, type Sky } from './components/Mountain.tsx';
export { Overlay } from './components/Overlay.tsx';
export { addPictures, Picture, pictureUrl } from './components/Picture.tsx';
export { Segmented } from './components/Segmented.tsx';
export { Steps } from './components/Steps.tsx';
export { Tooltip, Callout } from './components/Tooltip.tsx';
export { SILENT_DRAG, useDragSensors } from './components/dragging.ts';
export { guardTaps } from './components/tap-guard.ts';
export { useKeys } from './components/use-keys.ts';
export { SparkLayer, burstOver } from './effects/SparkLayer.tsx';
export { lunge, recoil, swell, pulse } from './effects/motion.ts';
export { mountPixi } from './effects/pixi-stage.ts';
export { useProjected, Projector } from './effects/projector.ts';
export { playSound, type Sound } from './effects/sound.ts';
export { type Burst } from './effects/sparks.ts';
export { GameMenu } from './game/GameMenu.tsx';
export { GameScreen } from './game/GameScreen.tsx';
export { type Played, EndingButtons, RunEnding } from './game/RunEnding.tsx';
export { SeedInput } from './game/SeedFields.tsx';
export { TrialScreen } from './game/TrialScreen.tsx';
export { type Archive } from './game/archive/ArchiveButtons.tsx';
export { type Telling } from './game/archive/PastRunRow.tsx';
export { best, PastRuns } from './game/archive/PastRuns.tsx';
export { ShelfRow, Shelves, searchText, type Searchable } from './game/archive/Shelves.tsx';
export { listNames } from './game/archive/names.ts';
export {
  type PlayProps,
  type GameKit,
  type Watch,
  type ViewerProps,
  type StartProps,
} from './game/kit.ts';
export { ReplayFrame } from './game/replay/ReplayFrame.tsx';
export { Playhead, type Source } from './game/replay/playhead.ts';
export { Tape } from './game/replay/tape.ts';
export { useStepping } from './game/replay/transport.ts';
export { randomSeed } from './game/seeds.ts';
export { useStarting } from './game/starting.tsx';
export { TRIAL_SCREENS, type TrialProps } from './game/trial.ts';
export { useT, useLanguage, type Translate } from './settings/language.ts';
export { changeSettings, useSettings, prefersStillness, TIME_SCALE } from './settings/settings.ts';
export { SaveWarning } from './storage/SaveWarning.tsx';
export { download } from './storage/download.ts';
export { LocalRecord } from './storage/local-record.ts';
export { openPack, type PackSource } from './storage/pack-source.ts';
export { readReplayLink, codeOf } from './storage/replay-link.ts';
export { packSources } from './storage/served-packs.ts';

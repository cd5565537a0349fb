export { Timeline } from './archive/timeline.ts';
export { KIT } from './WarriorScreen.tsx';

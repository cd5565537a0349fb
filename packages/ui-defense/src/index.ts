export { Timeline } from './archive/timeline.ts';

export { battleEngine } from '../battle/battle.ts';
export { loadContent } from '../content/load.ts';

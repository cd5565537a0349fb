import { attacks } from './attacks.ts';
import { furnace } from './furnace.ts';
import { hammer } from './hammer.ts';
import { plate } from './plate.ts';
import { skills } from './skills.ts';

export { characters } from './characters.ts';
export { relics } from './relics.ts';
export { statuses } from './statuses.ts';
export const cards = [...attacks, ...skills, ...hammer, ...plate, ...furnace];

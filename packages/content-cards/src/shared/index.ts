import { burdens } from './burdens.ts';
import { pilgrim } from './pilgrim.ts';

export const cards = [...pilgrim, ...burdens];

import type { Page, Scene } from '../scene.ts';
import { handPage } from './battle.ts';
import { choicePage, offersPage } from './room.ts';
import { routePage } from './route.ts';
import { summaryPage } from './summary.ts';

const STAGES = {
  map: routePage,
  battle: handPage,
  choice: choicePage,
  offers: offersPage,
  shop: offersPage,
  over: summaryPage,
};

/** What there is to decide now. */
export function homePage(scene: Scene): Page {
  const { stage, battle } = scene.view;
  return stage === 'battle' && battle.choice ? choicePage(scene) : STAGES[stage](scene);
}

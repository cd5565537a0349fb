// Saves that put as much on a screen as the games allow.
import { readFileSync } from 'node:fs';
import { loadSalu } from '@game/catalog/cards';
import { loadChaosSaga } from '@game/catalog/rpg';
import { Session } from '@game/kernel';
import type { Page } from '@playwright/test';
import { saved } from './fixtures.ts';
import { putSave } from './saves.ts';

export const caseSave = (name: string) =>
  JSON.parse(readFileSync(new URL(`cases/${name}.json`, import.meta.url), 'utf8'));

export async function openSave(page: Page, game: string, save: unknown) {
  await putSave(page, game, save);
  await page.goto(`#/${game}`);
  await saved(page);
  await page.evaluate(() => document.fonts.ready);
}

const stacked = (...ids: string[]) =>
  ids.map((id, index) => ({ id: `cards:${id}`, stacks: 12 - index }));

/** Five enemies with Block and statuses, ten cards, every pile, twenty relics and a full belt. */
export function fullestBattle() {
  const save = caseSave('crowded-battle');
  const { table } = save.state;
  const relics = loadSalu().content.relics.all;
  table.enemies = [
    ['ink_dragon', 'storm'],
    ['courtyard_sweeper', 'dust'],
    ['courtyard_sweeper', 'sweep'],
    ['false_monk', 'knives'],
    ['avalanche_herder', 'crook'],
  ].map(([id, move], index) => ({
    id: `enemies:${id}`,
    hp: 188,
    maxHp: 240,
    block: 12 * (index % 2),
    statuses: stacked('poison', 'weak', 'vulnerable', 'strength').slice(0, 4 - (index % 3)),
    move,
    streak: 1,
    uses: {},
    picks: [],
  }));
  table.player.block = 25;
  table.player.statuses = stacked(
    'strength',
    'dexterity',
    'frail',
    'barbs',
    'stamina',
    'aroma',
    'pollen',
    'verdure',
    'renewal',
  );
  table.player.relics = relics.slice(0, 20).map(({ id }) => ({ id }));
  table.purse.potions = ['cards:spring_water', 'cards:chilli_oil', 'cards:viper_wine'];
  table.deck.hand.push(...table.deck.draw.splice(7, 5));
  table.deck.exhaust.push(...table.deck.draw.splice(0, 1));
  return save;
}

/** A hero of a late realm with six kinds of potion, and skills with long names. */
export function veteran(skillSlots: number) {
  const { content, engines } = loadChaosSaga();
  const skills = content.skills.all.filter(({ level }) => level !== undefined);
  const potions = content.items.all.filter(({ kind }) => kind === 'potion').slice(0, 6);
  const options = {
    rules: { extends: 'tuned', campaign: { skillSlots, potionsCarried: 3 * potions.length } },
    hero: {
      level: 85,
      gold: 1_234_567,
      stones: 123_456,
      skills: skills
        .map(({ id }) => id)
        .sort((a, b) => b.length - a.length)
        .slice(0, skillSlots),
      items: Object.fromEntries(potions.map(({ id }) => [id, 3])),
    },
  };
  return { engines, options };
}

/** The veteran against three, with statuses on everyone. */
export function fullestFight(skillSlots: number) {
  const { engines, options } = veteran(skillSlots);
  const enemies = ['kuafu-the-sun-chaser', 'flower-in-the-mirror', 'toadstool-physician'];
  const fights = [enemies.map((enemy) => ({ enemy, level: 85 }))];
  const [save, { state: fight }] = JSON.parse(
    JSON.stringify([
      Session.start(engines.run, 'full', options).save(),
      Session.start(engines.skirmish, 'full', { ...options, fights }).save(),
    ]),
  );
  Object.assign(save.state, { battle: fight.battle, fighters: fight.fighters });
  for (const fighter of save.state.fighters)
    fighter.statuses = ['poison', 'weak', 'ward', 'haste'].map((id) => ({
      status: `rpg:${id}`,
      stacks: 1,
      until: 3,
    }));
  return save;
}

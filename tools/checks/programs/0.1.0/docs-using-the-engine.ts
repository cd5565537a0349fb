import { battleEngine, greedyBot, loadContent, runEngine } from '@game/battle-engine';
import { recordOf, statisticsOf } from '@game/battle-engine';
import { apply, block, damage, type Pack } from '@game/battle-engine/authoring';
import { plainText, Playback, Session } from '@game/kernel';
import { simulate } from '@game/sim';

const tavern: Pack = {
  format: 1,
  id: 'tavern',
  version: '1.0.0',
  game: 'cards',
  rules: { maxHp: 30 },
  statuses: [
    { id: 'dazed', name: 'Dazed', positive: false, modifiers: [{ of: 'damageTaken', add: 2 }] },
  ],
  cards: [
    { id: 'duck', name: 'Duck', type: 'skill', cost: 1, effects: [block(4)] },
    { id: 'mug', name: 'Mug', type: 'attack', cost: 1, effects: [apply('dazed', 1), damage(5)] },
  ],
  enemies: [{ id: 'ogre', name: 'Ogre', hp: 40, moves: { club: { effects: [damage(8)] } } }],
};

const engine = battleEngine(loadContent([tavern]));
const brawl = { deck: ['mug', 'mug', 'duck', 'duck'], enemies: [{ id: 'ogre' }] };

const session = Session.start(engine, 'a seed', brawl);
const mug = session.view().hand.find((card) => card.id === 'tavern:mug')!;

const played = session.apply({ type: 'play', card: mug.uid, target: 0 });
if (played.ok) console.log(played.events.map((event) => event.type).join(' '));
// → cardPlayed statusChanged damaged cardMoved

console.log(session.undo(), session.view().enemies[0]?.hp); // → true 40

const battle = session.sample();
console.log(plainText(battle.describeCard(mug.uid, 'en', 0))); // → Apply 1 Dazed. Deal 7 damage.

const preview = battle.preview({ type: 'endTurn' });
const blow = preview.events.find((event) => event.type === 'damaged');
console.log(blow?.lost, preview.complete); // → 8 false

session.apply({ type: 'endTurn' });
const resumed = Session.load(engine, JSON.parse(JSON.stringify(session.save())));
console.log(resumed.view().turn); // → 2

const playback = new Playback(engine, resumed.replay());
console.log(playback.length, playback.divergence === undefined); // → 1 true

const next = engine.start('another seed', {
  ...resumed.sample().handBack(),
  enemies: [{ id: 'ogre' }],
});
console.log(next.view().player.hp); // → 22

const crawl: Pack = {
  format: 1,
  id: 'crawl',
  version: '1.0.0',
  game: 'cards',
  requires: { tavern: '*' },
  characters: [{ id: 'regular', name: 'Regular', deck: ['mug', 'mug', 'mug'], maxHp: 99 }],
  acts: [{ id: 'night', name: 'A Long Night', rows: 3 }],
  rooms: [
    { id: 'bar', name: 'Bar', effects: [{ type: 'fight', victory: [{ type: 'rewardCard' }] }] },
  ],
  encounters: (['weak', 'medium', 'elite', 'boss'] as const).map((pool) => ({
    id: pool,
    pool,
    enemies: ['ogre'],
  })),
};

const run = runEngine(loadContent([tavern, crawl])).start('a seed', { character: 'regular' });
while (run.view().stage === 'battle') run.apply(run.actions()[0]!);
console.log(run.view().stage, run.view().offers[0]?.kind); // → offers card

while (run.outcome() === 'ongoing') run.apply(run.actions()[0]!);
const record = recordOf(run.view(), 'a seed');
console.log(record.outcome, statisticsOf([record]).battlesWon); // → victory 3

const report = simulate({ engine, options: brawl, bot: greedyBot, runs: 200, seed: 1 });
console.log(report.wins, report.faults.count); // → 200 0

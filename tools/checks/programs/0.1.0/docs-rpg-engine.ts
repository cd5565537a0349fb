import { rpgPack } from '@game/content-rpg';
import { plainText, Seat, Session } from '@game/kernel';
import { Chronicle, loadContent, runEngine } from '@game/rpg-engine';

const content = loadContent([rpgPack]);
const engine = runEngine(content);
const session = Session.start(engine, 'a seed', { rules: 'classic' });

const area = session.view().world!.areas[0]!.id;
session.apply({ type: 'travel', to: area });
const played = session.apply({ type: 'explore' });
console.log(session.view().battle?.round); // → 1

const chronicle = new Chronicle(session.sample());
for (const event of played.ok ? played.events : []) {
  const line = chronicle.note(event);
  if (line) console.log(plainText(line('en')));
}

import { explainHit, spreadOf } from '@game/rpg-engine';

const copy = session.sample();
for (const event of copy.preview({ type: 'attack' })) {
  if (event.type !== 'hit' || event.from !== 0) continue;
  const [least, most] = spreadOf(copy, event);
  console.log(`${least}–${most} damage`);
  console.log(explainHit(copy, event, 'en').length, 'steps'); // → 7 steps
}

import { autoBattle } from '@game/rpg-engine';

const seat = new Seat(session, 1);
while (session.view().battle) session.apply(seat.ask(autoBattle));
console.log(session.metrics().victories, 'won'); // → 1 won

import { skirmishEngine } from '@game/rpg-engine';

const skirmish = skirmishEngine(content).start(1, {
  rules: 'classic',
  hero: { level: 5, items: { 'healing-potion': 3 } },
  fights: [['coral-crab'], [{ enemy: 'kelp-fiend', level: 5 }, 'sea-serpent'], [{ type: 'elite' }]],
});
console.log(skirmish.view().battle?.enemies[0]?.hp, 'HP'); // → 126 HP

import { describe } from '@game/rpg-engine';
import type { CodePack, Effect } from '@game/rpg-engine/authoring';

const duelist: CodePack = ({ field, effectKind }) => ({
  format: 1,
  id: 'duelist',
  version: '1.0.0',
  game: 'rpg',
  effectKinds: {
    riposte: effectKind({
      fields: { ratio: field.number({ min: 0 }) },
      run({ ratio }, stage) {
        if (stage.ask(['Spare', 'Strike']) === 1 && stage.target)
          stage.hit(stage.target, { ratio });
      },
      describe: (_effect, words) => words.say('you may hit back'),
    }),
  },
  passives: [
    {
      id: 'fencer',
      name: 'Fencer',
      hooks: [{ on: 'hitTaken', effects: [{ type: 'riposte', ratio: 0.5 } as unknown as Effect] }],
    },
  ],
});

const modded = runEngine(loadContent([rpgPack], [duelist])).start(1, {});
const fencer = modded.content.passives.get('duelist:fencer');
console.log(plainText(describe(modded, fencer, 'en'))); // → When hit, you may hit back.

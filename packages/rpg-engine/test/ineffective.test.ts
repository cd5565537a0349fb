import { describe, expect, it } from 'vitest';
import type { CodePack, Condition, Effect } from '../src/authoring/index.ts';
import { piece, quest } from './corrections.ts';
import {
  caster,
  contentOf,
  damage,
  enemy,
  fight,
  HEAD,
  on,
  passive,
  realm,
  skill,
  status,
} from './stage.ts';
import type { Body, Hook, Modifier } from './stage.ts';

function findings(body: Body): string[] {
  return contentOf(body).packs.flatMap(({ ineffective }) =>
    ineffective.map(({ path, message }) => `${path} ${message}`),
  );
}

const HEAL = { type: 'heal', percent: 1 } as const;
const heldByHero = (...parts: (Hook | Modifier)[]): Body => ({
  passives: [passive('p', ...parts)],
  equipment: [piece('oar', { perk: 'p' })],
});
const heldByEnemy = (...parts: (Hook | Modifier)[]): Body => ({
  passives: [passive('p', ...parts)],
  enemies: [enemy('dummy', { passives: ['p'] })],
});

describe.each<Hook['on']>([
  'battleStart',
  'roundStart',
  'roundEnd',
  'skillUsed',
  'defended',
  'hitDealt',
  'critDealt',
  'hitTaken',
  'kill',
  'falling',
  'allyFell',
  'victory',
])('a %s hook', (trigger) => {
  const hook = on(trigger, { type: 'mp', percent: 1 });
  const skills = [skill('poke', [damage(1)])];

  /** Whether it runs in a won and a lost battle, in which both sides do all that they can. */
  function runs(side: 'hero' | 'enemy'): boolean {
    const passives = side === 'enemy' ? ['p'] : [];
    return [10, 1e6].some((attack) => {
      const enemies = [
        enemy(
          'dummy',
          { passives, skills: [{ skill: 'poke', forced: true }] },
          { attack, hp: 200 },
        ),
      ];
      const play = fight({
        pack: { skills, enemies, passives: [passive('p', hook)] },
        rules: { player: { critRate: 1 }, enemy: { critRate: 1 } },
        hero: { talents: side === 'hero' ? ['p'] : [] },
        foes: ['dummy', 'dummy'],
      });
      play.cast('poke', 1);
      if (play.view.battle) play.defend().finish();
      return play.told('triggered').length > 0;
    });
  }

  it.each([
    ['hero', heldByHero],
    ['enemy', heldByEnemy],
  ] as const)('on the %s runs, or is reported by name', (side, holding) => {
    const named = findings(holding(hook)).filter((text) => text.includes(`"${trigger}"`));
    expect(named).toHaveLength(runs(side) ? 0 : 1);
  });
});

const inSkill = (...effects: Effect[]): Body => ({ skills: [skill('s', effects, { level: 1 })] });
const inQuest = (...effects: Effect[]): Body => ({ quests: [quest('q', [{ floor: 1 }], effects)] });
const inPotion = (...effects: Effect[]): Body => ({ items: [{ id: 'i', name: 'i', effects }] });
const provided = (when: Condition): Effect => ({ type: 'if', when, effects: [HEAL] });
const SUMMON = { type: 'summon', enemy: 'crab' } as const;
const KEY = { items: [{ id: 'key', name: 'key', keepsake: true }] };
const GIFT = { type: 'item', item: 'key' } as const;
const BRAND = { type: 'status', status: 'brand' } as const;
const brand = (trigger: Hook['on']): Body => ({
  statuses: [status('brand', { hooks: [on(trigger, HEAL)] })],
});

it.each<[string, Body]>([
  ['skills[0].effects[0] The "summon"', inSkill(SUMMON)],
  [
    'skills[0].effects[0].effects[0] The "fight"',
    inSkill({ type: 'chance', percent: 5, effects: [{ type: 'fight' }] }),
  ],
  ['"fight"', inPotion(damage(1), { type: 'fight' })],
  ['quests[0].rewards[0] The "damage"', inQuest(damage(1))],
  ['"attune"', inQuest({ type: 'attune', element: 'fire' })],
  ['"dispel"', inQuest({ type: 'dispel' })],
  ['"foes" stands for nobody', inQuest({ type: 'status', status: 'stun', target: 'foes' })],
  ['"target" stands for nobody', heldByHero(on('kill', damage(1)))],
  ['"status"', heldByHero(on('victory', { type: 'status', status: 'mark' }))],
  ['"skillCost"', heldByEnemy({ of: 'skillCost', multiply: 0.5 }, { of: 'dodge', add: 5 })],
  ['statuses[2].hooks[0] The "battleStart"', { ...brand('battleStart'), ...inSkill(BRAND) }],
  ['"kill"', { ...brand('kill'), ...inSkill({ ...BRAND, target: 'target' }) }],
  ['"allies"', inSkill(provided({ value: 'allies' }))],
  ['"stacks"', inSkill(provided({ value: 'stacks', status: 'mark', atLeast: 10 }))],
  ['"round"', inQuest(provided({ value: 'round' }))],
  ['"defending"', heldByEnemy({ of: 'dodge', add: 5, when: { value: 'defending' } })],
  ['"faster"', heldByHero({ of: 'speed', add: 5, when: { value: 'faster' } })],
  ['"effective"', heldByHero({ ...on('roundEnd', HEAL), when: { value: 'effective' } })],
  ['comes to nothing', inSkill({ type: 'heal', percent: { value: 'round', times: -5 } })],
  [
    '"repeating"',
    {
      ...inSkill(),
      enemies: [enemy('dummy', { skills: [{ skill: 's', when: { value: 'repeating' } }] })],
    },
  ],
  ['gives t:key', { ...KEY, quests: [quest('q', [{ collect: 'key' }], [GIFT])] }],
  [
    'gives t:key',
    { ...KEY, quests: [quest('q', [{ collect: 'key' }]), quest('r', [{ floor: 1 }], [GIFT], 'q')] },
  ],
  ['gives t:key', { ...KEY, realms: [realm('land', { pill: 'key' })] }],
  [
    'awakens t:p',
    { passives: [passive('p')], realms: [realm('ocean', { trials: [{ awaken: 'p' }] })] },
  ],
  ['element t:fire', { quests: [quest('q', [{ element: 'fire' }])] }],
  ['the last level is 100', { quests: [{ ...quest('q', [{ floor: 1 }]), level: 101 }] }],
])('content that can never act is reported: %s', (words, body) => {
  expect(findings(body)).toEqual([expect.stringContaining(words)]);
});

it.each<[string, Body]>([
  ["an enemy's summons", { skills: [skill('s', [SUMMON])], enemies: [caster('dummy', 's')] }],
  ['a skill that both sides have', { ...inSkill(SUMMON), enemies: [caster('dummy', 's')] }],
  [
    'a passive that nothing holds',
    { passives: [passive('p', on('kill', HEAL), on('allyFell', HEAL))] },
  ],
  [
    'a twist for everyone, with a hook for the hero',
    {
      passives: [passive('p', on('kill', HEAL))],
      realms: [realm('ocean', { twists: [{ passive: 'p', heldBy: 'everyone' }] })],
    },
  ],
  ['a status that a potion gives before battle', { ...brand('battleStart'), ...inPotion(BRAND) }],
  ['a harmful status from a quest', inQuest({ type: 'status', status: 'stun' })],
  ['a potion that starts a fight', inPotion({ type: 'fight' })],
  ['a blow at the others after a kill', heldByHero(on('kill', { ...damage(1), target: 'foes' }))],
])('%s is not reported', (_name, body) => {
  expect(findings(body)).toEqual([]);
});

it("a status that a code pack's effect names may reach anyone", () => {
  const pack: CodePack = ({ field, effectKind }) => ({
    ...HEAD,
    id: 'code',
    requires: { t: '*' },
    effectKinds: {
      spread: effectKind({
        fields: { status: field.ref('statuses') },
        run: () => undefined,
        describe: () => [],
      }),
    },
    ...brand('allyFell'),
    ...inSkill(BRAND, { type: 'spread', status: 'brand' } as unknown as Effect),
  });
  expect(contentOf({}, [pack]).packs.flatMap(({ ineffective }) => ineffective)).toEqual([]);
});

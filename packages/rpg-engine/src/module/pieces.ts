import { createBalance } from '@game/balance';
import type { Piece } from '@game/kernel';
import { readInput, roundDown } from '@game/kernel/engine';
import { rulesField } from '../content/basic/rules.ts';
import type { Content } from '../content/definitions.ts';
import { allEffects, definitionsIn } from '../content/walk.ts';

/** The skills that the hero can learn, the potions and the equipment. Prices are those where each is first sold. */
export function piecesOf(content: Content): Piece[] {
  const balance = createBalance(readInput(rulesField(content, content.rules), 'tuned'));
  const quality = balance.rules.loot.qualities[0]?.id as string;
  const realms = new Set(Array.from(balance.realms, ({ id }) => id));
  const taught = new Set(
    allEffects(content).flatMap(([, effect]) =>
      effect.type === 'learn' ? definitionsIn(effect) : [],
    ),
  );
  const skills = content.skills.all
    .filter((skill) => skill.level !== undefined || taught.has(skill))
    .map(({ id }): Piece => ({ id, kind: 'skills' }));
  const potions = content.items.all
    .filter(({ kind }) => kind === 'potion')
    .map(({ id, level, price, realm }): Piece => {
      if (level === undefined || level > balance.maxLevel) return { id, kind: 'items' };
      const usual = balance.potionPrice(realm?.key ?? balance.realmOf(level).id);
      return { id, kind: 'items', price: roundDown(usual * price) };
    });
  const equipment = content.equipment.all.map(({ id, unique, realm: { key: realm } }): Piece => {
    const piece = { id, kind: 'equipment', rarity: unique ? 'unique' : 'ordinary' };
    return unique || !realms.has(realm)
      ? piece
      : { ...piece, price: balance.equipmentPrice({ realm, quality, plus: 0 }) };
  });
  return [...skills, ...potions, ...equipment];
}

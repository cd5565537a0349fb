/** One hit, before a crit and the target's armor. */
export function weaponDamage(base: number, flatBonus: number, damagePercent: number): number {
  return Math.max(1, Math.max(0, base + flatBonus) * Math.max(0, 1 + damagePercent / 100));
}

/** Seconds between firings. */
export function realCooldown(base: number, attackSpeed: number): number {
  return base / (1 + Math.max(-90, attackSpeed) / 100);
}

/** Armor never stops all of a hit, and the lack of it never quite doubles one. */
export function damageAfterArmor(raw: number, armor: number): number {
  return armor >= 0 ? (raw * 100) / (100 + armor) : raw * (2 - 100 / (100 - armor));
}

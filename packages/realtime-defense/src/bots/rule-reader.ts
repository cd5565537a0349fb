// What hooks and unusual modifiers are worth, read from their definitions. Each figure is a share of a
// build's strength, in proportion to what the rule does, so a rule that does little counts for little.
import { amountOf, NONE, type Amount, type Modifier, type Script } from '@game/kernel/engine';
import { PLAYER } from '../content/terms.ts';
import { valueKinds } from '../effects/values.ts';
import type { RunState } from '../run/state.ts';
import { USUAL_COOLDOWN, type UsualWave } from './usual-wave.ts';

type Params = Script['steps'][number]['params'];

/** What a point of a stat adds to a usual build, by the bot's own rating. */
const POINT_WORTH: Readonly<Partial<Record<string, number>>> = {
  maxHp: 0.0015,
  hpRegen: 0.01,
  lifeSteal: 0.015,
  armor: 0.01,
  damagePercent: 0.006,
  attackSpeed: 0.006,
  critChance: 0.005,
  critDamage: 0.1,
  range: 0.0003,
  meleeDmg: 0.012,
  rangedDmg: 0.012,
  elementalDmg: 0.012,
  engineering: 0.012,
  damage: 0.04,
  hitDamage: 0.02,
  cooldown: -0.8,
  pellets: 0.4,
  knockback: 0.005,
  splash: 0.005,
};
/** The same for doubling it. */
const FACTOR_WORTH: typeof POINT_WORTH = { damage: 0.8, hitDamage: 0.8, cooldown: -0.8 };
/** Of an HP that is lost or regained in each wave. */
const HP_WORTH = 0.001;
/** Of holding every enemy still. */
const CONTROL_WORTH = 0.4;
/** How long an enemy lives, and how far it walks in that time. */
const LIFETIME = 5;
const WALK = 400;
export const CONDITION_HOLDS = 0.5;
/** A modifier that cannot be read counts as so many uses. */
const MODIFIER_USES = 5;

/** How often an effect runs. */
interface Uses {
  readonly aWave: number;
  /** The mean number of them in force, if each lasts to the end of its wave, and if it lasts for good. */
  readonly inWave: number;
  readonly inRun: number;
}

const scaled = ({ aWave, inWave, inRun }: Uses, by: number): Uses => ({
  aWave: aWave * by,
  inWave: inWave * by,
  inRun: inRun * by,
});

/** Reads the rules of one item or weapon. */
export class RuleReader {
  worth = 0;
  unreadUses = 0;
  /** Of the event that is being answered. */
  amount = 0;

  constructor(
    private readonly state: RunState,
    private readonly wave: UsualWave,
    private readonly incomeWorth: number,
  ) {}

  /** NaN if only play can tell. */
  sizeOf(figure: unknown): number {
    if (typeof figure === 'number') return figure;
    const amount = figure as Amount<unknown> | undefined;
    if (typeof amount?.plus !== 'number') return NaN;
    if (!amount.value) return amount.plus;
    if (!Object.hasOwn(valueKinds, amount.value.params.value as string)) return NaN;
    const site = { source: undefined, self: PLAYER, other: NONE, subject: NONE };
    return amountOf(amount, this.state.contextAt({ ...site, amount: this.amount }));
  }

  shareOf(percent: unknown): number {
    const size = this.sizeOf(percent);
    return Number.isNaN(size) ? CONDITION_HOLDS : Math.max(0, Math.min(1, size / 100));
  }

  readScript(script: unknown, uses: Uses): void {
    for (const { kind, params } of (script as Script | undefined)?.steps ?? []) {
      if (!kind) continue;
      const share = this.branchShare(params);
      if (share !== undefined) {
        this.readScript(params.effects, scaled(uses, share));
        this.readScript(params.otherwise, scaled(uses, 1 - share));
        continue;
      }
      const worth = this.effectWorth(params, uses);
      if (Number.isNaN(worth)) this.unreadUses += uses.aWave;
      else this.worth += worth;
    }
  }

  readModifier({ of, operation, amount, when, options }: Modifier<never>, reach: number): void {
    const share = reach * (when.length > 0 ? CONDITION_HOLDS : 1);
    const isFactor = operation === 'multiply';
    const change = isFactor
      ? this.sizeOf(amount) - 1
      : operation === 'add'
        ? this.sizeOf(amount)
        : NaN;
    const weight = (isFactor ? FACTOR_WORTH[of.id] : this.pointWorth(of.id)) ?? NaN;
    // Whom `for` names may be friend or foe.
    if (!options?.for && !Number.isNaN(weight * change)) this.worth += share * weight * change;
    else {
      const size = Number.isNaN(change) ? 1 : Math.abs(change) * (isFactor ? 5 : 0.5);
      this.unreadUses += MODIFIER_USES * Math.min(1, size);
    }
  }

  /** How often an effect runs those within it. Nothing if it holds none. */
  private branchShare(params: Params): number | undefined {
    switch (params.type) {
      case 'if':
      case 'once':
        return CONDITION_HOLDS;
      case 'chance':
        return this.shareOf(params.percent);
      case 'every':
        return 1 / Number(params.n);
      case 'repeat':
        return Number.isNaN(this.sizeOf(params.times)) ? 1 : this.sizeOf(params.times);
      default:
        return undefined;
    }
  }

  private pointWorth(stat: string): number {
    if (stat === 'harvesting') return this.incomeWorth;
    return stat === 'luck' ? this.incomeWorth / 6 : (POINT_WORTH[stat] ?? NaN);
  }

  private victims(target: unknown): number {
    const { enemies, seconds } = this.wave;
    const present = Math.max(1, (enemies * LIFETIME) / seconds);
    if (target === 'target' || target === 'front') return 1;
    if (target === 'nearby' || target === 'lane') return present / this.state.bay.rows;
    return target === 'all' ? present : NaN;
  }

  private effectWorth(params: Params, { aWave, inWave, inRun }: Uses): number {
    const { enemies, enemyHp, seconds, pieces } = this.wave;
    const size = (name: string): number => this.sizeOf(params[name]);
    const timesEachIsHit = (aWave * this.victims(params.target)) / enemies;
    const heldFor = (time: number): number => Math.min(1, (timesEachIsHit * time) / LIFETIME);
    switch (params.type) {
      case 'heal':
        return params.target ? NaN : HP_WORTH * aWave * size('amount');
      case 'loseHp':
        return params.target ? NaN : -HP_WORTH * aWave * size('amount');
      case 'gold':
        return this.incomeWorth * aWave * size('amount');
      case 'xp':
        return (this.incomeWorth * aWave * size('amount')) / 2;
      case 'stat': {
        const held = params.until === 'runEnd' ? inRun : inWave;
        return this.pointWorth(params.stat as string) * held * size('amount');
      }
      case 'damage':
        return timesEachIsHit * Math.min(1, size('amount') / enemyHp);
      case 'burn':
        return heldFor(size('seconds')) * Math.min(1, (size('amount') * LIFETIME) / enemyHp);
      case 'slow':
        return (CONTROL_WORTH * heldFor(size('seconds')) * size('percent')) / 100;
      case 'stun':
        return CONTROL_WORTH * heldFor(size('seconds'));
      case 'push':
        return CONTROL_WORTH * heldFor((size('pixels') / WALK) * LIFETIME);
      case 'recharge':
        return (
          (aWave * USUAL_COOLDOWN * size('percent')) / 100 / seconds / (params.target ? pieces : 1)
        );
      default:
        return NaN;
    }
  }
}

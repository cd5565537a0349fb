import type { Balance } from '@game/balance';
import { deepFreeze, memo } from '@game/kernel/engine';
import { skyOf, type SkyState } from './calendar.ts';
import type { Content, Term } from './definitions.ts';

/** What the sky does to an element, and the reasons. */
interface Environment {
  readonly factor: number;
  readonly influences: readonly {
    readonly source: { readonly section: string; readonly id: string };
    readonly percent: number;
  }[];
}

/** The rule set's factors that every hit looks up, by the index of the attacking element. */
export class HitTables {
  private readonly elements: readonly Term[];
  private readonly elementFactors: readonly (readonly number[])[];
  private readonly defenseConstants: number[] = [];
  private readonly environments = memo((_weather: string): Environment[][] => []);
  private readonly timesInYear: number;

  constructor(
    private readonly content: Content,
    private readonly balance: Balance,
  ) {
    const { elements, timesOfDay, seasons } = content;
    this.elements = [...elements.all];
    this.elementFactors = this.elements.map((attacking) =>
      this.elements.map(({ key }) => balance.elementMultiplier(attacking.key, key)),
    );
    this.timesInYear =
      timesOfDay.all.length * balance.rules.campaign.daysPerSeason * seasons.all.length;
  }

  indexOf(element: Term): number {
    const { elements } = this;
    let index = elements.length - 1;
    while (index >= 0 && elements[index] !== element) index--;
    return index;
  }

  elementFactor(attacking: number, defending: Term): number {
    return this.elementFactors[attacking]?.[this.indexOf(defending)] ?? 1;
  }

  environment(attacking: number, when: SkyState): Environment {
    const byElement = (this.environments(when.weather)[when.time % this.timesInYear] ??= []);
    return (byElement[attacking] ??= this.environmentOf(this.elements[attacking] as Term, when));
  }

  defenseConstant(level: number): number {
    return (this.defenseConstants[level] ??= this.balance.damageFactors({
      attacker: { attack: 0 },
      defender: { defense: 0, level },
    }).defenseConstant);
  }

  private environmentOf(element: Term, progress: SkyState): Environment {
    const { content, balance } = this;
    const sky = skyOf({ content, balance, progress });
    const keys = { weather: sky.weather.key, timeOfDay: sky.timeOfDay.key, season: sky.season.key };
    const influences = (['weather', 'timeOfDay', 'season'] as const).flatMap((part) => {
      const { section, id, key } = sky[part];
      const percent = balance.rules.environment[part][key]?.[element.key];
      return percent ? [{ source: { section, id }, percent }] : [];
    });
    return {
      factor: balance.environmentMultiplier(element.key, keys),
      influences: deepFreeze(influences),
    };
  }
}

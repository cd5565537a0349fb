// Playing a kit out, and keeping the smallest that loop.
import type { Combo, Definition } from '@game/kernel';
import { comboOf, LoopSearch, type ComboSearch } from '@game/kernel/engine';
import type { CardDefinition, Content } from '../content/definitions.ts';
import { loadScenarios } from '../scenario/run.ts';
import { energyFor, trialOf, type Kit, type Supply, type TrialRules } from './trial.ts';

/** The plainest first. */
const SUPPLIES: readonly Supply[] = [false, true].flatMap((rich) =>
  [1, 2].flatMap((setupCopies) => [1, 2].map((copies) => ({ copies, setupCopies, rich }))),
);
/** What setting a battle up costs, in actions. */
const STARTING_COST = 8;
/** Of combos that differ only in other packs' pieces. */
const MOST_PARTNERS = 5;

export const baseId = (id: string): string => id.replace(/\+$/, '');
const partsOf = ({ setup, cards }: Kit): Definition[] => [...setup, ...cards];
const holdsAll = (all: readonly string[], some: readonly string[]): boolean =>
  some.every((id) => all.includes(id));

function suitsOneCharacter(parts: readonly Partial<CardDefinition>[]): boolean {
  return new Set(parts.flatMap(({ character }) => character ?? [])).size <= 1;
}

/** The kit with one thing left out, in each way. */
function smallerKits(kit: Kit): Kit[] {
  const { setup, cards } = kit;
  return [
    ...setup.map((_, at) => ({ ...kit, setup: setup.toSpliced(at, 1) })),
    ...cards.map((_, at) => ({ ...kit, cards: cards.toSpliced(at, 1) })),
    ...(kit.waits ? [{ ...kit, waits: false }] : []),
    ...(kit.situation ? [{ ...kit, situation: undefined }] : []),
  ].filter((each) => each.cards.length > 0);
}

export class Findings {
  /** The kits that loop, the pack's or not. An upgrade goes by its card's ID. */
  private readonly known: string[][] = [];
  /** By the pack's own pieces in them, how many combos have other packs' too. */
  private readonly partners = new Map<string, number>();
  private readonly crowded: string[][] = [];
  private earlier: Content | undefined;

  constructor(
    private readonly content: Content,
    private readonly search: ComboSearch,
    private readonly rules: TrialRules,
  ) {}

  /** Plays it out, unless it holds a kit that is known to loop. */
  consider(kit: Kit): void {
    const parts = partsOf(kit);
    const ids = parts.map(({ id }) => baseId(id));
    const isMixed = parts.some((each) => !this.search.isOwn(each));
    const isCovered = (some: readonly string[]): boolean => holdsAll(ids, some);
    if (new Set(kit.cards.map(({ id }) => baseId(id))).size < kit.cards.length) return;
    if (!suitsOneCharacter(parts as Partial<CardDefinition>[])) return;
    if (this.known.some(isCovered) || (isMixed && this.crowded.some(isCovered))) return;
    if (!this.loops(kit)) return;
    // The energy stays as pieces go, or one would seem needed for the energy that came with it.
    const energy = energyFor(kit, SUPPLIES.at(-1) as Supply);
    this.keep(this.smallest({ ...kit, energy }));
  }

  /** Whether one of these is in a loop already, so that more of them would add nothing. */
  isSettled(pieces: readonly Definition[]): boolean {
    return pieces.some(({ id }) => this.known.some((kit) => kit.includes(baseId(id))));
  }

  private play(kit: Kit, supply: Supply): Combo | undefined {
    const { effort } = this.search;
    const stacks = kit.setup.some(({ section }) => section !== 'relics');
    if ((supply.setupCopies > 1 && !stacks) || !effort.spend(STARTING_COST)) return undefined;
    const trial = effort.unlessFault(() => trialOf(this.content, kit, supply, this.rules));
    const loop = trial && new LoopSearch(trial, effort).find();
    return loop && comboOf('turn', trial, loop);
  }

  private loops(kit: Kit): boolean {
    return SUPPLIES.some((supply) => supply.rich && this.play(kit, supply));
  }

  private smallest(kit: Kit): Kit {
    const smaller = smallerKits(kit).find((each) => this.loops(each));
    return smaller ? this.smallest(smaller) : kit;
  }

  private keep(kit: Kit): void {
    const { search } = this;
    const parts = partsOf(kit);
    this.known.push(parts.map(({ id }) => baseId(id)));
    let combo: Combo | undefined;
    for (const energy of [0, kit.energy])
      for (const supply of SUPPLIES) combo ??= this.play({ ...kit, energy }, supply);
    if (!combo || !this.needsPack(parts, combo)) return;
    const pieces = combo.pieces.map(baseId);
    // A card and the one that it makes each lead to the same loop.
    if (search.combos.some((other) => holdsAll(other.pieces.map(baseId), pieces))) return;
    const distinct = combo.pieces.filter((id, at) => pieces.indexOf(baseId(id)) === at);
    const own = parts.filter((each) => search.isOwn(each)).map(({ id }) => baseId(id));
    const ambient = own.length > 0 ? [] : search.ambient.map(({ id }) => id);
    search.combos.push({ ...combo, pieces: [...ambient, ...distinct] });
    if (own.length === parts.length) return;
    const count = (this.partners.get(own.join()) ?? 0) + 1;
    this.partners.set(own.join(), count);
    if (count === MOST_PARTNERS) this.crowded.push(own);
  }

  /** A loop of other packs' pieces is this pack's if its patches or rules are what let it go on. */
  private needsPack(parts: readonly Definition[], { pieces, scenario }: Combo): boolean {
    const { content, search } = this;
    if (pieces.some((id) => id.startsWith(`${search.pack}:`))) return true;
    if (!search.changesRules && !parts.some((each) => search.isOwn(each))) return false;
    if (content.topPack?.id !== search.pack) return true;
    this.earlier ??= content.withoutTopPack();
    const [before] = loadScenarios(this.earlier, { ...(scenario as object), expect: {} });
    return before?.run().error !== undefined;
  }
}

// The search for plays that repeat within one turn, from the smallest sets of cards to the largest.
import { subsets, type ComboSearch } from '@game/kernel/engine';
import type { CardDefinition, Content } from '../content/definitions.ts';
import { appears } from '../module/reachability.ts';
import { makesHelp, setsOf, type Candidate } from './candidates.ts';
import { Findings } from './findings.ts';
import { changesRules, preparationsOf, prepared } from './preparations.ts';
import { profiler, type Profile } from './profile.ts';
import type { Preparation } from './trial.ts';

const NOTHING: Preparation = { setup: [] };

interface Context {
  readonly preparation: Preparation;
  readonly candidates: readonly Candidate[];
}

/** Whether players find it, or the card that it upgrades, without another card making it. */
function isFound(card: CardDefinition): boolean {
  return card.rarity === 'starter' || appears({ ...card, isUpgrade: false } as CardDefinition);
}

class TurnSearch {
  private readonly profiles = new Map<CardDefinition, Profile>();
  private readonly findings: Findings;

  constructor(
    private readonly content: Content,
    private readonly search: ComboSearch,
  ) {
    this.findings = new Findings(content, search, {
      // A random card could be any, and a loop that takes such luck is none.
      mayPlay: (card) => !search.isStock(card) || !isFound(card),
      isPlainDraw: (id = '') => {
        const profile = this.profileOf(id);
        return profile?.acts === false && profile.net.every((change) => change === 0);
      },
    });
  }

  run(): void {
    const { content, search } = this;
    const plain = this.measureAll();
    this.playOut(plain, [1, 2]);
    const contexts: Context[] = [];
    for (const preparation of preparationsOf(content, search, this.profiles)) {
      const context = this.measureAfter(preparation, contexts);
      if (!context) continue;
      contexts.push(context);
      this.playOut(context, [1]);
    }
    this.playOut(plain, [3]);
    for (const context of contexts) this.playOut(context, [2]);
    this.playOut(plain, [4]);
    const pieces = contexts.flatMap(({ preparation }) =>
      preparation.waits ? [] : preparation.setup,
    );
    for (const setup of subsets(
      pieces.filter((each) => !search.isStock(each)),
      2,
    )) {
      if (search.effort.isCutShort) return;
      if (!setup.some((each) => search.isOwn(each)) || this.findings.isSettled(setup)) continue;
      const context = this.measureAfter({ setup }, contexts);
      if (context) this.playOut(context, [1]);
    }
  }

  private playOut({ preparation, candidates }: Context, sizes: readonly number[]): void {
    const { effort } = this.search;
    for (const size of sizes)
      for (const cards of setsOf(candidates, size, effort, preparation !== NOTHING)) {
        if (!effort.spend(0.1)) return;
        this.findings.consider({ ...preparation, cards });
      }
  }

  private measurer(preparation: Preparation): ((card: CardDefinition) => Profile) | undefined {
    const { effort } = this.search;
    const state = effort.unlessFault(() => prepared(this.content, preparation));
    return state?.outcome === 'ongoing' ? profiler(state, effort) : undefined;
  }

  /** Cards that players find come before those that are made, and each before its upgrade. */
  private measureAll(): Context {
    const { content, search, profiles } = this;
    const rank = (card: CardDefinition): number =>
      4 * Number(!search.isOwn(card)) + 2 * Number(!isFound(card)) + Number(card.isUpgrade);
    const measure = this.measurer(NOTHING);
    for (const card of content.cards.all.toSorted((a, b) => rank(a) - rank(b))) {
      if (!measure || search.effort.isCutShort) break;
      const profile = measure(card);
      if (search.isStock(card) && changesRules(card, profile)) continue;
      const isOwn = search.isOwn(card);
      profiles.set(card, profile);
      // At once, so that the plainest loops are found even in a pack too large to measure.
      if (isOwn && isFound(card) && profile.fetches)
        this.findings.consider({ ...NOTHING, cards: [card] });
    }
    const candidates = [...profiles].map(([card, profile]) =>
      this.candidate(card, profile, search.isOwn(card) || search.changesRules),
    );
    return { preparation: NOTHING, candidates };
  }

  private profileOf(id: string): Profile | undefined {
    return this.profiles.get(this.content.cards.find(id) as CardDefinition);
  }

  private candidate(card: CardDefinition, profile: Profile, isNew: boolean): Candidate {
    const isOwn = this.search.isOwn(card);
    return {
      ...profile,
      card,
      isOwn,
      isNew,
      makesHelp: makesHelp(profile, (id) => this.profileOf(id)),
    };
  }

  /** Nothing, if no card goes otherwise than without it, or than after a part of it. */
  private measureAfter(preparation: Preparation, earlier: readonly Context[]): Context | undefined {
    const { search, profiles } = this;
    const { setup } = preparation;
    const measure = search.effort.isCutShort ? undefined : this.measurer(preparation);
    if (!measure) return undefined;
    const isOwnSetup = setup.some((each) => search.isOwn(each));
    const parts = earlier.filter(({ preparation: part }) =>
      part.setup.length > 0
        ? part.setup.some((each) => setup.includes(each))
        : part.waits && preparation.waits,
    );
    // A card that makes others cheaper has none to act on yet, so its discount is added.
    const discounts = setup.map((each) => profiles.get(each as CardDefinition)?.discount ?? 0);
    const discount = preparation.waits ? 0 : 2 * Math.max(0, ...discounts);
    const candidates = [...profiles].map(([card, plain], at): Candidate => {
      const isOwn = search.isOwn(card);
      // Two pieces together are tried on the pack's cards, and on those that either changes alone.
      const isTouched = setup.length < 2 || parts.some((part) => part.candidates[at]?.isNew);
      const isMeasured = isOwn || (isOwnSetup && isTouched);
      const profile = isMeasured ? measure(card) : plain;
      const [energy = 0, ...others] = profile.net;
      const saved = Math.min(discount, card.cost);
      const signature = profile.signature + (saved > 0 ? saved : '');
      const before = [plain, ...parts.map((part) => part.candidates[at])];
      const isNew = isMeasured && before.every((each) => each?.signature !== signature);
      return this.candidate(
        card,
        { ...profile, net: [energy + saved, ...others], signature },
        isNew,
      );
    });
    return candidates.some(({ isNew }) => isNew) ? { preparation, candidates } : undefined;
  }
}

export function searchTurns(content: Content, search: ComboSearch): void {
  const { cards, relics, statuses, potions } = content;
  const hasPieces = [cards, relics, statuses, potions].some(({ all }) =>
    all.some((each) => search.isOwn(each)),
  );
  if (hasPieces || search.changesRules) new TurnSearch(content, search).run();
}

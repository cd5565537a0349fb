import { bareName, type Language } from '@game/kernel';
import { translator, type Translate } from '@game/kernel/engine';
import type { RankedPiece, Ranking } from '@game/sim';
import { m } from '../messages/index.ts';
import { batchHead } from './batches.ts';
import { formatFigure, percent, type Unit } from './format.ts';
import { headsOf, type Figure, type Section, type Summary } from './summary.ts';

const ZERO = { min: 0, max: 0 };
/** Fewer pieces of a rarity say too little of what is usual for it. */
const FEWEST_PEERS = 3;

function median(values: readonly number[]): number | undefined {
  const sorted = [...values].sort((a, b) => a - b);
  const [below, above] = [sorted[(sorted.length - 1) >> 1], sorted[sorted.length >> 1]];
  return below === undefined || above === undefined ? undefined : (below + above) / 2;
}

/** Whether its whole interval lies above or below the median of its rarity. */
function standingOf(
  { rarity, ci95 }: RankedPiece,
  all: readonly RankedPiece[],
): 'strong' | 'weak' | undefined {
  const peers = all.flatMap((each) => (each.rarity === rarity ? (each.effect ?? []) : []));
  const usual = peers.length >= FEWEST_PEERS ? median(peers) : undefined;
  if (!ci95 || usual === undefined) return undefined;
  return ci95[0] > usual ? 'strong' : ci95[1] < usual ? 'weak' : undefined;
}

/** Bare names, but for those that two packs share. */
function namer(items: readonly RankedPiece[]): (id: string) => string {
  const names = items.map(({ id }) => bareName(id));
  return (id) =>
    names.indexOf(bareName(id)) === names.lastIndexOf(bareName(id)) ? bareName(id) : id;
}

function pairsSection(t: Translate, { items, pairs, pairsTested }: Ranking, unit?: Unit): Section {
  const nameOf = namer(items);
  const count = pairs.filter(({ clear }) => clear).length;
  return {
    title: t(m.ranking.pairs),
    headlines: [t(m.ranking.pairsFound, { count, tested: pairsTested })],
    heads: headsOf(t, [m.common.verdict], [m.ranking.pair, m.ranking.extra]),
    figures: pairs.map(({ ids, effect, ci95, clear }) => ({
      name: ids.map(nameOf).join(' + '),
      estimate: effect,
      interval: ci95,
      unit,
      band: ZERO,
      cells: [t(clear ? m.ranking.clear : m.ranking.maybeChance)],
      tone: clear ? 'bad' : undefined,
    })),
    plot: 'shared',
    footnotes: pairs.length > 0 ? [t(m.ranking.pairsNote)] : [],
  };
}

export function summarizeRanking(ranking: Ranking, language: Language): Summary {
  const t = translator(language);
  const { items, metric, perRun, winRate, digest, partial } = ranking;
  const unit = metric === undefined ? 'points' : undefined;
  const nameOf = namer(items);
  const [hasRarity, hasPrice] = (['rarity', 'price'] as const).map((key) =>
    items.some((item) => item[key] !== undefined),
  );
  const figures = items.map((item): Figure => {
    const { id, effect, ci95, rarity = '', price = '' } = item;
    const standing = standingOf(item, items);
    return {
      name: nameOf(id),
      estimate: effect,
      interval: ci95,
      unit,
      band: ZERO,
      cells: [
        ...(hasRarity ? [rarity] : []),
        ...(hasPrice ? [`${price}`] : []),
        standing ? t(m.ranking[standing]) : '',
      ],
      tone: standing && (standing === 'strong' ? 'bad' : 'unsure'),
    };
  });
  const reach = median(items.flatMap(({ ci95 }) => (ci95 ? (ci95[1] - ci95[0]) / 2 : []))) ?? null;
  const cells = [
    ...(hasRarity ? [m.ranking.rarity] : []),
    ...(hasPrice ? [m.ranking.price] : []),
    m.ranking.standing,
  ];
  const slots = {
    count: items.length,
    reach: formatFigure(reach, unit).replace('+', ''),
    metric: metric ?? '',
  };
  return {
    ...batchHead(t, [ranking], partial),
    headlines: [t(metric === undefined ? m.ranking.byWins : m.ranking.byMetric, slots)],
    heads: headsOf(t, cells, [m.ranking.piece, m.ranking.effect]),
    figures,
    plot: 'shared',
    footnotes: [
      t(m.ranking.note, { perRun: `${+perRun.toFixed(1)}`, rate: percent(winRate) }),
      ...(metric === undefined && Math.min(winRate, 1 - winRate) < 0.05
        ? [t(m.ranking.decided)]
        : []),
      t(m.batches.digest, { digest }),
    ],
    sections: [pairsSection(t, ranking, unit)],
  };
}

import type { ReactElement } from 'react';
import { m } from '../messages/index.ts';
import { useT } from '../settings/language.ts';
import { Poster } from '../app/Poster.tsx';
import { titleOf } from '../host/host.ts';
import { styleOf } from '../host/theme.ts';
import { Picture } from '../components/Picture.tsx';
import { EarlierVersions, type VersionActions } from './EarlierVersions.tsx';
import { PackCard, type PackActions } from './PackCard.tsx';
import { Problems } from './Problems.tsx';
import type { Listing } from './inventory.ts';

/** One game's packs, under its poster. */
export function GamePacks({
  listing: { entry, listed, earlier, problems },
  onRestore,
  onDelete,
  ...actions
}: PackActions & VersionActions & { listing: Listing }): ReactElement {
  const t = useT();
  const title = t(titleOf(entry));
  return (
    <section
      aria-label={title}
      className="flex flex-col overflow-hidden rounded-2xl bg-night ring-1 ring-edge"
      style={styleOf(entry.theme)}
    >
      <div className="relative isolate h-32 overflow-hidden md:h-[46dvh]">
        <div className="@container-[size] absolute inset-x-0 top-0 h-[150%] md:h-[130%]">
          <Poster entry={entry} />
        </div>
        <div className="absolute inset-x-0 bottom-0 flex items-end justify-between gap-2 bg-linear-to-t from-night via-night/85 to-transparent px-3 pt-8 pb-1">
          <h2 className="outlined font-display text-xl leading-tight font-bold text-accent lg:text-2xl">
            {title}
          </h2>
          <a href={`#/${entry.id}`} className="button button-primary shrink-0">
            {t(m.common.play)}
          </a>
        </div>
      </div>
      <div className="flex flex-1 flex-col gap-2 p-3">
        {problems.length > 0 && <Problems problems={problems} />}
        {listed.length > 0 ? (
          <ul className="space-y-2">
            {listed.map((pack) => (
              <PackCard key={`${pack.id} ${!pack.installed}`} pack={pack} {...actions} />
            ))}
          </ul>
        ) : (
          <p className="grid flex-1 place-content-center justify-items-center gap-2 rounded-xl border border-dashed border-edge p-3 text-center text-sm text-muted">
            <Picture art="cardboard-box" className="text-6xl opacity-50 max-md:hidden" />
            {t(m.gamePacks.onlyStockContent)}
          </p>
        )}
        {earlier.length > 0 && (
          <EarlierVersions versions={earlier} onRestore={onRestore} onDelete={onDelete} />
        )}
      </div>
    </section>
  );
}

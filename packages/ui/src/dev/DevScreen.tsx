import type { Document } from '@game/kernel';
import { useEffect, useMemo, useState, type ReactElement } from 'react';
import { m } from '../messages/index.ts';
import { useT } from '../settings/language.ts';
import { Loading } from '../app/Loading.tsx';
import { randomSeed } from '../game/seeds.ts';
import { TrialScreen } from '../app/screens.tsx';
import { useHost } from '../host/host.ts';
import { adopt } from '../packs/adopt.ts';
import { openPack, type PackSource } from '../storage/pack-source.ts';
import { Notice } from '../components/Notice.tsx';
import { DevProblem } from './DevProblem.tsx';
import { FightFollower, type Progress } from './fight-follower.ts';

interface Version<Pack> {
  readonly game: string;
  readonly name: string;
  readonly packs: readonly Pack[];
  readonly options: unknown;
  readonly stamp: string;
}

interface Feed {
  /** The last version that loaded. */
  readonly good?: Version<Document>;
  readonly problem?: string;
  readonly lost?: boolean;
}

/** What `game pack dev` says of the pack, each time it is saved. */
function useFeed(): Feed {
  const [feed, setFeed] = useState<Feed>({});
  useEffect(() => {
    const events = new EventSource('./dev/events');
    let good: Feed['good'];
    let queue = Promise.resolve();
    async function receive(news: { good?: Version<PackSource>; problem?: string }): Promise<void> {
      if (news.good && news.good.stamp !== good?.stamp) {
        const { packs, stamp } = news.good;
        // A browser imports each address once.
        const fresh = packs.map((pack) =>
          pack.module
            ? { ...pack, module: new URL(`${pack.module}?${stamp}`, document.baseURI).href }
            : pack,
        );
        good = { ...news.good, packs: await Promise.all(fresh.map(adopt).map(openPack)) };
      }
      setFeed({ good, problem: news.problem });
    }
    events.onmessage = ({ data }: MessageEvent<string>) => {
      queue = queue
        .then(() => receive(JSON.parse(data)))
        .catch((error: unknown) => setFeed({ good, problem: String(error) }));
    };
    events.onerror = () => setFeed((before) => ({ ...before, lost: true }));
    return () => events.close();
  }, []);
  return feed;
}

function PackTrial({ good }: { good: Version<Document> }): ReactElement {
  const t = useT();
  const [seed] = useState(randomSeed);
  const [progress, setProgress] = useState<Progress>();
  const [follower] = useState(() => new FightFollower(setProgress));
  const { game, name, packs, options, stamp } = good;
  const entry = useHost().games.find(({ id }) => id === game);
  const show = useMemo(() => ({ mode: 'run', seed, options }), [seed, options]);
  const note = progress
    ? t(m.devScreen.reloaded, { name, ...progress })
    : t(m.devScreen.watching, { name });
  if (!entry) throw new Error(`This site has no game "${game}".`);
  return (
    <TrialScreen
      key={stamp}
      {...{ entry, packs, show, follower, note }}
      onClose={() => (location.hash = '#/')}
    />
  );
}

/** The game with a pack that is being written. A mistake is shown over the last version that loaded. */
export function DevScreen(): ReactElement {
  const t = useT();
  const { good, problem, lost } = useFeed();
  const noServer = t(m.devScreen.noPack);
  const trouble = lost ? noServer : problem;
  if (!good)
    return trouble ? <Notice title={t(m.devScreen.unplayable)} detail={trouble} /> : <Loading />;
  return (
    <>
      {/* New cards or weapons are in hand only from the start of a run. */}
      <PackTrial key={JSON.stringify([good.game, good.options])} good={good} />
      {trouble && <DevProblem text={trouble} />}
    </>
  );
}

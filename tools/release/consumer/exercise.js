// What ESM, CommonJS and a page each do with the packages. `modules` holds them by import path.

export async function setupOf(modules, game) {
  const { engines, bots } = await modules['@game/catalog'].GAMES[game].load([]);
  return { engine: engines.run, options: {}, bot: bots.random, maxActions: 300 };
}

/** `workers` is a pool whose recipe is a game's ID. The result is the same wherever this runs. */
export async function exercise(modules, workers) {
  const { simulate, simulateAsync } = modules['@game/sim'];
  const games = {};
  for (const game of Object.keys(modules['@game/catalog'].GAMES)) {
    const batch = { ...(await setupOf(modules, game)), runs: 3, seed: 1 };
    const executor = workers.executor(game, batch.engine);
    games[game] = {
      here: simulate(batch).digest,
      inWorkers: (await simulateAsync({ ...batch, executor })).digest,
    };
  }
  await workers.close();

  // A subpath must share its classes with the main entry, or this document would be taken for a pack.
  const yaml = 'format: 1\nid: mine\nversion: 1.0.0\ngame: cards\n';
  const document = modules['@game/kernel/files'].parseFile(yaml, 'mine.yaml');
  const packs = modules['@game/battle-engine'].loadContent([document]).packs.map(({ id }) => id);
  return { games, packs };
}

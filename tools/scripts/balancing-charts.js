// Draws the charts of docs/balancing.md from `game check`. Build first; GAME_BIN names another command.
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { chromium } from '@playwright/test';

const BIN = process.env.GAME_BIN ?? 'apps/cli/bin/game.js';
const CHARTS = {
  'balancing-rounds': { only: 'lone enemy, rounds', y: { label: 'Rounds', type: 'log' } },
  'balancing-bosses': { only: 'boss, wins', y: { label: 'Win rate', domain: [0, 1] } },
};
const BUDGETS = { classic: 10, tuned: 100 };

function findings(only, rules) {
  const flags = [
    '--only',
    only,
    '--rules',
    rules,
    '--budget',
    `${BUDGETS[rules]}`,
    '--workers',
    '1',
  ];
  const file = 'packages/content-rpg/targets.yaml';
  const args = [BIN, 'check', file, ...flags, '--seed', 'docs', '--json'];
  const { targets } = JSON.parse(spawnSync(process.execPath, args, { encoding: 'utf8' }).stdout);
  return targets.map((each) => ({ ...each, rules, realm: each.name.split(' ')[0] }));
}

/** Runs in the page. */
function draw({ rows, y }) {
  const { Plot } = globalThis;
  const at = { x: 'realm', y: 'estimate', stroke: 'rules' };
  const ends = { x: 'realm', y1: (row) => row.interval?.[0], y2: (row) => row.interval?.[1] };
  const svg = Plot.plot({
    height: 300,
    marginRight: 50,
    x: { type: 'point', label: null, domain: rows.map(({ realm }) => realm) },
    y: { ...y, grid: true },
    marks: [
      Plot.rectY([rows[0]], { y1: 'min', y2: 'max', fill: '#d5efd5' }),
      Plot.ruleX(rows, { ...ends, stroke: 'rules' }),
      Plot.line(rows, { ...at, marker: 'dot' }),
      Plot.text(
        rows,
        Plot.selectLast({ ...at, stroke: null, fill: 'rules', text: 'rules', dx: 26 }),
      ),
    ],
  });
  svg.style.background = 'white';
  return new globalThis.XMLSerializer().serializeToString(svg);
}

const executablePath = process.env.CHROMIUM_PATH ?? '/usr/bin/chromium';
const browser = await chromium.launch({ executablePath });
const page = await browser.newPage();
await page.addScriptTag({ path: 'node_modules/d3/dist/d3.min.js' });
await page.addScriptTag({ path: 'node_modules/@observablehq/plot/dist/plot.umd.min.js' });
for (const [name, { only, y }] of Object.entries(CHARTS)) {
  const rows = Object.keys(BUDGETS).flatMap((rules) => findings(only, rules));
  writeFileSync(`docs/images/${name}.svg`, `${await page.evaluate(draw, { rows, y })}\n`);
}
await browser.close();

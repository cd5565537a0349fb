import { resolve } from 'node:path';
import postcss, { type AtRule } from 'postcss';
import { expect, test } from 'vitest';
import { buildStyles, scopeStyles } from '../../scripts/styles.ts';

const oneLine = (css: string) =>
  scopeStyles(css)
    .replace(/\/\*.*?\*\//gs, '')
    .replace(/\s+/g, ' ');

test.each(['ui', 'ui-cards', 'ui-defense', 'ui-rpg', 'ui-lab'])(
  'the style sheet of %s reaches nothing else in a page',
  async (name) => {
    const sheet = postcss.parse(await buildStyles(resolve(`packages/${name}/src/styles.css`)));
    const names: string[] = [];
    sheet.walkRules(({ parent, selectors }) => {
      if ((parent as AtRule).name !== 'keyframes') names.push(...selectors);
    });
    sheet.walkAtRules(/^(keyframes|property)$/, ({ params }) => void names.push(params));
    expect(names.length).toBeGreaterThan(5);
    expect(names.filter((each) => !each.includes('triptych'))).toEqual([]);
  },
);

test('a rule for a size of screen holds for a box of that size too', () => {
  const css = oneLine('@media (max-width: 30rem), (max-height: 20rem) { .a { top: 2.5dvh } }');
  expect(css).toMatch(/@media [^{]*30rem[^{]*\{ :where\(.triptych:not\(.triptych-box\)\) .a /);
  expect(css).toMatch(/@container triptych [^{]*30rem\)+ or [^{]*\{ :where\(.triptych-box\) .a /);
  expect(css).toContain('top: calc(2.5 * var(--triptych-vh, 1dvh))');
  expect(oneLine('@media (hover: hover) { .a { top: 0 } }')).not.toContain('@container');
});

test('an animation is renamed together with its uses', () => {
  const css = oneLine(
    '.a { animation: pop calc(1s * var(--scale)) ease-out both } @keyframes pop { to { top: 0 } }',
  );
  expect(css).toContain('animation: triptych-pop calc(1s * var(--scale)) ease-out both');
  expect(css).toContain('@keyframes triptych-pop');
});

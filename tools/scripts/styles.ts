// Makes the screens' CSS fit to be loaded into somebody else's page.
import { readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { compile, optimize } from '@tailwindcss/node';
import { Scanner } from '@tailwindcss/oxide';
import postcss, { type AtRule, type Container } from 'postcss';

const ANY_ROOT = ':where(.triptych)';
const PAGE_ROOT = ':where(.triptych:not(.triptych-box))';
const BOX_ROOT = ':where(.triptych-box)';

const ANIMATION_WORDS =
  /^(none|infinite|linear|ease(-in)?(-out)?|both|(for|back)wards|normal|reverse|alternate(-reverse)?|running|paused)$/;

/** Whether it asks only what a container can answer too. */
function isAboutSize({ name, params }: AtRule): boolean {
  const rest = params.replace(
    /(min-|max-)?(width|height|aspect-ratio)|orientation|landscape|portrait|\b(not|all|and|or)\b|[\d.]+(r?em|px)?/g,
    '',
  );
  return name === 'media' && !/[a-z]/.test(rest);
}

function asContainerQuery(params: string): string {
  const each = params
    .split(',')
    .map((query) => query.trim().replace(/^not all and (.*)/, 'not ($1)'));
  return `triptych ${each.map((query) => `(${query})`).join(' or ')}`;
}

function confine(selector: string, root: string): string {
  if (selector.includes('.triptych')) return selector;
  const page = /^(:root|:host|html|body)(?![\w-])/;
  return page.test(selector) ? selector.replace(page, root) : `${root} ${selector}`;
}

/** A rule for some size of screen is given again for that size of box. */
function confineAll(parent: Container, root: string): void {
  for (const node of [...(parent.nodes ?? [])]) {
    if (node.type === 'rule')
      node.selectors = [...new Set(node.selectors.map((each) => confine(each, root)))];
    if (node.type !== 'atrule') continue;
    if (node.name === 'keyframes') node.params = `triptych-${node.params}`;
    else if (!isAboutSize(node) || root === PAGE_ROOT) confineAll(node, root);
    else {
      const boxed = root === BOX_ROOT ? node : node.cloneAfter();
      confineAll(
        boxed.assign({ name: 'container', params: asContainerQuery(node.params) }),
        BOX_ROOT,
      );
      if (boxed !== node) confineAll(node, PAGE_ROOT);
    }
  }
}

/**
 * Confines every rule to the class `triptych`, prefixes the names that are global, and has
 * viewport units and queries follow the box of an embedded game.
 */
export function scopeStyles(css: string): string {
  // Optimizing also takes the nesting out.
  const sheet = postcss.parse(optimize(css).code.replaceAll('--tw-', '--triptych-tw-'));
  confineAll(sheet, ANY_ROOT);
  sheet.walkDecls((declaration) => {
    declaration.value = declaration.value.replace(
      /(?<![\w.-])(-?[\d.]+)([dsl]?(v[hw]))\b/g,
      'calc($1 * var(--triptych-$3, 1$2))',
    );
    if (/^(animation(-name)?|--animate-.*)$/.test(declaration.prop))
      declaration.value = declaration.value.replace(/(?<![\w.-])[a-z][\w-]*(?![\w(-])/g, (word) =>
        ANIMATION_WORDS.test(word) ? word : `triptych-${word}`,
      );
  });
  return sheet.toString();
}

/** A style sheet as it is published. */
export async function buildStyles(file: string): Promise<string> {
  const source = readFileSync(file, 'utf8');
  const compiler = await compile(source, { base: dirname(file), onDependency: () => undefined });
  const classes = new Scanner({ sources: compiler.sources }).scan();
  return optimize(scopeStyles(compiler.build(classes)), { minify: true }).code;
}

// The files round a game's code: its page, its icon and its web app manifest.
import { localize } from '@game/kernel';
import type { SiteData } from './site-data.ts';

const escaped = (text: string): string =>
  text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);

type Head = Pick<SiteData, 'title' | 'tagline' | 'languages' | 'theme' | 'icon'>;

const backgroundOf = ({ theme }: Pick<Head, 'theme'>): string =>
  theme['--color-night'] ?? '#0d0a17';

/** Every address in it is relative, so the site can live under any path. */
export function pageOf(site: Head, script: string, styles: readonly string[]): string {
  const [language = 'en'] = site.languages;
  const [title, tagline] = [site.title, site.tagline ?? site.title].map((text) =>
    escaped(localize(text, language)),
  );
  return `<!doctype html>
<html lang="${language}">
  <head>
    <meta charset="UTF-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover" />
    <meta name="theme-color" content="${backgroundOf(site)}" />
    <meta name="description" content="${tagline}" />
    <title>${title}</title>
    <link rel="icon" href="./${site.icon}" />
    <link rel="manifest" href="./manifest.webmanifest" />
${styles.map((file) => `    <link rel="stylesheet" href="./${file}" />`).join('\n')}
    <script type="module" src="./${script}"></script>
  </head>
  <body style="background: ${backgroundOf(site)}">
    <div id="root">
      <p style="color: #888; text-align: center">${title} needs JavaScript and a web server.</p>
    </div>
  </body>
</html>
`;
}

export function manifestOf(site: Head): string {
  const color = backgroundOf(site);
  return JSON.stringify({
    name: localize(site.title, site.languages[0] ?? 'en'),
    start_url: './',
    display: 'standalone',
    theme_color: color,
    background_color: color,
    icons: [{ src: site.icon, sizes: 'any' }],
  });
}

/** For a game without an icon: the first letter of its title. */
export function letterIcon(site: Omit<Head, 'icon'>): string {
  const [letter = '?'] = localize(site.title, site.languages[0] ?? 'en').trim();
  const fill = site.theme['--color-accent'] ?? '#f3c969';
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64"><rect width="64" height="64" rx="14" fill="${backgroundOf(site)}"/><text x="32" y="46" font-family="serif" font-size="42" text-anchor="middle" fill="${fill}">${escaped(letter)}</text></svg>`;
}

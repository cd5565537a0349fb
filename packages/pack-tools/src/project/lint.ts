// What builds, but is probably not what a project's designer meant.
import { LANGUAGES, type LoadedGame, type Problem } from '@game/kernel';
import { locate } from '@game/kernel/engine';
import { missingLanguages } from '../check/lint.ts';
import { exportText } from '../text/export.ts';
import { languagesOf, type Project } from './site.ts';

/** Past this mean of its channels, the screens' light text no longer stands out. */
const LIGHTEST = 120;

function lightColors({ settings, document }: Project): Problem[] {
  return (['background', 'panel'] as const).flatMap((key) => {
    const channels = settings.theme.colors[key]?.match(/\w\w/g) ?? [];
    if (channels.reduce((sum, each) => sum + parseInt(each, 16), 0) / 3 <= LIGHTEST) return [];
    const message = 'The screens’ text will be hard to read on so light a colour.';
    return { ...locate(document, ['theme', 'colors', key]), message, fix: 'Choose a dark one.' };
  });
}

/** `catalogs` are those of the game's screens and rules text. */
export function lintProject(
  project: Project,
  game: LoadedGame,
  catalogs: readonly object[],
): Problem[] {
  const languages = languagesOf(project, game);
  const { packs } = project;
  const withoutContent = { ...game, content: { ...game.content, texts: [] } };
  const screens = languages.flatMap((language) => {
    if (LANGUAGES.some((own) => own === language.split('-')[0])) return [];
    const { texts, missing } = exportText({ game: withoutContent, language, catalogs, packs });
    const message = `In "${language}", ${missing} of the ${texts} texts of the screens and rules will be in English.`;
    return missing > 0
      ? { message, fix: `List them with "game text export --lang ${language}".` }
      : [];
  });
  return [
    ...game.packs.flatMap(({ ineffective }) => ineffective),
    ...lightColors(project),
    ...missingLanguages(game, languages),
    ...screens,
  ];
}

export { loadPack, type PackFile, type PackUnderTest } from './check/load.ts';
export { checkPack, validatePack, type PackCheck } from './check/check.ts';
export type { PackCombo } from './check/combos.ts';
export type { TrialRequest } from './check/trials.ts';
export { describeCheck, listPacks, type PackCheckReport } from './check/report.ts';
export { scaffoldPack, type ScaffoldRequest } from './scaffold/scaffold.ts';
export { diffWorkflow } from './scaffold/workflow.ts';
export { upgradePack, upgradeSteps, type UpgradeRequest } from './upgrade/upgrade.ts';
export { showPack, type ShownDefinition } from './check/show.ts';
export { exportText, type TextRequest } from './text/export.ts';
export { toYaml } from './scaffold/notation.ts';
export { lintProject } from './project/lint.ts';
export {
  projectSchema,
  readProjectFile,
  textsOf,
  translated,
  type ProjectFile,
} from './project/file.ts';
export { digestOf, finishSite, languagesOf, mediaAddresses, siteFiles } from './project/site.ts';
export type { Project, SiteFiles } from './project/site.ts';
export { pageOf } from './project/page.ts';

export { Lab, type ReplayRequest, type TuneRequest, type TuneResult } from './lab.ts';
export { moduleLoader, type Loader } from './loader.ts';
export { parseSeed, recipeOf, type GameRecipe, type Recipe } from './recipe.ts';
export type { CompareRequest, SimRequest } from './jobs/batches.ts';
export type { DiffRequest, Version } from './diff/diff.ts';
export type { ContentChange, Diff, MeasuredChange } from './diff/result.ts';
export { replacePacks } from './pack-versions.ts';
export { piecesToRank, usualRuns, type RankRequest } from './jobs/rank.ts';
export { ownTargets, type CheckRequest } from './jobs/targets.ts';
export { verdictAt, type Axis, type Sweep, type SweepPoint } from './jobs/sweep.ts';
export type { SweepRequest } from './jobs/sweep.ts';

export { isPartial, versionsOf, type Experiment, type Plan } from './experiments/experiment.ts';
export type { ChosenFight, ExperimentSetup, JobType } from './experiments/experiment.ts';
export { readExperiment, writeExperiment } from './experiments/file.ts';
export { editedRecipe, fixedEdits, runPlan, type Partials } from './experiments/run.ts';
export { alignMeasures, digestsOf, type Measure } from './experiments/measures.ts';
export { compareRerun, describeRerun, summarizeExperiment } from './experiments/report.ts';
export { writeTarget, writeTargets } from './experiments/write-targets.ts';

export { defaultBot, setupOf } from './setup.ts';
export { expandTargets, targetsOf } from './jobs/expand-targets.ts';
export { findPiece } from './pieces.ts';
export { startsFor, unreachableIn } from './reachability.ts';
export { changeOf, overridesOf, patchPack, type Edit, type Overrides } from './edits/overrides.ts';
export { definitionParameters, optionParameters, ruleParameters } from './edits/parameters.ts';
export { parameterName, resolveParameter, type GameParameter } from './edits/parameters.ts';

export { columnsOf, describeDifference } from './reports/batches.ts';
export { summarizeComparison, summarizeSim } from './reports/batches.ts';
export { summarizeDiff } from './reports/diff.ts';
export { diffAsTable } from './reports/diff-table.ts';
export { diffAsMarkdown } from './reports/markdown.ts';
export { summarizeMatchups } from './reports/matchups.ts';
export type { Matchup, Matchups, MatchupsRequest } from './jobs/matchups.ts';
export { summarizeRanking } from './reports/ranking.ts';
export {
  describeConflicts,
  describeShortBudgets,
  summarizeCheck,
  summarizeTune,
} from './reports/targets.ts';
export { countVerdicts, describeFinding } from './reports/findings.ts';
export { headlinesOf, rowOf, type Section, type Summary, type Tone } from './reports/summary.ts';
export { percent, points, range } from './reports/format.ts';
export { textPlots } from './reports/plot.ts';
export { toCsv } from './reports/csv.ts';
export { toHtml } from './reports/html.ts';
export { timeLeft } from './time-left.ts';

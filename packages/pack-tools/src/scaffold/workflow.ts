// Written here and not kept as a file, since publishing and copying tend to drop folders whose names start with a dot.

/** The GitHub Actions workflow that comments on a pull request with `game diff`, by its path. */
export function diffWorkflow(manifest: string, flags = ''): Record<string, string> {
  const text = `# Comments on each pull request with the numbers that it changes, and what they do to the game.
name: Balance

on: pull_request

permissions: {}

concurrency:
  group: balance-\${{ github.event.pull_request.number }}
  cancel-in-progress: true

env:
  # Where npm gets Triptych's game command: the address or ./path of its tarball, or git+URL.
  # Write it here, or set the repository variable TRIPTYCH, which a fork's pull request may not be given.
  TRIPTYCH: \${{ vars.TRIPTYCH }}
  # The folder of ${manifest}, if that is not the top of the repository.
  FOLDER: .

jobs:
  # This job reads the pull request's files, so its token can write nothing.
  measure:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: read
    outputs:
      report: \${{ steps.diff.outputs.report }}
    steps:
      - uses: actions/checkout@v7
        with:
          # HEAD is the pull request merged into its base, and HEAD^1 is that base.
          fetch-depth: 2
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - name: Install
        run: |
          if [ -z "$TRIPTYCH" ]; then
            echo '::error::Set TRIPTYCH in .github/workflows/balance.yml to where npm gets the game command.'
            exit 1
          fi
          npm install --prefix "$RUNNER_TEMP/triptych" -- "$TRIPTYCH"
          echo "$RUNNER_TEMP/triptych/node_modules/.bin" >> "$GITHUB_PATH"
          cd "$FOLDER"
          if [ -f package-lock.json ]; then npm ci --ignore-scripts; fi
      - name: Measure
        id: diff
        run: |
          cd "$FOLDER"
          if ! git cat-file -e HEAD^1:./${manifest}; then
            echo 'There is no earlier version to compare with.' >> "$GITHUB_STEP_SUMMARY"
            exit 0
          fi
          report="$RUNNER_TEMP/report.md"
          status=0
          # Add --strict to fail when a target starts to fail, and --allow-code if the game has code.
          game diff HEAD^1 HEAD --markdown${flags && ` ${flags}`} > "$report" || status=$?
          [ -s "$report" ] || echo 'The two versions could not be compared. See the log of the Balance workflow.' > "$report"
          cat "$report" >> "$GITHUB_STEP_SUMMARY"
          echo "report=$(base64 < "$report" | tr -d '\\n')" >> "$GITHUB_OUTPUT"
          exit "$status"

  # This job runs nothing of the pull request's. A fork's token cannot comment, so its report is the run's summary.
  comment:
    needs: measure
    if: \${{ !cancelled() && needs.measure.outputs.report && github.event.pull_request.head.repo.full_name == github.repository }}
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions:
      pull-requests: write
    steps:
      - name: Comment
        shell: bash
        env:
          GH_TOKEN: \${{ github.token }}
          NUMBER: \${{ github.event.pull_request.number }}
          REPORT: \${{ needs.measure.outputs.report }}
        run: |
          body="$RUNNER_TEMP/comment.md"
          { echo '<!-- game diff -->'; echo "$REPORT" | base64 --decode; } > "$body"
          issues="repos/$GITHUB_REPOSITORY/issues"
          ours='.[] | select(.user.login == "github-actions[bot]" and (.body | startswith("<!-- game diff -->"))) | .id'
          id=$(gh api "$issues/$NUMBER/comments" --paginate --jq "$ours" | tail -n 1)
          if [ -n "$id" ]; then
            gh api "$issues/comments/$id" --method PATCH --field "body=@$body" --silent
          else
            gh api "$issues/$NUMBER/comments" --method POST --field "body=@$body" --silent
          fi
`;
  return { '.github/workflows/balance.yml': text };
}

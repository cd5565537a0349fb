import js from '@eslint/js';
import nx from '@nx/eslint-plugin';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** From the top down. A package imports only from the layers after its own. */
const LAYERS =
  'app catalog screens shell content-addon content pack-tools lab engine maths kernel'.split(' ');
const depConstraints = LAYERS.map((layer, index) => ({
  sourceTag: `layer:${layer}`,
  onlyDependOnLibsWithTags: LAYERS.slice(index + 1).map((lower) => `layer:${lower}`),
}));

const TESTS = ['**/*.test.ts', '**/test/**', '**/e2e/**'];

const DRIFTS = 'Its last bit differs between JavaScript engines, so replays would drift.';
const driftingMaths = (
  'pow hypot cbrt exp expm1 log log1p log2 log10 ' +
  'sin cos tan asin acos atan atan2 sinh cosh tanh asinh acosh atanh'
)
  .split(' ')
  .map((property) => ({ object: 'Math', property, message: DRIFTS }));

export default defineConfig(
  {
    ignores: [
      '**/dist/',
      '**/.generated/',
      '.nx/',
      'coverage/',
      '**/test-results/',
      'tools/checks/programs/',
      'tools/checks/releases/',
    ],
  },
  js.configs.recommended,
  typescript.configs.strict,
  {
    plugins: { '@nx': nx },
    languageOptions: { globals: globals.node },
    rules: {
      '@nx/enforce-module-boundaries': [
        'error',
        {
          depConstraints,
          checkDynamicDependenciesExceptions: ['@game/.*'],
          // Helpers for building and testing, which belong to no package.
          allow: [
            '/scripts/(find-browser|keep-constants|licenses|pictures|styles|tsup\\.\\w+)\\.ts$',
            '/test/stage\\.ts$',
          ],
        },
      ],
      '@typescript-eslint/consistent-type-imports': ['error', { fixStyle: 'inline-type-imports' }],
      '@typescript-eslint/no-unused-vars': [
        'error',
        { argsIgnorePattern: '^_', ignoreRestSiblings: true },
      ],
      eqeqeq: 'error',
      'no-eval': 'error',
      'no-new-func': 'error',
    },
  },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: TESTS,
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    files: ['packages/*/src/**/*.ts'],
    // Screens and tools decide no outcome, so they may use a clock.
    ignores: [...TESTS, 'packages/{ui,ui-*,terminal,pack-tools,lab}/**'],
    rules: {
      'no-restricted-globals': ['error', { name: 'Date', message: 'Libraries have no clock.' }],
      'no-restricted-properties': [
        'error',
        ...driftingMaths,
        { object: 'Math', property: 'random', message: 'Draw from a named stream.' },
        { property: 'localeCompare', message: 'Order must not depend on the locale.' },
      ],
      'no-restricted-syntax': [
        'error',
        { selector: 'BinaryExpression[operator="**"]', message: DRIFTS },
        { selector: 'AssignmentExpression[operator="**="]', message: DRIFTS },
      ],
    },
  },
  {
    files: ['{apps/web,packages/ui*}/src/**/*.{ts,tsx}'],
    plugins: { 'react-hooks': reactHooks },
    rules: { 'react-hooks/rules-of-hooks': 'error', 'react-hooks/exhaustive-deps': 'error' },
  },
  {
    files: TESTS,
    rules: { '@typescript-eslint/no-non-null-assertion': 'off' },
  },
);

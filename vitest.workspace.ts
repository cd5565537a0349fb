/** These replace modules or globals, or need them untouched, so each needs a module graph of its own. */
const MOCKING = [
  'packages/catalog/test/salu-calibrations.test.ts',
  'packages/terminal/test/save-file.test.ts',
  'packages/ui/test/settings.test.ts',
];

export default [
  {
    extends: true as const,
    test: {
      name: 'shared',
      include: ['{packages,apps,tools}/*/{src,test}/**/*.test.ts'],
      exclude: [...MOCKING, '**/node_modules/**'],
      // Importing the engines and their content anew for each file would double the time.
      isolate: false,
    },
  },
  { extends: true as const, test: { name: 'isolated', include: MOCKING } },
];

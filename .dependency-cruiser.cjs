// ESLint's layer rule sees packages, so circles between the files of one package are found here.
module.exports = {
  forbidden: [{ name: 'no-circular', severity: 'error', from: {}, to: { circular: true } }],
  options: {
    // Imports of types count too.
    tsPreCompilationDeps: true,
    includeOnly: '^(apps|packages)/[^/]+/src/',
  },
};

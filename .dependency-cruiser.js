/** The layers that each layer may import. docs/architecture.md explains the order. */
const ALLOWED_IMPORTS = {
  model: [],
  io: ["model"],
  markdown: ["model"],
  git: ["model", "io"],
  records: ["model", "io"],
  search: ["model", "markdown"],
  ingest: ["model", "io", "markdown", "git", "records"],
  guide: ["model", "io", "markdown", "search"],
  site: ["model", "markdown", "search", "guide"],
  api: ["model", "io", "markdown", "search", "records", "ingest", "guide", "site"],
  check: ["model", "io", "markdown", "ingest", "guide", "site", "api"],
};
const TEST_CODE = String.raw`\.test\.tsx?$|/testing/`;

const createLayerRule = (directory, layers) => ({
  name: "layer-order",
  severity: "error",
  from: { path: `^${directory}/`, pathNot: TEST_CODE },
  to: { path: "^(lib|app)/", pathNot: `^(${directory}|lib/(${layers.join("|")}))/` },
});

export default {
  forbidden: [
    { name: "no-cycle", severity: "error", from: {}, to: { circular: true } },
    ...Object.entries(ALLOWED_IMPORTS).map(([layer, layers]) => createLayerRule(`lib/${layer}`, layers)),
    createLayerRule("app", ["site", ...ALLOWED_IMPORTS.site]),
  ],
  options: {
    tsPreCompilationDeps: true,
    doNotFollow: "node_modules",
    includeOnly: "^(app|bench|bin|e2e|lib|scripts)/",
  },
};

// The package's entry for `import`. lib/index.ts is the source, and library.d.ts is generated from it.
import { registerBundle } from "./bundle.js";

const { url } = await registerBundle("library");

export const { UserError, buildGuide, buildSite, ingest, readRecords } = await import(url);

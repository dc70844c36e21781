import { writeFileSync } from "node:fs";
import { generateJsonSchemas } from "#lib/cli/json-schemas.ts";

for (const [name, json] of generateJsonSchemas()) writeFileSync(`schemas/${name}`, json);

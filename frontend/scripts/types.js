// Regenerates the API types from the server's OpenAPI description.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import openapiTS, { astToString } from "openapi-typescript";

const python = process.env.PYTHON ?? "../.venv/bin/python";
const description = execFileSync(python, ["-m", "gridlab.openapi"], { encoding: "utf8" });
// A field with a default may be left out of a request.
const types = await openapiTS(JSON.parse(description), { defaultNonNullable: false });
writeFileSync("src/api/schema.d.ts", `// Written by \`npm run types\`.\n\n${astToString(types)}`);

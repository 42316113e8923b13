// Regenerates the API types from the server's OpenAPI description; `--check` only compares.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import openapiTS, { astToString } from "openapi-typescript";

const FILE = "src/api/schema.d.ts";

const python = process.env.PYTHON ?? resolve("../.venv/bin/python");
const description = execFileSync(python, ["-m", "gridlab.openapi"], { encoding: "utf8" });
// A field with a default may be left out of a request.
const types = await openapiTS(JSON.parse(description), { defaultNonNullable: false });
const text = `// Written by \`npm run types\`.\n\n${astToString(types)}`;

if (!process.argv.includes("--check")) writeFileSync(FILE, text);
else if (readFileSync(FILE, "utf8") !== text) {
  console.error(`${FILE} is out of date. Run \`npm run types\` in frontend.`);
  process.exitCode = 1;
}

// Bundles the page into the Python package, which serves it.
import { cp, readFile, rm, writeFile } from "node:fs/promises";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const at = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const out = at("../server/gridlab/static");

await rm(out, { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: { app: at("src/main.tsx") },
  outdir: `${out}/assets`,
  bundle: true,
  splitting: true,
  metafile: true,
  minify: true,
  format: "esm",
  target: "es2025",
  loader: { ".woff2": "file" },
  logLevel: "warning",
});
await cp(at("public"), out, { recursive: true });

// Code that the first script shares with later ones is in chunks, which must not wait for it.
const [, app] = Object.entries(metafile.outputs).find(([path]) => basename(path) === "app.js");
const preloads = app.imports
  .filter(({ kind }) => kind === "import-statement")
  .map(({ path }) => `  <link rel="modulepreload" href="assets/${basename(path)}" />\n  `);
const page = await readFile(`${out}/index.html`, "utf8");
await writeFile(`${out}/index.html`, page.replace("</head>", `${preloads.join("")}</head>`));

const borrowed = {
  "swagger-ui-bundle.js": "swagger-ui-dist/swagger-ui-bundle.js",
  "swagger-ui.css": "swagger-ui-dist/swagger-ui.css",
  "licenses/swagger-ui.txt": "swagger-ui-dist/LICENSE",
  "licenses/inter.txt": "@fontsource-variable/inter/LICENSE",
  "licenses/openapi-fetch.txt": "openapi-fetch/LICENSE",
  "licenses/preact.txt": "preact/LICENSE",
  "licenses/preact-signals.txt": "@preact/signals/LICENSE",
  "licenses/uplot.txt": "uplot/LICENSE",
};
for (const [name, source] of Object.entries(borrowed)) {
  await cp(at(`node_modules/${source}`), `${out}/assets/${name}`);
}

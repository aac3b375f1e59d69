/**
 * Builds asciimap/_web/dist from the sources in asciimap/_web.
 * With --check it writes nothing, and fails if the committed files differ from a new build.
 * With --site DIR it writes the page that needs no install there instead, for .ci/site.
 */

import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { type BuildOptions, buildSync } from "esbuild";

import { toStoryScript } from "./story-script";

const WEB = join(__dirname, "..");
const DIST = join(WEB, "dist");

/** The text of each file in dist/, by its name. */
function buildAll(): Map<string, string> {
  return new Map([
    ["editor.js", bundle("editor/main.ts", { minify: true })],
    ["editor.css", bundle("editor/styles/editor.css", { minifyWhitespace: true })],
    ["editor.html", readFileSync(join(WEB, "editor/editor.html"), "utf8")],
    ["minimap.js", minimapScript()],
    ["minimap.css", bundle("minimap/minimap.css", { minify: true })],
    ["minimap-page.css", bundle("minimap/page.css", { minify: true })],
    ["playground.js", bundle("playground/main.ts", { minify: true })],
    ["playground.css", bundle("playground/playground.css", { minifyWhitespace: true })],
    ["playground.html", readFileSync(join(WEB, "playground/playground.html"), "utf8")],
  ]);
}

/** The page that needs no install is not in the package, so these are not committed. */
function buildSite(): Map<string, string> {
  const scripts = ["worker", "service-worker"];
  const proofPage = readFileSync(join(WEB, "site/twine/proof.html"), "utf8").replace(
    "/* proof.ts */",
    () => bundle("site/twine/proof.ts"),
  );
  const define = { PROOF_PAGE: JSON.stringify(proofPage) };
  return new Map([
    ["format.js", bundle("site/twine/format.ts", { define })],
    ["index.html", readFileSync(join(WEB, "site/index.html"), "utf8")],
    ["site.js", bundle("site/main.ts")],
    ["site.css", bundle("site/site.css", { minifyWhitespace: true })],
    ...scripts.map((name) => [`${name}.js`, bundle(`site/${name}.ts`)] as const),
  ]);
}

/**
 * A browser that cannot parse the minimap would not run the author's script either, which shares
 * its block. So the syntax is that of 2015, less templates, whose `$` has no other spelling.
 */
function minimapScript(): string {
  const syntax = { target: "es2015", supported: { "template-literal": false } };
  return `${toStoryScript(bundle("minimap/main.ts", { minify: true, ...syntax }))}\n`;
}

function bundle(entry: string, options: BuildOptions = {}): string {
  const { outputFiles } = buildSync({
    target: "es2022",
    ...options,
    absWorkingDir: WEB,
    entryPoints: [entry],
    bundle: true,
    format: "iife",
    write: false,
  });
  return outputFiles.map((file) => file.text).join("");
}

function staleFiles(built: Map<string, string>): string[] {
  const names = new Set([...built.keys(), ...readdirSync(DIST)]);
  return [...names].filter((name) => {
    const path = join(DIST, name);
    return !existsSync(path) || readFileSync(path, "utf8") !== built.get(name);
  });
}

function write(folder: string, built: Map<string, string>): void {
  mkdirSync(folder);
  for (const [name, text] of built) writeFileSync(join(folder, name), text);
}

function main(): void {
  const [flag, folder] = process.argv.slice(2);
  if (flag === "--site" && folder) {
    write(folder, buildSite());
  } else if (flag === "--check") {
    for (const name of staleFiles(buildAll())) {
      console.error(`asciimap/_web/dist/${name} is stale. Run "npm run bundle" in asciimap/_web.`);
      process.exitCode = 1;
    }
  } else {
    const built = buildAll();
    rmSync(DIST, { recursive: true, force: true });
    write(DIST, built);
  }
}

main();

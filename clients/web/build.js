// Builds the files that the server ships, with the licences of the packages that are bundled into them.
import { copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { minify } from "terser";
import { slim } from "./slim.js";

const outdir = "../../services/parlour_server/web";

mkdirSync(outdir, { recursive: true });
const usual = {
  outdir,
  bundle: true,
  nodePaths: ["../typescript/node_modules"],
  define: { IS_SERVED: "true" },
  minify: true,
  target: "es2022",
  legalComments: "none",
  banner: { js: "// Built from clients/web by `make web`. Third-party licences are in licences.txt." },
  metafile: true,
};
const builds = await Promise.all([
  build({ ...usual, entryPoints: [{ in: "src/board/element.ts", out: "parlour-board" }], plugins: [slim] }),
  build({ ...usual, entryPoints: [{ in: "src/study/index.ts", out: "parlour-study" }], format: "esm" }),
  build({
    ...usual,
    entryPoints: [{ in: "src/board/translation.ts", out: "parlour-translation" }],
    format: "esm",
  }),
  build({
    ...usual,
    entryPoints: [
      { in: "src/playground/app.ts", out: "playground" },
      { in: "src/playground/style.css", out: "playground" },
    ],
  }),
]);
// Every player fetches this one, and a second minifier takes 3% more off it.
const board = `${outdir}/parlour-board.js`;
const format = { preamble: usual.banner.js, wrap_func_args: false };
const { code } = await minify(readFileSync(board, "utf8"), {
  ecma: 2022,
  compress: { passes: 3, hoist_funs: true },
  format,
});
writeFileSync(board, code);
for (const name of ["index.html", "icon.svg"]) copyFileSync(`src/playground/${name}`, `${outdir}/${name}`);

// The server adds its games' phrases to the English. Only translators need errors.json, as the server words those.
const english = Object.entries({ board: "board", errors: "board", study: "study" }).flatMap(
  ([file, prefix]) =>
    Object.entries(JSON.parse(readFileSync(`src/phrases/${file}.json`))).map(([key, phrase]) => [
      `${prefix}.${key}`,
      phrase,
    ]),
);
mkdirSync(`${outdir}/phrases`, { recursive: true });
writeFileSync(`${outdir}/phrases/en.json`, `${JSON.stringify(Object.fromEntries(english), null, 2)}\n`);
copyFileSync("src/phrases/es.json", `${outdir}/phrases/es.json`);

const folderOf = (path) => path.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/)?.[0];
const packages = new Map();
for (const path of builds
  .flatMap(({ metafile }) => Object.keys(metafile.inputs))
  .filter(folderOf)
  .sort()) {
  packages.set(folderOf(path), [...(packages.get(folderOf(path)) ?? []), path]);
}

/** Buf's packages have no licence file, but a notice at the head of each source that names the Apache licence. */
function licenceOf(folder, paths) {
  if (existsSync(`${folder}/LICENSE`)) return readFileSync(`${folder}/LICENSE`, "utf8");
  const heads = paths.map((path) => readFileSync(path, "utf8").match(/^\/\/ Copyright.*\n(\/\/.*\n)*/)?.[0]);
  const notices = heads.map((head) => head?.replace(/(?<=limitations under the License\.\n).*/s, ""));
  return [...new Set(notices)]
    .filter(Boolean)
    .join("\n")
    .replace(/^\/\/ ?/gm, "");
}

const licences = [...packages].map(
  ([folder, paths]) => `== ${folder.replace(/.*node_modules\//, "")} ==\n\n${licenceOf(folder, paths)}`,
);
licences.push(`== The Apache licence ==\n\n${readFileSync("node_modules/typescript/LICENSE", "utf8")}`);
writeFileSync(`${outdir}/licences.txt`, licences.join("\n\n"));

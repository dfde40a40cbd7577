// Builds the files that the server ships, with the licences of the packages that are bundled into them.
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

const outdir = "../../services/parlour_server/web";

mkdirSync(outdir, { recursive: true });
const { metafile } = await build({
  entryPoints: [
    { in: "src/board/element.ts", out: "parlour-board" },
    { in: "src/playground/app.ts", out: "playground" },
    { in: "src/playground/style.css", out: "playground" },
  ],
  outdir,
  bundle: true,
  minify: true,
  target: "es2022",
  legalComments: "eof",
  banner: { js: "// Built from clients/web by `make web`. Third-party licences are in licences.txt." },
  metafile: true,
});
for (const name of ["index.html", "icon.svg"]) copyFileSync(`src/playground/${name}`, `${outdir}/${name}`);

const folders = Object.keys(metafile.inputs).flatMap(
  (path) => path.match(/^node_modules\/(?:@[^/]+\/)?[^/]+/) ?? [],
);
const licences = [...new Set(folders)]
  .sort()
  .map((folder) => `== ${folder.replace("node_modules/", "")} ==\n\n${readFileSync(`${folder}/LICENSE`)}`);
writeFileSync(`${outdir}/licences.txt`, licences.join("\n\n"));

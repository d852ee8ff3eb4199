// Puts the script and the program into the page: bundle.ts FOLDER

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { gzipAsync } from "@gfx/zopfli";
import { buildSync } from "esbuild";

const folder = process.argv[2] ?? "../target/web";
const parts = join(folder, "parts");
const script = buildSync({
  entryPoints: ["shell/main.ts"],
  bundle: true,
  minify: true,
  write: false,
  target: "es2022",
  alias: { "smart-snake-web": join(parts, "snake.js") },
}).outputFiles[0]?.text;
const program = await gzipAsync(readFileSync(join(parts, "snake_small.wasm")), { numiterations: 5 });

const page = readFileSync("shell/page.html", "utf8")
  .replace("@SHELL@", () => script ?? "")
  .replace("@PROGRAM@", () => Buffer.from(program).toString("base64"));
const path = join(folder, "index.html");
writeFileSync(path, page);
console.log(`${path}: ${Buffer.byteLength(page)} bytes, ${gzipSync(page).length} gzipped`);

// Puts the script and the program into the page: bundle.ts FOLDER

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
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
// xz is a fifth smaller than the gzip that browsers know, which pays for its decoder many times over.
const packing = ["--stdout", "--check=crc32", "--lzma2=preset=9e,dict=2MiB,lc=4,pb=0"];
const program = execFileSync("xz", [...packing, join(parts, "snake_small.wasm")]);

const page = readFileSync("shell/page.html", "utf8")
  .replace("@SHELL@", () => script ?? "")
  .replace("@PROGRAM@", () => program.toString("base64"));
const path = join(folder, "index.html");
writeFileSync(path, page);
console.log(`${path}: ${Buffer.byteLength(page)} bytes, ${gzipSync(page).length} gzipped`);

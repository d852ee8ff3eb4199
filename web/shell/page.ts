// Starting the game on the page.

import init, { Page } from "smart-snake-web";
import { XzReadableStream } from "xz-decompress";
import { element } from "./element";
import { listenForFiles } from "./files";
import { Game, now } from "./game";
import { listenForGamepads } from "./gamepads";
import { Host } from "./host";
import { listenForInput } from "./input";

async function compile(): Promise<WebAssembly.Module> {
  const text = atob(element<HTMLElement>("#program").textContent);
  const packed = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) {
    packed[index] = text.charCodeAt(index);
  }
  const bytes = new XzReadableStream(new Blob([packed]).stream());
  return WebAssembly.compile(await new Response(bytes).arrayBuffer());
}

export async function startPage(): Promise<void> {
  const program = await compile();
  await init({ module_or_path: program });
  const canvas = element<HTMLCanvasElement>("canvas");
  const host = new Host(program, canvas);
  Object.assign(globalThis, { host });

  const page = new Page(
    now(),
    -new Date().getTimezoneOffset(),
    [...navigator.languages],
    matchMedia("(prefers-reduced-motion: reduce)").matches,
    matchMedia("(pointer: coarse)").matches,
  );
  const game = new Game(page, canvas);
  host.game = game;
  listenForInput(game, canvas);
  listenForGamepads(game);
  listenForFiles(game);
  canvas.focus();
}

// What the game asks of the page. `src/host.rs` is the other side.

import { element } from "./element";
import type { Game } from "./game";
import { Speaker } from "./speaker";
import type { Job } from "./worker";

export class Host {
  game?: Game;
  private thinker?: Worker;
  private readonly speaker = new Speaker();
  private readonly context: CanvasRenderingContext2D | null;

  constructor(
    private readonly program: WebAssembly.Module,
    canvas: HTMLCanvasElement,
  ) {
    this.context = canvas.getContext("2d", { alpha: false });
  }

  getItem(key: string): string | null {
    return localStorage.getItem(key);
  }

  setItem(key: string, text: string): void {
    try {
      localStorage.setItem(key, text);
    } catch (error) {
      throw (error as Error).name;
    }
  }

  removeItem(key: string): void {
    localStorage.removeItem(key);
  }

  storedKeys(prefix: string): string[] {
    return Object.keys(localStorage).filter((key) => key.startsWith(prefix));
  }

  putPixels(rgba: Uint8Array<ArrayBuffer>, left: number, top: number, width: number): void {
    const pixels = new Uint8ClampedArray(rgba.buffer, rgba.byteOffset, rgba.length);
    this.context?.putImageData(new ImageData(pixels, width), left, top);
  }

  playSound(samples: Float32Array<ArrayBuffer>, rate: number): void {
    this.speaker.play(samples, rate);
  }

  think(request: string): void {
    this.thinker ??= this.startThinker();
    this.thinker.postMessage({ kind: "think", request } satisfies Job);
  }

  makeGif(name: string, replay: string, theme: string, lang: string): void {
    const worker = this.startWorker();
    const finish = (bytes?: Uint8Array<ArrayBuffer>): void => {
      worker.terminate();
      if (bytes) this.download(name, bytes);
      this.tell(bytes ? "gif-downloaded" : "gif-not-made");
    };
    worker.onmessage = (event) => finish(event.data);
    worker.onerror = () => finish();
    worker.postMessage({ kind: "gif", replay, theme, lang } satisfies Job);
  }

  download(name: string, content: BlobPart): void {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([content]));
    link.download = name;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  }

  async share(line: string, code: string, question: string): Promise<void> {
    // The address of a file would help nobody, and may hold the player's name.
    const isHosted = location.protocol.startsWith("http");
    const link = isHosted ? `${location.origin}${location.pathname}#${code}` : code;
    const text = `${line} ${link}`;
    // The game's own call must return first.
    await Promise.resolve();
    try {
      if (matchMedia("(pointer: coarse)").matches && "share" in navigator) {
        await navigator.share({ text });
      } else {
        await navigator.clipboard.writeText(text);
        this.tell(isHosted ? "link-copied" : "code-copied");
      }
    } catch (error) {
      if ((error as Error).name !== "AbortError") prompt(question, text);
    }
  }

  pickFile(): void {
    queueMicrotask(() => element<HTMLInputElement>("input").click());
  }

  askForCode(question: string): void {
    queueMicrotask(() => {
      const text = prompt(question);
      if (text && !this.game?.change((page) => page.open_code(text))) this.tell("no-code");
    });
  }

  private tell(id: string): void {
    this.game?.change((page) => page.tell(id));
  }

  private startWorker(): Worker {
    const script = new Blob([element("#shell").textContent], { type: "text/javascript" });
    const worker = new Worker(URL.createObjectURL(script));
    worker.postMessage({ kind: "start", program: this.program } satisfies Job);
    return worker;
  }

  private startThinker(): Worker {
    const worker = this.startWorker();
    worker.onmessage = ({ data: replies }: MessageEvent<string[]>) => {
      for (const reply of replies) {
        if (this.game?.page.receive(reply)) this.game.wake();
      }
    };
    worker.onerror = () => {
      worker.terminate();
      this.thinker = undefined;
      this.game?.change((page) => page.receive(undefined));
    };
    return worker;
  }
}

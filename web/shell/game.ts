// When the game advances and is drawn. Nothing runs while nothing moves.

import type { Page } from "smart-snake-web";
import { element } from "./element";

/** The wall clock gets this far ahead of the steady one only if the machine slept. */
const SLEEP_MS = 1000;
/** While things only glide, the words for screen readers are renewed this seldom. */
const WORDS_EVERY_MS = 100;
/** Denser screens gain nothing that an eye can see. */
const MOST_DENSITY = 3;

let origin = performance.timeOrigin;

/** Milliseconds since 1970. It never runs backward. */
export function now(): number {
  const gap = Date.now() - origin - performance.now();
  if (gap > SLEEP_MS) origin += gap;
  return origin + performance.now();
}

function setText(target: Element, text: string): void {
  if (target.textContent !== text) target.textContent = text;
}

export class Game {
  /** Pixels to a point. */
  density = 1;
  private frameRequest = 0;
  private timer = 0;
  private wordsAt = 0;
  private look = "";

  constructor(
    readonly page: Page,
    private readonly canvas: HTMLCanvasElement,
  ) {
    this.resize();
    this.frame();
    new ResizeObserver(() => this.resize()).observe(canvas);
    // A move to another monitor changes only the density.
    addEventListener("resize", () => this.resize());
    addEventListener("blur", () => this.change((page) => page.interrupt()));
    addEventListener("pagehide", () => page.hide());
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) page.hide();
      this.wake();
    });
  }

  /** Acts at once, while the browser still counts it as the player's doing. */
  change<Result>(act: (page: Page) => Result): Result {
    this.page.set_time(now());
    const result = act(this.page);
    this.page.advance();
    this.wordsAt = 0;
    this.wake();
    return result;
  }

  wake(): void {
    this.frameRequest ||= requestAnimationFrame(() => this.frame());
  }

  private resize(): void {
    const density = Math.min(devicePixelRatio, MOST_DENSITY);
    const box = this.canvas.getBoundingClientRect();
    const width = Math.round(box.width * density);
    const height = Math.round(box.height * density);
    const isSame = width === this.canvas.width && height === this.canvas.height;
    if (isSame && density === this.density) return;
    this.density = density;
    this.canvas.width = width;
    this.canvas.height = height;
    this.page.resize(width, height, density);
    this.wake();
  }

  private frame(): void {
    this.frameRequest = 0;
    clearTimeout(this.timer);
    const time = now();
    this.page.set_time(time);
    this.page.advance();
    this.page.draw();

    const wait = this.page.wait();
    if (wait !== 0 || time > this.wordsAt + WORDS_EVERY_MS) {
      this.wordsAt = time;
      this.showWords();
    }
    if (wait === 0) {
      this.wake();
    } else if (wait !== undefined) {
      this.timer = window.setTimeout(() => this.wake(), wait);
    }
  }

  private showWords(): void {
    const page = this.page;
    setText(element("#status"), page.status());
    this.showControls(page.control_labels());

    const look = page.lang() + page.backdrop();
    if (look === this.look) return;
    this.look = look;
    document.title = page.say("title");
    document.documentElement.lang = page.lang();
    document.documentElement.style.background = page.backdrop();
    element<HTMLMetaElement>("[name=theme-color]").content = page.backdrop();
    this.canvas.ariaLabel = page.say("board-label");
  }

  /** Buttons are reused, so that a screen reader keeps its place. */
  private showControls(labels: string[]): void {
    const list = element("#controls");
    while (list.children.length > labels.length) {
      if (list.lastElementChild === document.activeElement) this.canvas.focus();
      list.lastElementChild?.remove();
    }
    for (const [place, label] of labels.entries()) {
      let button = list.children[place];
      if (!button) {
        button = list.appendChild(document.createElement("button"));
        button.addEventListener("click", () => this.change((page) => page.use_control(place)));
      }
      setText(button, label);
    }
  }
}

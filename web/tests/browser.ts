// The built page in a real Chromium, which must be on the PATH or named by CHROMIUM.

import { execFileSync } from "node:child_process";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";

export const FILE = resolve("../target/web/index.html");
export const ADDRESS = pathToFileURL(FILE).href;
export const PHONE: BrowserContextOptions = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 3,
  isMobile: true,
  hasTouch: true,
};

export function launch(): Promise<Browser> {
  const onPath = (): string => execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  return chromium.launch({ executablePath: process.env.CHROMIUM ?? onPath() });
}

export async function status(page: Page): Promise<string> {
  return (await page.getByRole("status").textContent()) ?? "";
}

/** Waits until the status holds this. */
export async function expectStatus(page: Page, text: string | RegExp): Promise<void> {
  try {
    await page.getByRole("status").filter({ hasText: text }).waitFor({ state: "attached" });
  } catch {
    throw new Error(`never saw ${text}, only: ${await status(page)}`);
  }
}

/** Presses the screen reader's buttons with these labels, one after another. */
export async function choose(page: Page, ...labels: string[]): Promise<void> {
  for (const label of labels) {
    const button = page.getByRole("button", { name: new RegExp(`^${label}`) });
    await button.first().dispatchEvent("click");
  }
}

/** Settings are stored before the page starts, as a returning player's would be. */
export async function withRules(page: Page, rules: string): Promise<void> {
  await page.addInitScript((text) => {
    localStorage["smart-snake/settings.toml"] ??= `[rules]\n${text}`;
  }, rules);
}

/** One stroke of a finger through these points. */
export async function stroke(page: Page, ...points: [number, number][]): Promise<void> {
  const session = await page.context().newCDPSession(page);
  for (const [place, [x, y]] of points.entries()) {
    const type = place === 0 ? "touchStart" : "touchMove";
    await session.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x, y }] });
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

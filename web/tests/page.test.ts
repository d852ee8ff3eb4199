// SNAKE names the native program, whose games the page must repeat.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { deflateSync, gzipSync } from "node:zlib";
import type { BrowserContext, BrowserContextOptions, Page } from "playwright-core";
import {
  ADDRESS,
  choose,
  expectStatus,
  FILE,
  launch,
  PHONE,
  status,
  stroke,
  withRules,
} from "./browser";

/** Every cell holds food, so the snake stops at the wall with three points. */
const FEAST = 'size = 6\nfood = 99\nwalls = "block"';

const browser = await launch();
const contexts: BrowserContext[] = [];
after(() => browser.close());

async function open(rules = "", options: BrowserContextOptions = {}, code = ""): Promise<Page> {
  // Pages of earlier tests would go on playing.
  while (contexts.length > 1) await contexts.shift()?.close();
  const context = await browser.newContext({ locale: "en", ...options });
  contexts.push(context);
  const page = await context.newPage();
  page.on("pageerror", (error) => assert.fail(error));
  page.on("request", (request) => assert.match(request.url(), /^(file|blob|data):/));
  await withRules(page, rules);
  await page.goto(ADDRESS + code);
  await expectStatus(page, /./);
  return page;
}

async function stored(page: Page, name: string) {
  const text = await page.waitForFunction((key) => localStorage[key], `smart-snake/${name}`);
  return JSON.parse(await text.jsonValue());
}

async function openFile(page: Page, name: string, content: string | Buffer): Promise<void> {
  await page
    .locator("input")
    .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
}

async function downloaded(page: Page, ...labels: string[]): Promise<Buffer> {
  const [download] = await Promise.all([page.waitForEvent("download"), choose(page, ...labels)]);
  return readFileSync(await download.path());
}

function benchReplay(flags: string): string {
  const folder = mkdtempSync(join(tmpdir(), "snake-"));
  const words = `bench --games 1 --seed 5 --start middle ${flags}`.split(" ");
  execFileSync(process.env.SNAKE ?? "../target/debug/snake", [...words, "--replays", folder]);
  return readFileSync(join(folder, readdirSync(folder)[0] ?? ""), "utf8");
}

function challenge(seed: number, rules: object): string {
  return `#snake1c-${deflateSync(JSON.stringify([seed, 1, rules])).toString("base64url")}`;
}

test("the file is at most 500 kB gzipped", () => {
  assert.ok(gzipSync(readFileSync(FILE)).length <= 500_000);
});

test("keys play, and a reload or a second tab loses nothing", async () => {
  const page = await open(FEAST);
  await expectStatus(page, "Press an arrow key");
  await page.keyboard.press("ArrowRight");
  await expectStatus(page, "Score 3");
  await page.reload();
  await expectStatus(page, /unfinished game.*Score 3/);

  const second = await page.context().newPage();
  await second.goto(ADDRESS);
  await expectStatus(second, "Score 3");
  await second.keyboard.press("s");
  await expectStatus(second, "Score 5");
  await second.goto("about:blank");
  await page.bringToFront();
  await page.reload();
  await expectStatus(page, "Score 5");
});

test("one stroke makes several turns, and no text names a key", async () => {
  const page = await open("size = 8\nspeed = 2", PHONE);
  await expectStatus(page, "Swipe to start");
  await stroke(page, [200, 600], [200, 570], [200, 540], [170, 540], [140, 540]);
  await expectStatus(page, "Game over");
  assert.match((await stored(page, "last.json")).moves[0], /^\d*w\d*a\d*$/);
  assert.doesNotMatch(await status(page), /key|Enter|Esc/);
  assert.deepEqual(await page.evaluate(() => [scrollX, scrollY, visualViewport?.scale]), [0, 0, 1]);
});

test("a finger opens the menu and starts a stage", async () => {
  const page = await open("", { ...PHONE, viewport: { width: 360, height: 640 } });
  await page.touchscreen.tap(330, 30);
  await expectStatus(page, "Continue");
  await choose(page, "Journey", "1-1");
  await expectStatus(page, /Swipe to start.*Hatchling/);
});

test("a seed gives the very game of the native program", async () => {
  for (const [flags, rules] of [
    ["--size 10", { size: "10x10" }],
    ["--size 9", { size: "9x9" }],
    [
      "--size 12 --twist bonus,winged,key --goal 20",
      { size: "12x12", twists: ["bonus", "winged", "key"], goal: 20 },
    ],
    ["--size 9 --rival hard --goal 6", { size: "9x9", rival: "hard", goal: 6 }],
  ] as const) {
    const page = await open("", {}, challenge(5, { ...rules, speed: 5000 }));
    await expectStatus(page, "score to beat");
    await page.keyboard.press("Tab");
    assert.deepEqual((await stored(page, "last.json")).moves, JSON.parse(benchReplay(flags)).moves);
  }
});

test("a challenge and a replay travel as codes, and a game becomes a GIF", async () => {
  const page = await open("size = 6\nfood = 99", {
    permissions: ["clipboard-read", "clipboard-write"],
  });
  const share = async (): Promise<string> => {
    await page.keyboard.press("c");
    await expectStatus(page, "code is copied");
    return `#${(await page.evaluate(() => navigator.clipboard.readText())).split(" ").pop()}`;
  };
  await page.keyboard.press("d");
  await expectStatus(page, "Game over");
  await page.waitForTimeout(500);
  assert.equal((await downloaded(page, "GIF")).subarray(0, 6).toString(), "GIF89a");
  const challengeCode = await share();
  await page.keyboard.press("b");
  const replayCode = await share();

  await expectStatus(await open("", {}, challengeCode), "The score to beat is 3");
  await expectStatus(await open("", {}, replayCode), "Game over");
  await expectStatus(await open("", {}, replayCode.slice(0, -9)), "cut short or damaged");
});

test("files from the desktop open, and their text stays text", async () => {
  const page = await open();
  await openFile(page, "game.json", benchReplay("--size 4 --speed 60"));
  await expectStatus(page, "Board filled!");
  await openFile(
    page,
    "yard.txt",
    Buffer.from("\ufeff*****\r\n*H  *\r\n*   *\r\n*****\r\n", "utf16le"),
  );
  await expectStatus(page, "Press an arrow key");
  assert.match(
    await page.evaluate(() => localStorage["smart-snake/settings.toml"]),
    /level = "yard"/,
  );
  await openFile(page, "<img src=x>.json", '{"version":2');
  await expectStatus(page, "Cannot open <img src=x>.json");
  assert.equal(await page.locator("img").count(), 0);
});

test("progress goes to a file and into another browser", async () => {
  const page = await open(FEAST);
  await page.keyboard.press("d");
  await expectStatus(page, "Score 3");
  const file = await downloaded(page, "Menu", "Save progress");
  const other = await open();
  await openFile(other, "progress.json", file);
  await expectStatus(other, "Progress loaded");
  await choose(other, "Menu", "Scores", "6x6", "1. 3 points");
  await expectStatus(other, "Replay");
});

test("with storage denied it plays, and says so once", async () => {
  const page = await open(FEAST);
  await page.evaluate(
    `Storage.prototype.setItem = () => { throw new DOMException("", "SecurityError"); }`,
  );
  await page.keyboard.press("d");
  await expectStatus(page, "Cannot save");
  await page.keyboard.press("s");
  await expectStatus(page, /^Score 5/);
  await page.keyboard.press("p");
  await expectStatus(page, /^Paused/);
});

test("a gamepad steers", async () => {
  const page = await open(FEAST);
  await page.evaluate(`navigator.getGamepads = () => [{ buttons: [], axes: [1, 0] }];
    dispatchEvent(new Event("gamepadconnected"))`);
  await expectStatus(page, "Score 3");
});

test("it follows the browser's language, and does no work while paused", async () => {
  const page = await open("", { locale: "zh-CN" });
  await expectStatus(page, "方向键");
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("p");
  await page.waitForTimeout(1500);
  await page.evaluate("frames_asked = 0; requestAnimationFrame = () => ++frames_asked");
  await page.waitForTimeout(500);
  assert.equal(await page.evaluate("frames_asked"), 0);
});

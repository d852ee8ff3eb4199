// The page on a slow phone: 390x844 at density 3, with the processor slowed four times.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { ADDRESS, expectStatus, FILE, launch, PHONE, stroke, withRules } from "./browser";

const RUNS = Number(process.argv[2] ?? 5);
const PLAY_MS = 4000;
const GAMES = {
  "the default board": 'walls = "wrap"',
  "a race of eight with every twist": `goal = 999
rival = ["easy", "easy", "easy", "medium", "medium", "hard", "hard"]
twist = ["bonus", "portals", "bricks", "poison", "winged", "twin", "key", "dark", "peaceful"]`,
};

/** Notes when the status first says something, and the time of each frame that is drawn. */
const PROBE = `drawn = [];
  new MutationObserver(() => {
    if (document.querySelector("#status")?.textContent) globalThis.playableAt ??= performance.now();
  }).observe(document, { childList: true, subtree: true });
  const request = requestAnimationFrame;
  requestAnimationFrame = (draw) => request((time) => {
    const start = performance.now();
    draw(time);
    drawn.push(performance.now() - start);
  });`;

function median(values: number[]): string {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)]?.toFixed(1) ?? "-";
}

console.log(`${gzipSync(readFileSync(FILE)).length} bytes gzipped`);
const browser = await launch();
for (const [name, rules] of Object.entries(GAMES)) {
  const starts: number[] = [];
  const rates: number[] = [];
  const costs: number[] = [];
  for (let run = 0; run < RUNS; run++) {
    const page = await browser.newPage({ ...PHONE, locale: "en" });
    const session = await page.context().newCDPSession(page);
    await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    await page.addInitScript(PROBE);
    await withRules(page, rules);
    await page.goto(ADDRESS);
    await expectStatus(page, "Swipe");
    starts.push(await page.evaluate("playableAt"));

    await stroke(page, [200, 600], [200, 540]);
    await page.waitForTimeout(500);
    const play = `drawn = []; new Promise((done) => setTimeout(() => done(drawn), ${PLAY_MS}))`;
    const drawn: number[] = await page.evaluate(play);
    rates.push((1000 * drawn.length) / PLAY_MS);
    costs.push(...drawn);
    await page.close();
  }
  console.log(`${name}: playable after ${median(starts)} ms,`);
  console.log(`  ${median(rates)} frames a second, ${median(costs)} ms of script in each`);
}
await browser.close();

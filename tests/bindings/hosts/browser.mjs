// node browser.mjs SCENE ADDRESS [ARGUMENT]: plays a page in Chromium, and prints what it saw as JSON.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { chromium } from "playwright-core";

const [scene, address, argument] = process.argv.slice(2);
const browser = await chromium.launch({
  executablePath: execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  args: ["--disable-quic", "--enable-unsafe-swiftshader"],
});
const isPhone = scene === "touch";
const page = await browser.newPage({
  viewport: isPhone ? { width: 780, height: 360 } : { width: 1400, height: 800 },
  hasTouch: isPhone, isMobile: isPhone, deviceScaleFactor: isPhone ? 2.5 : 1,
});
const seen = { requests: [], errors: [] };
page.on("request", (request) => request.url() === address || seen.requests.push(request.url()));
page.on("pageerror", (error) => seen.errors.push(error.message));
page.on("console", (message) => message.type() === "error" && seen.errors.push(message.text()));
await page.addInitScript(() => { navigator.getGamepads = () => [null, globalThis.pad ?? null]; });
await page.goto(address);

const frames = (count) => page.evaluate(async (left) => {
  while (left-- > 0) {
    await new Promise(requestAnimationFrame);
  }
}, count);

async function saveRuns(count = 1) {
  const files = [];
  page.on("download", (download) => files.push(download));
  await page.click("#save");
  while (files.length < count) {
    await frames(1);
  }
  seen.runs = await Promise.all(files.map(async (file) => readFileSync(await file.path(), "utf8")));
  seen.name = files[0].suggestedFilename();
}

const scenes = {
  async replay() {
    await page.waitForSelector("#start");
    seen.state = await page.evaluate((text) => globalThis.ledgeReplay(text), readFileSync(argument, "utf8"));
    seen.refusal = await page.evaluate(() => globalThis.ledgeReplay("1 fly").catch((error) => error.message));
    await page.addStyleTag({ content: "header, #start, #prompt, #dialogue { visibility: hidden }" });
    await page.locator("canvas").screenshot({ path: "page.png" });
  },
  async keys() {
    await page.waitForSelector("#start");
    await page.keyboard.press("Space");
    await frames(10);
    await page.click("#again");
    await page.keyboard.down("ArrowRight");
    seen.dialogue = await (await page.waitForSelector("#dialogue")).textContent();
    await page.waitForSelector("#ending");
    seen.words = await page.evaluate(() =>
      [document.title, ...["status", "heading"].map((id) => document.getElementById(id).textContent)]);
    seen.elements = await page.locator("img, b").count();
    await saveRuns(2);
  },
  async gamepad() {
    await page.waitForSelector("#start");
    await page.evaluate(() => { globalThis.pad = { axes: [0.9, 0], buttons: [] }; });
    await page.waitForSelector("#ending");
    await saveRuns();
  },
  async touch() {
    await page.tap("#start");
    const fingers = await page.context().newCDPSession(page);
    const [stick, jump] = await Promise.all(["stick", "jump"].map((name) =>
      page.locator(`[data-button=${name}]`).boundingBox()));
    const right = { id: 1, x: stick.x + stick.width * 0.9, y: stick.y + stick.height / 2 };
    await fingers.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [right] });
    const up = { id: 2, x: jump.x + 30, y: jump.y + 30 };
    await fingers.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [right, up] });
    await page.waitForSelector("#ending");
    await fingers.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await saveRuns();
  },
  async example() {
    await page.waitForSelector("canvas");
    await page.waitForLoadState("networkidle");
    await frames(3);
    await page.locator("canvas").screenshot({ path: "before.png" });
    await page.keyboard.down("ArrowRight");
    await frames(15);
    await page.locator("canvas").screenshot({ path: "after.png" });
  },
};
await scenes[scene]();
await browser.close();
console.log(JSON.stringify(seen));

// The page's game: the loop, the start and the end, and saving a tester's runs.
import { openGame } from "../javascript/ledge.js";
import { filesIn, unpacked } from "./bundle.js";
import { Buttons } from "./buttons.js";
import { Screen } from "./screen.js";
import { element, say, showWords } from "./words.js";

const files = unpacked("game").then(filesIn);

/** @param {string} name */
async function fileCalled(name) {
  return (await files).get(name) ?? new Uint8Array(0);
}

const opened = unpacked("runtime").then((wasm) => openGame(fileCalled, wasm));

Object.assign(globalThis, {
  /** @param {string} inputs */
  ledgeReplay: async (inputs) => (await opened).replay(inputs),
});

/** @param {string[]} runs */
function download(runs) {
  const now = new Date();
  const local = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString();
  const name = `${document.title} run ${local.slice(0, 10)} ${local.slice(11, 19).replaceAll(":", "")}`;
  runs.forEach((run, place) => {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([run], { type: "application/octet-stream" }));
    link.download = `${name}${runs.length > 1 ? ` ${place + 1}` : ""}.inputs`;
    link.click();
  });
}

/**
 * @param {string} id
 * @param {() => void} action
 */
function onClick(id, action) {
  element(id).addEventListener("click", (event) => {
    action();
    // After a click of the mouse, Space should jump again.
    if (event.detail > 0) {
      element(id).blur();
    }
  });
}

/** @param {number} seconds */
function clockText(seconds) {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;
}

async function play() {
  const game = await opened;
  const images = await Promise.all(game.images().map(async (name) =>
    createImageBitmap(new Blob([await fileCalled(name)]), { colorSpaceConversion: "none" })));
  const screen = new Screen(/** @type {HTMLCanvasElement} */ (element("screen")), images);
  const buttons = new Buttons();
  /** @type {Array<{name: string, counts_collectibles: boolean}>} */
  const variables = game.index().variables;
  const counters = new Set(variables.filter((one) => one.counts_collectibles).map((one) => one.name));
  /** @type {string[]} Where someone started again tells as much as where they finished. */
  let earlierRuns = [];
  let isStarted = false;
  let lastFrame = performance.now();

  document.body.classList.toggle("top-down", game.level().movement.mode === "top_down");
  say("heading", document.title);
  element("start").addEventListener("pointerdown", () => { isStarted = true; });
  addEventListener("pointerdown", (event) => document.body.classList.toggle("touch", event.pointerType !== "mouse"));
  document.body.classList.toggle("touch", matchMedia("(pointer: coarse)").matches);
  onClick("save", () => {
    download([...earlierRuns, game.run() ?? ""]);
    earlierRuns = [];
  });
  onClick("again", () => {
    earlierRuns.push(...(isStarted ? [game.run() ?? ""] : []));
    game.start();
    isStarted = false;
  });

  for (;;) {
    const now = await new Promise(requestAnimationFrame);
    isStarted = buttons.peek() !== 0 || isStarted;
    for (let ticks = isStarted ? game.advance((now - lastFrame) / 1000) : 0; ticks > 0; --ticks) {
      game.tick(buttons.takeForTick());
    }
    lastFrame = now;
    screen.draw(game.draw(screen.fit(game.view())));
    const state = game.state();
    showWords(game, state, counters);
    element("start").hidden = isStarted;
    say("ending", state.outcome !== "goal" ? "" :
      `You made it!\n${clockText(state.tick / game.level().movement.tick_rate)}` +
      `  ·  ${state.deaths} ${state.deaths === 1 ? "death" : "deaths"}`);
  }
}

play().catch((error) => {
  element("start").hidden = true;
  say("ending", `The game cannot go on.\n${error}`);
});

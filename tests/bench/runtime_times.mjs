// node runtime_times.mjs WASM EXPORT INPUTS: as runtime_times.cpp, through the JavaScript binding.
import { readFileSync } from "node:fs";
import { Button, openGame } from "../../core/bindings/javascript/ledge.js";

const [wasm, folder, file] = process.argv.slice(2);

function leastSeconds(rounds, times, work) {
  let least = Infinity;
  for (let round = 0; round < rounds; ++round) {
    const began = performance.now();
    for (let time = 0; time < times; ++time) {
      work(time);
    }
    least = Math.min(least, (performance.now() - began) / 1000 / times);
  }
  return least;
}

const began = performance.now();
const game = await openGame(folder, readFileSync(wasm));
const opening = (performance.now() - began) / 1000;
const inputs = readFileSync(file, "utf8");
const view = { x: 64, y: 0, width: 448, height: 256 };
console.log(opening, leastSeconds(400, 1, () => game.replay(inputs)) / game.replay(inputs).tick,
  leastSeconds(200, 5000, (tick) => game.tick(Math.floor(tick / 40) % 2 === 0 ? Button.right | Button.jump : Button.left)),
  leastSeconds(40, 200, () => game.drawView(view, 3)), game.drawView(view, 3).length);

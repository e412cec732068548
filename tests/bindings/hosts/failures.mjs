// Prints by how many bytes the runtime's memory grows over thousands of failures, once it has warmed up.
import assert from "node:assert";
import { readFileSync } from "node:fs";
import { openGame } from "ledge-runtime";

let memory;
const instantiate = WebAssembly.instantiate;
WebAssembly.instantiate = async (...parts) => {
  const instance = await instantiate(...parts);
  ({ memory } = instance.exports);
  return instance;
};

let spoil = (name, text) => text;
const game = await openGame((name) => Buffer.from(spoil(name, readFileSync(`levels/${name}`, "utf8"))));
const saved = game.save();
spoil = (name, text) => (name === "Landing.json" ? text.replace('"facing"', '"x"') : `${text} `);

async function fail(rounds) {
  for (let round = 0; round < rounds; ++round) {
    await assert.rejects(game.reload(), /Landing.json: layers\[\d+\].entities\[0\]/);
    for (let again = 0; again < 50; ++again) {
      assert.throws(() => game.restore(saved.subarray(0, 30)), /damaged or cut short/);
      assert.throws(() => game.replay(`1\n${"sideways ".repeat(50)}`), /line 2/);
      game.copy().close();
    }
    // A search that runs out of work ends by an exception too.
    assert.equal(game.solve("", false, 50).verdict, "no-route-found");
  }
  return memory.buffer.byteLength;
}

const warm = await fail(3);
console.log(await fail(30) - warm);
game.close();
assert.throws(() => game.tick(0), /the game is NULL/);

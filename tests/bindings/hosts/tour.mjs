// Calls every method. The tours in Lua and C# do the same, and must print the same.
import { readFileSync, writeFileSync } from "node:fs";
import { Button, DrawFlag, LedgeError, openGame } from "ledge-runtime";

const tell = (what, ...parts) => console.log(`${what}: ${parts.join(" ")}`);
const sum = (sprites) => sprites.reduce((all, s) => (all * 31 + s.image + s.source_x + 2 * s.source_y +
  3 * s.source_width + 4 * s.source_height + 5 * s.x + 6 * s.y + 7 * s.width + 8 * s.height + s.angle +
  (s.mirrored ? 9 : 0) + s.blend + s.red + 2 * s.green + 3 * s.blue + 4 * s.alpha + 100000) % 1000003, 0);

const game = await openGame("levels");
const other = await openGame((name) => readFileSync(`levels/${name}`));
let events = 0;
readFileSync("buttons", "utf8").trim().split("\n").forEach((buttons, tick) => {
  events += game.tick(Number(buttons)).length;
  if (tick === 2000) {
    other.restore(game.save());
  } else if (tick > 2000) {
    other.tick(Number(buttons));
  }
});
tell("ticked", game.state().hash);
tell("restored", other.state().hash);
tell("replayed", game.replay(readFileSync("run.inputs", "utf8")).hash);
tell("events", events, game.variable("Coins"));
writeFileSync("node.inputs", game.run());
writeFileSync("node.save", game.save());

game.start();
tell("read", game.index().name, game.index().levels.length, game.level("Headland").name);
const { x, y, height } = game.player();
const [column, row] = [Math.floor(x / 16), Math.floor(y / 16)];
game.setTile("Ground", column + 2, row, "Crate", 1);
const swept = game.sweep({ x, y, width: 4, height: 6 }, 100, 0);
const ray = game.ray(x, y + 1, x + 100, y + 2, "solid");
tell("hit", swept.blocked_x, game.describe(swept.hit_x.thing).name, ray.normal_x,
  game.tile("Ground", column + 2, row).name);
tell("found", swept.x, ray.x, game.contacts({ x, y, width: 60, height: height + 2 }, "solid").length);

const crab = game.addEntity("Crab", 100, 50);
game.moveEntity(crab.thing, 200, 60);
const earlier = game.copy();
tell("added", crab.type_name, game.describe(crab.thing).x, earlier.entities(crab.id, "Landing").length,
  game.remove(crab.thing), game.remove(crab.thing));
earlier.close();

game.setViewSize(200, 100);
game.show("Bat", { x, y: y - 20, width: 12, height: 12 }, "idle", "west");
tell("drawn", game.images().length, game.view().width, sum(game.draw(2)),
  sum(game.drawView({ x: 10, y: 20, width: 300, height: 200 }, 3, DrawFlag.shapes)));

game.setVariable("Coins", 7);
game.grantAbility("air_jumps", 1);
game.pushPlayer(-60, -240);
game.setTimeScale(0.5);
game.shake(2, 1);
tell("pushed", game.advance(0.21), game.tick(Button.left).length, Math.floor(game.player().velocity_y),
  game.variable("Coins"));
const sign = game.entities("Sign")[0];
game.movePlayer(sign.x + 8, sign.y + sign.height);
tell("sign", game.message().text.slice(0, 12), game.prompt() === null);
game.enter("Well");
tell("moved", game.state().level, game.hurtPlayer(), game.player().outcome, game.run() === null);
tell("reloaded", await other.reload());
try {
  game.start("Grenier d'été");
} catch (error) {
  tell("error", error instanceof LedgeError && error.message);
}
const solution = other.solve();
tell("solved", solution.verdict, other.replay(solution.proof).outcome);
tell("proof", solution.ticks);

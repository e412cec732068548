import { Button, openGame, type Sprite } from "ledge-runtime";

const game = await openGame("levels");
const kinds: string[] = game.tick(Button.right | Button.jump).map((event) => event.kind);
const sprites: Sprite[] = game.draw(2);
// @ts-expect-error A column is a number.
game.setTile("Ground", kinds[0], sprites.length);
// @ts-expect-error There may be no message.
game.message().text;

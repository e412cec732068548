// Plays the export in the folder `levels` with Phaser. Arrows move, Space jumps, Shift dashes and Enter uses.
import { Button, openGame } from "ledge-runtime";
import * as Phaser from "phaser";

const zoom = 3;
const keys = { LEFT: Button.left, RIGHT: Button.right, UP: Button.up, DOWN: Button.down, SPACE: Button.jump,
  SHIFT: Button.dash, ENTER: Button.use };
const blends = [Phaser.BlendModes.NORMAL, Phaser.BlendModes.ADD, Phaser.BlendModes.MULTIPLY, Phaser.BlendModes.SCREEN];

const game = await openGame("levels");

class Play extends Phaser.Scene {
  /** @type {Phaser.GameObjects.Image[]} They are used again in each frame. */
  pool = [];
  /** @type {Phaser.GameObjects.Text | undefined} */
  words;

  preload() {
    game.images().forEach((file, image) => this.load.image(`${image}`, `levels/${encodeURIComponent(file)}`));
  }

  create() {
    this.input.keyboard?.addKeys(Object.keys(keys).join());
    this.words = this.add.text(12, 8, "", { fontSize: 20, wordWrap: { width: this.scale.width - 24 } }).setDepth(1);
  }

  /**
   * @override
   * @param {number} _time
   * @param {number} milliseconds
   */
  update(_time, milliseconds) {
    const buttons = Object.entries(keys)
      .reduce((all, [key, button]) => all | (this.input.keyboard?.addKey(key).isDown ? button : 0), 0);
    for (let ticks = game.advance(milliseconds / 1000); ticks > 0; --ticks) {
      if (game.tick(buttons).some((event) => event.kind === "died")) {
        game.shake(4, 0.3);
      }
    }
    const sprites = game.draw(zoom);
    sprites.forEach((sprite, place) => this.show(this.pool[place] ??= this.add.image(0, 0, "__WHITE"), sprite));
    this.pool.forEach((image, place) => image.setVisible(place < sprites.length));
    const { level, collected, outcome } = game.state();
    const text = outcome === "goal" ? "You made it!" : game.message()?.text ?? "";
    this.words?.setText([`${level}: ${collected} collected`, text]);
  }

  /**
   * @param {Phaser.GameObjects.Image} image
   * @param {import("ledge-runtime").Sprite} sprite
   */
  show(image, sprite) {
    const source = /** @type {const} */ ([sprite.source_x, sprite.source_y, sprite.source_width, sprite.source_height]);
    if (sprite.image < 0) {
      image.setTexture("__WHITE");
    } else {
      this.textures.get(`${sprite.image}`).add(source.join(), 0, ...source);
      image.setTexture(`${sprite.image}`, source.join());
    }
    image.setPosition(sprite.x + sprite.width / 2, sprite.y + sprite.height / 2)
      .setDisplaySize(sprite.width, sprite.height).setAngle(sprite.angle).setFlipX(sprite.mirrored)
      .setTint(Phaser.Display.Color.GetColor(sprite.red, sprite.green, sprite.blue)).setAlpha(sprite.alpha / 255)
      .setBlendMode(blends[sprite.blend]);
  }
}

const { width, height } = game.view();
new Phaser.Game({ width: width * zoom, height: height * zoom, pixelArt: true, scene: Play });

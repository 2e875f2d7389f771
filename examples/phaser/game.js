// The player walks to wherever you click. The way is round the door, until the switch opens it.
import { follow, Scene } from "fourcorner";
import * as Phaser from "phaser";

const radius = 10;
/** Pixels a millisecond, so that a tick of `follow` is a millisecond. */
const speed = 0.3;

/** @param {string} text */
const say = (text) => document.querySelector("[role=status]")?.replaceChildren(text);

class Level extends Phaser.Scene {
  preload() {
    this.load.tilemapTiledJSON("level", "level.tmj");
    this.load.svg("stone", "stone.svg");
  }

  create() {
    const map = this.make.tilemap({ key: "level" });
    map.createLayer("walls", map.addTilesetImage("stone") ?? []);

    const ground = Scene.fromTiled(this.cache.tilemap.get("level"), { solid: ["walls", "things:name=door"] });
    ground.setAgent({ shape: "round", width: 2 * radius });
    /** @param {string} name */
    const placeOf = (name) => ground.findLandmarks(name)[0] ?? { x: 0, y: 0 };

    const trail = this.add.graphics();
    const door = this.add.rectangle(placeOf("door").x, placeOf("door").y, 16, 32, 0xd9a441);
    const lever = this.add.circle(placeOf("switch").x, placeOf("switch").y, 8, 0xd9a441);
    const player = this.add.circle(placeOf("player").x, placeOf("player").y, radius, 0x5aa9ff);

    /** @type {{route: import("fourcorner").Route, began: number} | undefined} */
    let walk;

    this.input.on("pointerdown", (/** @type {Phaser.Input.Pointer} */ pointer) => {
      const route = ground.route(player, { x: pointer.worldX, y: pointer.worldY });
      walk = route.status === "start_blocked" ? undefined : { route, began: this.time.now };
      trail.clear().lineStyle(2, 0x5aa9ff, 0.5);
      trail.strokePoints(route.waypoints.map(({ x, y }) => new Phaser.Math.Vector2(x, y)));
      say(route.status === "reached" ? "Walking" : "Walking as near as the player can get");
    });

    this.events.on("update", (/** @type {number} */ now) => {
      if (!walk) return;
      const pose = follow(walk.route.waypoints, speed, Math.max(0, Math.round(now - walk.began)));
      player.setPosition(pose.x, pose.y);
      if (door.visible && Phaser.Math.Distance.BetweenPoints(player, lever) < radius + lever.radius) {
        for (const id of ground.findObstacles("door")) ground.setOpen(id, true);
        door.setVisible(false);
        lever.setFillStyle(0x58c48a);
      }
      if (pose.hasArrived) {
        const where = `${Math.round(pose.x)}, ${Math.round(pose.y)}`;
        say(`Walked ${Math.round(walk.route.length)} pixels to ${where}. The door is ${door.visible ? "shut" : "open"}.`);
        walk = undefined;
      }
    });
    say("Click to walk. The yellow switch opens the door.");
  }
}

new Phaser.Game({ parent: "game", width: 640, height: 448, backgroundColor: "#1f242c", scene: Level, banner: false });

/** A wall with a door 40 wide, at x 200 to 220 and y 100 to 140, and a crate that can block it. */
export const yard = {
  version: 1,
  bounds: { x: 0, y: 0, width: 400, height: 240 },
  settings: { router: "shortest", offset: 5, grid: 20 },
  obstacles: [
    { x: 200, y: 0, width: 20, height: 100, name: "north wall" },
    { x: 200, y: 140, width: 20, height: 100, name: "south wall" },
    { x: 60, y: 160, width: 60, height: 60, name: "crate" },
  ],
  trips: [{ name: "across", start: [40, 120], goal: [360, 120] }],
};

/** A tileset in a file of its own, with one solid tile. */
export const tileset = `<tileset version="1.8" name="keep" tilewidth="32" tileheight="32" tilecount="2" columns="2">
 <image source="../art/keep.png" width="64" height="32"/>
</tileset>`;

/**
 * A Tiled map of 5 by 3 tiles, with a wall down the middle. Its tileset is in another folder.
 * @param {"open" | "shut"} door
 */
export function level(door) {
  return `<map version="1.8" orientation="orthogonal" width="5" height="3" tilewidth="32" tileheight="32">
 <tileset firstgid="1" source="../sets/keep.tsx"/>
 <layer id="1" name="walls" width="5" height="3">
  <data encoding="csv">0,0,2,0,0, 0,0,${door === "open" ? 0 : 2},0,0, 0,0,2,0,0</data>
 </layer>
</map>`;
}

/** A scene that takes its walls from that map. */
export const project = {
  version: 1,
  source: { file: "maps/hall.tmx", solid: ["walls"] },
  settings: { router: "shortest", offset: 5, grid: 16 },
  trips: [{ name: "across", start: [16, 48], goal: [144, 48] }],
};

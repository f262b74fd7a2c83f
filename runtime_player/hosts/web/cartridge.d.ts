/** The data that generators/exporters/web.py puts in a page. */

type Point = [number, number];
type Sort = "number" | "flag" | "cell" | "direction" | "player" | "kind";
type Enum = Record<string, number>;

interface FigureLayer {
  shape: { radius: number } | { outline: number };
  fill: string | null;
  stroke: string | null;
  width: number;
}

interface Lettering {
  text: string;
  colour: string;
  size: number;
  middle: number;
  halo: string | null;
}

interface Figure {
  layers: FigureLayer[];
  lettering: Lettering | null;
}

interface Cartridge {
  /** WebAssembly in base 64: the rules, then the console. */
  modules: string[];
  unit: number;
  rowWidths: number[];
  seedSize: number;
  longestAdvance: number;
  SceneLayer: Enum;
  Mark: Enum;
  Place: Enum;
  Message: Enum;
  Key: Enum;
  wording: Record<"messages" | "faults" | "compass" | "terms", Record<string, string>>;
  occupants: string[];

  instructions: string[];
  columnNames: string[];
  rows: number;
  players: string[];
  kinds: string[];
  endings: string[];
  sources: string[];
  moves: { name: string; picks: Sort[] }[];
  values: { name: string; sort: Sort; shown: boolean }[];
  piles: { name: string; seat: number | null }[];

  board: { pattern: "checkered" | "grid" | "plain"; light: string; dark: string; coordinates: boolean };
  badges: Figure[];
  figures: Figure[][];
  unseen: Figure;
  marks: Record<number, { figure: Figure; opacity: number }>;
  outlines: Point[][][];
  credit: string;
}

/** The rows of runtime_player/console/scene.py, with the tokens gathered by cell. */
interface Scene {
  tokens: Map<number, [kind: number, owner: number]>;
  sprites: number[][];
  marks: number[][];
  labels: number[][];
  piles: number[][];
}

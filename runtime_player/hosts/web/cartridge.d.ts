/** The data that generators/exporters/web puts in a page. */

type Point = [number, number];
type Sort = "number" | "flag" | "cell" | "direction" | "player" | "kind" | "choice" | "text" | "free";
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
  inlay: { image: number; width: number; height: number; middle: number; is_crisp: boolean } | null;
}

/** Lines whose points are each two numbers: how far right and down it is from the point before. */
type Strides = number[][];

type Drawing = { colour: string } & (
  | { contours: Strides }
  | { paths: Strides; width: number }
  | { polygon: Point[]; runs: [x: number, y: number, count: number, step: number][] }
  | { texts: [x: number, y: number, text: string][]; size: number }
);

/** What the levels of one build may differ in. The columns and rows are those that number cells. */
interface LevelBoard {
  columns: number;
  rows: number;
  width: number;
  height: number;
  origin: Point;
  drawings: Drawing[];
  starkColours: string[];
  signs: Drawing[];
  coordinates: { text: string; number: number; point: Point; away: Point }[];
}

/** The BoardArt of runtime_player/art.py, with the measures of its Layout. */
interface BoardArt extends LevelBoard {
  slant: number;
  pitch: number;
  cellHeight: number;
  background: number | null;
  /** By the facing in a guise. */
  angles: number[];
}

/** As in runtime_player/art.py. */
interface FreeLook {
  width: number;
  height: number;
  figures: Figure[];
}

interface Art {
  board: BoardArt;
  depths: number[];
  blanks: number[];
  badges: Figure[];
  figures: Figure[][];
  flourishes: Figure[];
  unseen: Figure;
  cover: Figure;
  /** By joints: the shapes of a figure's two lowest layers. */
  plates: Record<number, FigureLayer["shape"][]>;
  marks: Record<number, { figure: Figure; opacity: number }>;
  /** By kind. */
  free: (FreeLook | null)[];
  /** By kind: the image of each frame. */
  sprites: (number[] | null)[];
  credit: string;
  cards: CardFace[];
  /** By table. */
  backs: CardFace[];
  cardMarks: (CardShape | CardFigure | CardText)[];
  table: TableArt | null;
  /** For high contrast: what replaces each figure's first layer. Free tokens' rows follow the others. */
  rims: FigureLayer[][][];
  figureSigns: FigureLayer[][][];
  badgeSigns: FigureLayer[][];
  cardSigns: CardFigure[][];
}

/** As in runtime_player/card_art.py, but `marks` are numbers into `cardMarks`. */
interface CardFace {
  height: number;
  colour: string;
  marks: number[];
  table: number;
}

/** As in runtime_player/table_art.py. */
interface TableArt {
  inks: string[];
  stark_inks: string[];
  plans: { width: number; height: number; em: number; board: number[] | null; fittings: number[][]; values: number[] }[];
  handles: number[][];
  back: CardFace;
}

interface CardShape {
  x: number;
  y: number;
  width: number;
  height: number;
  colour: string;
  radius: number;
  is_oval: boolean;
}

interface CardFigure {
  x: number;
  y: number;
  side: number;
  figure: Figure;
}

interface CardText {
  lines: string[];
  x: number;
  y: number;
  step: number;
  size: number;
  room: number;
  colour: string;
  align: "left" | "centre" | "right";
  is_bold: boolean;
  is_upside_down: boolean;
}

/** As in runtime_player/manifest.py. */
interface Manifest {
  columns: number;
  rows: number;
  tick_rate: number;
  players: string[];
  kinds: string[];
  choices: string[];
  texts: string[];
  sayings: { words: string[]; sorts: Sort[] }[];
  /** How many of the last layers hold tokens that share cells, which come as sprites. */
  planes: number;
  layers: string[];
  actions: { name: string; touch: string }[];
  cell_titles: [cell: string, title: string][];
  landmarks: { cell: string; kind: number | null; leads: string }[];
  /** Of the last kinds, which are the rows of tables. */
  readings: string[];
  follow_ups: string[];
  endings: string[];
  sources: string[];
  moves: { name: string; picks: { name: string; sort: Sort }[] }[];
  values: { name: string; sort: Sort; seat: number | null; shown: boolean; is_timer: boolean }[];
  piles: { name: string; seat: number | null }[];
  marks: { name: string; sort: Sort; kinds: number[] }[];
  free_marks: { name: string; sort: Sort; kinds: number[] }[];
  readouts: { name: string; sort: Sort }[];
}

interface Build {
  /** A file. */
  rules: number;
  manifest: Manifest;
  /** Its board lacks what a LevelBoard has. */
  art: Art;
  columnNames: string[];
  compass: Record<string, string>;
}

/** As in runtime_player/edition.py. `words` are for each value of a flag or a choice. */
interface OptionInfo {
  name: string;
  sort: "number" | "flag" | "choice";
  usual: number | boolean;
  lowest: number;
  highest: number;
  label: string;
  words: string[];
}

interface LevelInfo {
  name: string;
  title: string;
  words: string;
  about: string[];
  options: [string, number][];
}

type Source = number | string;

/** As in runtime_player/screens/design.py. A `text` is text and the names of gaps by turns. */
interface Fixture {
  key: number;
  sort: string;
  shown: Source | null;
  seat: number | null;
  text: string[] | null;
  style: string;
  name: string;
  asks: string | null;
  value: Source;
  most: Source | null;
  blinks: boolean;
  image: number | null;
  rows: { tokens: [kind: number, owner: number][]; caption: string }[][];
  items: Fixture[];
}

type Palette = Record<"ground" | "ink" | "muted" | "accent" | "on_accent", string>;

interface Voice {
  notes: [milliseconds: number, start: number, end: number][];
  wave: string;
  volume: number;
  attack: number;
  fade: number | null;
}

interface Cartridge {
  /** WebAssembly modules and sounds, which the rest names by number. */
  files: ArrayBuffer[];
  console: number;
  flow: number;
  /** The offsets of the fields of the flow's records. */
  fields: Record<string, Record<string, number>>;
  enums: Record<string, Enum>;
  numbers: Record<string, number>;
  names: Record<string, string>;
  rowWidths: number[];
  tokenPrints: number[][];
  narration: Record<"tales" | "terms" | "switches", Record<string, string>> & { keys: Record<string, number> };
  controls: {
    inputs: [name: string, title: string][];
    /** By input. */
    usual: number[];
    builtIn: string[];
    titles: string[];
    padInputs: string[];
    padInMenus: Record<string, string>;
    texts: Record<string, string>;
  };
  wording: Record<"messages" | "faults" | "terms" | "tableTerms", Record<string, string>> & { ownKeys: string[] };
  occupants: string[];
  buttonTexts: Record<string, string>;
  ownResults: Record<number, string>;
  damageNotices: Record<string, string | undefined>;
  numberBadge: Figure & { lettering: Lettering };
  numeral: Figure & { lettering: Lettering };
  overtones: Record<string, number[]>;

  text: string;
  variety: {
    title: string;
    options: OptionInfo[];
    levels: LevelInfo[];
    first_level: number;
    players: string[];
    fewest_players: number;
    usual_players: number;
    occupants: number[];
    saves_name: string;
  };
  preset: [string, number][];
  /** The options that choose a build. */
  shaping: string[];
  builds: Build[];
  boards: LevelBoard[];
  switches: Record<string, string>;
  starkPalette: Palette;
  /** By level, and then by the number of players and the options that choose a build. */
  openings: Record<string, { build: number; board: number; tables: Record<string, number[]> } | undefined>[];
  designs: {
    screens: { name: string; items: Fixture[]; palette: Palette; background: number | null }[];
    score: Source | null;
    scoreName: string;
    less_is_better: boolean;
    has_end: boolean;
    sharing_scores: string[];
  };
  /** The fields of a ScreenChart. */
  chart: Record<string, any>;
  /** A recipe, or a file. */
  sounds: (Voice[] | number)[];
  outlines: Point[][][];
  /** PNG files in base 64. */
  images: string[];
  /** The token that stands for the game. */
  emblem: Figure;
  /** The address of the service worker of an installable page. */
  worker: string | null;
}

declare const cartridge: Cartridge;

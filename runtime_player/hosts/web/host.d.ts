/** The values that the parts of the host hand each other. */

type Methods = Record<string, (...values: number[]) => number>;
type Send = (method: string, ...values: number[]) => void;
type Chosen = Map<string, number>;
type Named = string | number | boolean | null | Point;
type Entry = { ticks?: number; player?: Named; move?: Named; token?: Named; picks?: Record<string, Named> };
type BestScore = { name: string; score: number; time: number };

/** A value as a number, and as people read it. */
type Told = { number: number; words: string };

/** As in runtime_player/narration.py. */
type Utterance = { text: string | null; isSecret: boolean; cutsIn: boolean };

interface Variant {
  build: Build;
  tables: Record<string, number[]>;
  /** As a replay has them. */
  options: [string, number | boolean][];
}

/** The rows of runtime_player/console/scene.py, with the tokens gathered by spot. */
interface Scene {
  tokens: Map<number, [kind: number, owner: number, guise: number]>;
  /** The tokens from this spot on share cells, and are drawn as sprites. */
  firstShared: number;
  numbers: number[][];
  sprites: number[][];
  /** Its rows end to end, since there may be thousands. */
  free: Int32Array;
  camera: number[] | null;
  marks: number[][];
  labels: number[][];
  piles: number[][];
  table: number[][];
  /** Until they are played. */
  sounds: number[];
  /** One or none. */
  tune: number[];
}

/** `update` gives false if the piece lacks a value that it needs. */
type Piece = { node: HTMLElement; update?: () => boolean | void };
type PieceMaker = (fixture: Fixture, view: ScreenView) => Piece;

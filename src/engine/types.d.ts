export type Activation = "sigmoid" | "tanh" | "bipolar" | "relu" | "linear";

/** One layer: `w` is [neuron][input]. */
export interface LayerWeights {
  w: number[][];
  b: number[];
}

export interface Experiment {
  version?: 1;
  data: {
    builtin?: string;
    file?: string;
    inline?: { inputs: number[][]; targets: number[][] };
    plane?: { rows?: number; noise?: number; share?: number; seed?: number };
    read?: Reading;
    target?: string;
    task?: "classification" | "regression";
    positive?: string | number | null;
    ignore?: string[];
    scale?: "standard" | "minmax" | "none";
    target_range?: [number, number] | null;
    group_by?: string | null;
    window?: { width: number; columns: string[] } | null;
  };
  split?: { test_share: number } | { train_rows: number[]; test_rows: number[] };
  network?: {
    branches?: { name: string; columns: string[]; hidden?: number[]; off?: boolean }[];
    hidden?: number[];
    activation?: Activation;
    output?: Activation | "softmax";
    init?: "xavier" | "he" | "normal" | { uniform: number };
    weights?: LayerWeights[][];
  };
  training?: {
    error?: "squared" | "cross_entropy" | { target_node: { n: number; m: number } };
    balance?: "none" | "weights" | "oversample" | "undersample";
    hierarchy?: "separate" | "joint" | "staged";
    branch_epochs?: number;
    holdout?: { share?: number; stop_branches?: boolean; teach_top?: boolean } | null;
    optimizer?: "sgd" | "momentum" | "adam";
    rate?: number;
    batch?: number;
    epochs?: number;
    l1?: number;
    l2?: number;
    shuffle?: boolean;
  };
  seed?: number;
}

/** Overrides of the guesses about a file. Lines count from 1, and a header on line 0 is none. */
export interface Reading {
  encoding?: string | null;
  sheet?: string | null;
  separator?: "comma" | "semicolon" | "tab" | "bar" | "spaces" | "gaps" | null;
  decimal?: "point" | "comma" | null;
  header_line?: number | null;
  first_line?: number | null;
  last_line?: number | null;
  skip_lines?: number[];
  kinds?: Record<string, Kind>;
  exact_labels?: boolean;
  strays_are_missing?: boolean;
}

export type Kind = "number" | "category" | "text";

export interface Inspection {
  rows: number;
  columns: {
    name: string;
    kind: Kind;
    missing: number;
    mean: number | null;
    levels: string[] | null;
    unused: "identifier" | "text" | "date" | "constant" | "empty" | null;
    stray: { line: number; word: string; count: number } | null;
  }[];
  read: Reading;
  notes: string[];
}

/** One network's answers, one for each row: classes, or values in the target's own units. */
export interface Answers {
  name: string;
  predictions: string[] | number[];
  outputs: number[][];
}

export interface Report {
  epoch: number;
  rows: { train: number; test: number };
  inputs: number;
  classes: string[] | null;
  /** The branches first, then the top or the flat network. */
  networks: {
    name: string;
    parameters: number;
    train: { loss: number };
    test: {
      loss: number;
      recall?: (number | null)[];
      g_mean?: number | null;
      confusion?: number[][];
      r2?: number | null;
    } | null;
    weights: LayerWeights[];
  }[];
}

/** `error` and every derivative include the class weight. */
export interface Trace {
  class_weight: number;
  targets: number[];
  networks: {
    name: string;
    inputs: number[];
    layers: { sums: number[]; outputs: number[]; received: number[] | null; slopes: number[] | null; deltas: number[] }[];
    outputs: number[];
    error: number;
    error_terms: number[];
    error_signals: number[];
    own_deltas: number[];
    gradients: LayerWeights[];
  }[];
}

/** All counted from 0. */
export interface Address {
  network: number;
  layer: number;
  unit: number;
  input?: number;
}

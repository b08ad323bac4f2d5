/* tslint:disable */
/* eslint-disable */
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



/**
 * One training run.
 */
export class Lab {
    free(): void;
    [Symbol.dispose](): void;
    /**
     * Like `data.inline`, from two arrays that hold `rows` rows each, one after another.
     */
    static fromArrays(experiment: Partial<Experiment>, inputs: Float32Array | number[], targets: Float32Array | number[], rows: number): Lab;
    /**
     * `table` holds the bytes of the experiment's CSV file. Typed rows and generated planes need none.
     */
    constructor(experiment: Experiment, table?: Uint8Array);
    /**
     * Scores and weights as they are now.
     */
    report(): Report;
    /**
     * The text of a model file with the weights as they are now.
     */
    save(): string;
    /**
     * Changes the learning rate from the next update on.
     */
    setRate(rate: number): void;
    /**
     * Changes one weight, or the neuron's bias if `at` has no `input`.
     */
    setWeight(at: Address, value: number): void;
    /**
     * Makes so many updates, going on into the next epochs if need be.
     */
    stepBatches(batches: number): void;
    /**
     * Makes one update, with this training row of the table in its batch.
     */
    stepRow(row: number): void;
    /**
     * Trains so many epochs; one by default. An epoch under way counts as the first.
     */
    step(epochs?: number | null): void;
    /**
     * Backpropagates one row of the table, counted from 0, with no update.
     */
    trace(row: number): Trace;
}

/**
 * A trained model, which needs neither its run nor its table.
 */
export class Model {
    free(): void;
    [Symbol.dispose](): void;
    /**
     * `file` is the text of a model file.
     */
    constructor(file: string);
    /**
     * The same as a CSV file for a spreadsheet.
     */
    predictCsv(table: Uint8Array, read?: Reading): Uint8Array;
    /**
     * Each network's answers for the rows of a table, whose columns are matched by name.
     */
    predict(table: Uint8Array, read?: Reading): Answers[];
    toNumpy(): string;
    toOnnx(): Uint8Array;
}

/**
 * The run behind the lab's own page. Its messages may change with any release.
 */
export class Session {
    free(): void;
    [Symbol.dispose](): void;
    answer(request: any, progress: Function): any;
    /**
     * Takes the file of the next request, so that the caller can free its own copy before that is read.
     */
    attach(file: Uint8Array | number[]): void;
    command(packed: Uint8Array | number[]): Uint8Array;
    constructor();
}

/**
 * How a table is read: its columns, and notes on whatever was left out or guessed.
 */
export function inspect(table: Uint8Array, read?: Reading): Inspection;

export type InitInput = RequestInfo | URL | Response | BufferSource | WebAssembly.Module;

export interface InitOutput {
    readonly memory: WebAssembly.Memory;
    readonly __wbg_lab_free: (a: number, b: number) => void;
    readonly __wbg_model_free: (a: number, b: number) => void;
    readonly __wbg_session_free: (a: number, b: number) => void;
    readonly inspect: (a: any, b: number) => [number, number, number];
    readonly lab_fromArrays: (a: any, b: number, c: number, d: number, e: number, f: number) => [number, number, number];
    readonly lab_new: (a: any, b: number) => [number, number, number];
    readonly lab_report: (a: number) => [number, number, number];
    readonly lab_save: (a: number) => [number, number, number, number];
    readonly lab_setRate: (a: number, b: number) => [number, number];
    readonly lab_setWeight: (a: number, b: any, c: number) => [number, number];
    readonly lab_step: (a: number, b: number, c: number) => [number, number];
    readonly lab_stepBatches: (a: number, b: number) => [number, number];
    readonly lab_stepRow: (a: number, b: number) => [number, number];
    readonly lab_trace: (a: number, b: number) => [number, number, number];
    readonly model_new: (a: any) => [number, number, number];
    readonly model_predict: (a: number, b: any, c: number) => [number, number, number];
    readonly model_predictCsv: (a: number, b: any, c: number) => [number, number, number, number];
    readonly model_toNumpy: (a: number) => [number, number];
    readonly model_toOnnx: (a: number) => [number, number];
    readonly session_answer: (a: number, b: any, c: any) => [number, number, number];
    readonly session_attach: (a: number, b: number, c: number) => void;
    readonly session_command: (a: number, b: number, c: number) => [number, number];
    readonly session_new: () => number;
    readonly __wbindgen_malloc: (a: number, b: number) => number;
    readonly __wbindgen_realloc: (a: number, b: number, c: number, d: number) => number;
    readonly __wbindgen_free: (a: number, b: number, c: number) => void;
    readonly __wbindgen_exn_store: (a: number) => void;
    readonly __externref_table_alloc: () => number;
    readonly __wbindgen_externrefs: WebAssembly.Table;
    readonly __externref_table_dealloc: (a: number) => void;
    readonly __wbindgen_start: () => void;
}

export type SyncInitInput = BufferSource | WebAssembly.Module;

/**
 * Instantiates the given `module`, which can either be bytes or
 * a precompiled `WebAssembly.Module`.
 *
 * @param {{ module: SyncInitInput }} module - Passing `SyncInitInput` directly is deprecated.
 *
 * @returns {InitOutput}
 */
export function initSync(module: { module: SyncInitInput } | SyncInitInput): InitOutput;

/**
 * If `module_or_path` is {RequestInfo} or {URL}, makes a request and
 * for everything else, calls `WebAssembly.instantiate` directly.
 *
 * @param {{ module_or_path: InitInput | Promise<InitInput> }} module_or_path - Passing `InitInput` directly is deprecated.
 *
 * @returns {Promise<InitOutput>}
 */
export default function __wbg_init (module_or_path?: { module_or_path: InitInput | Promise<InitInput> } | InitInput | Promise<InitInput>): Promise<InitOutput>;

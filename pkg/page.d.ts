/* tslint:disable */
/* eslint-disable */
/**
 * The `ReadableStreamType` enum.
 *
 * *This API requires the following crate features to be activated: `ReadableStreamType`*
 */

export type ReadableStreamType = "bytes";

export class IntoUnderlyingByteSource {
    private constructor();
    free(): void;
    [Symbol.dispose](): void;
    cancel(): void;
    pull(controller: ReadableByteStreamController): Promise<any>;
    start(controller: ReadableByteStreamController): void;
    readonly autoAllocateChunkSize: number;
    readonly type: ReadableStreamType;
}

export class IntoUnderlyingSink {
    private constructor();
    free(): void;
    [Symbol.dispose](): void;
    abort(reason: any): Promise<any>;
    close(): Promise<any>;
    write(chunk: any): Promise<any>;
}

export class IntoUnderlyingSource {
    private constructor();
    free(): void;
    [Symbol.dispose](): void;
    cancel(): void;
    pull(controller: ReadableStreamDefaultController): Promise<any>;
}

export class Painter {
    free(): void;
    [Symbol.dispose](): void;
    constructor();
    /**
     * A bitmap for each picture of an order. Both arguments are packed, and a reply comes only once.
     */
    paint(order: Uint8Array | number[], reply?: Uint8Array | number[] | null): ImageBitmap[];
}

/**
 * Starts the lab in the page's body. The engine and the rest of the page are downloaded once `wanted`
 * resolves, or sooner if they are needed.
 */
export function mount(wanted: Promise<any>): Promise<void>;

export type InitInput = RequestInfo | URL | Response | BufferSource | WebAssembly.Module;

export interface InitOutput {
    readonly __wbg_intounderlyingbytesource_free: (a: number, b: number) => void;
    readonly __wbg_intounderlyingsink_free: (a: number, b: number) => void;
    readonly __wbg_intounderlyingsource_free: (a: number, b: number) => void;
    readonly __wbg_painter_free: (a: number, b: number) => void;
    readonly intounderlyingbytesource_autoAllocateChunkSize: (a: number) => number;
    readonly intounderlyingbytesource_cancel: (a: number) => void;
    readonly intounderlyingbytesource_pull: (a: number, b: any) => any;
    readonly intounderlyingbytesource_start: (a: number, b: any) => void;
    readonly intounderlyingbytesource_type: (a: number) => number;
    readonly intounderlyingsink_abort: (a: number, b: any) => any;
    readonly intounderlyingsink_close: (a: number) => any;
    readonly intounderlyingsink_write: (a: number, b: any) => any;
    readonly intounderlyingsource_cancel: (a: number) => void;
    readonly intounderlyingsource_pull: (a: number, b: any) => any;
    readonly mount: (a: any) => any;
    readonly painter_new: () => number;
    readonly painter_paint: (a: number, b: number, c: number, d: number, e: number) => [number, number, number, number];
    readonly __indirect_function_table: WebAssembly.Table;
    readonly memory: WebAssembly.Memory;
    readonly _RINvNvNtNtCst1G9TQEzzH_12wasm_bindgen7convert8closuress2_1__6invokeNtB8_7JsValueINtNtCszmZzrkA6DC_4core6result6ResultuNtB8_7JsErrorEKb1_ECsbeX4LlOrd5p_6js_sys: (a: number, b: number, c: any) => [number, number];
    readonly _RINvNvNtNtCst1G9TQEzzH_12wasm_bindgen7convert8closuress4_1__6invokeINtCsbeX4LlOrd5p_6js_sys8FunctionFNtB8_7JsValueENtNtB8_3sys9UndefinedEB13_uKb1_EB16_: (a: number, b: number, c: any, d: any) => void;
    readonly _RINvNvNtNtCst1G9TQEzzH_12wasm_bindgen7convert8closuress1_1__6invokeNtNtNtCsejWrV2firBe_7web_sys8features16gen_MessageEvent12MessageEventuKb1_ECs5XLzmKxBVNQ_7mlp_lab: (a: number, b: number, c: any) => void;
    readonly _RINvNvNtNtCst1G9TQEzzH_12wasm_bindgen7convert8closuress2_1__6invokeNtB8_7JsValueuKb1_ECsjvG9dbNNj9H_6tachys: (a: number, b: number, c: any) => void;
    readonly _RINvNvNtNtCst1G9TQEzzH_12wasm_bindgen7convert8closuress2_1__6invokeNtB8_7JsValueuKb1_ECsjvG9dbNNj9H_6tachys_16: (a: number, b: number, c: any) => void;
    readonly _RINvNvNtNtCst1G9TQEzzH_12wasm_bindgen7convert8closuress0_1__6invokeuKb1_ECs30ArkUGHUNq_8gloo_net: (a: number, b: number) => void;
    readonly _RINvNvNtNtCst1G9TQEzzH_12wasm_bindgen7convert8closuress_1__6invokeuKb1_ECsgXrEBNCZzdD_10leptos_dom: (a: number, b: number) => void;
    readonly __wbindgen_malloc: (a: number, b: number) => number;
    readonly __wbindgen_realloc: (a: number, b: number, c: number, d: number) => number;
    readonly __wbindgen_free: (a: number, b: number, c: number) => void;
    readonly __wbindgen_exn_store: (a: number) => void;
    readonly __externref_table_alloc: () => number;
    readonly __wbindgen_externrefs: WebAssembly.Table;
    readonly __wbindgen_destroy_closure: (a: number, b: number) => void;
    readonly __externref_table_dealloc: (a: number) => void;
    readonly __externref_drop_slice: (a: number, b: number) => void;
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

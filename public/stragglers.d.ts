// The part of wasm-bindgen's output that boot.js uses.
export default function init(options: { module_or_path: Promise<Response> }): Promise<unknown>;
export function start(catalogue: string): Promise<void>;

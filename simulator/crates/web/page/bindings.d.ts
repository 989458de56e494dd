/** What wasm-bindgen makes of the exports in `src/lib.rs`. */
declare const wasm_bindgen: {
  (options: { module_or_path: Response }): Promise<unknown>;
  start(): void;
};

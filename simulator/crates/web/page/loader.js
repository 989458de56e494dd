// Unpacks the program from the page and starts it. All else is in Rust.
"use strict";

/** @returns {Promise<ArrayBuffer>} The WebAssembly, which the page holds as gzip in base64. */
function unpack() {
  const text = document.getElementById("program")?.textContent ?? "";
  const packed = Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).arrayBuffer();
}

/** @returns {Promise<void>} */
async function load() {
  if (!("WebAssembly" in window && "DecompressionStream" in window)) {
    document.body.className = "too-old";
    return;
  }
  await wasm_bindgen({ module_or_path: await unpack() });
  wasm_bindgen.start();
}

load().catch((/** @type {unknown} */ error) => {
  console.error(error);
  document.body.className = error instanceof WebAssembly.CompileError ? "too-old" : "failed";
});

// Unpacks the program from the page and starts it. All else is in Rust.

/** @returns {Promise<ArrayBuffer>} The WebAssembly, which the page holds as gzip in base64. */
function unpack() {
  const text = document.getElementById("program")?.textContent ?? "";
  const characters = atob(text);
  const packed = new Uint8Array(characters.length);
  // `Uint8Array.from` would make a string of each byte, which takes many times as long.
  for (let at = 0; at < packed.length; at++) packed[at] = characters.charCodeAt(at);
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

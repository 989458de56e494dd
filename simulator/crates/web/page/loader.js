// Unpacks the program from the page and starts it. All else is in Rust.

/** @returns {Response} The WebAssembly, which the page holds as gzip in base64. */
function unpack() {
  const text = document.getElementById("program")?.textContent ?? "";
  const characters = atob(text);
  const packed = new Uint8Array(characters.length);
  // `Uint8Array.from` would make a string of each byte, which takes many times as long.
  for (let at = 0; at < packed.length; at++) packed[at] = characters.charCodeAt(at);
  // As a stream it is compiled while it is unpacked.
  const stream = new Response(packed).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream, { headers: { "Content-Type": "application/wasm" } });
}

/** @returns {Promise<void>} */
async function load() {
  if (!("WebAssembly" in window && "DecompressionStream" in window)) {
    document.body.className = "too-old";
    return;
  }
  await wasm_bindgen({ module_or_path: unpack() });
  wasm_bindgen.start();
}

load().catch((/** @type {unknown} */ error) => {
  console.error(error);
  document.body.className = error instanceof WebAssembly.CompileError ? "too-old" : "failed";
});

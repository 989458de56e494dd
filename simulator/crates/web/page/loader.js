// Unpacks the program from the page and starts it. All else is in Rust.

const Z85 = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ.-:+=^!/*?&<>()[]{}@%$#";

/** @returns {Response} The WebAssembly, which the page holds as gzip in Z85. */
function unpack() {
  const program = document.getElementById("program");
  const text = new TextEncoder().encode(program?.textContent ?? "");
  const digits = Uint8Array.from({ length: 128 }, (_, code) => Z85.indexOf(String.fromCharCode(code)));
  const words = new DataView(new ArrayBuffer((text.length / 5) * 4));
  for (let at = 0, to = 0; at < text.length; to += 4) {
    let word = 0;
    for (const end = at + 5; at < end; at++) word = (Math.imul(word, 85) + digits[text[at]]) | 0;
    words.setInt32(to, word);
  }
  const packed = words.buffer.slice(0, Number(program?.dataset.bytes));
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

import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, wasm_bindgen: "readonly" } } },
  { files: ["page/*.js"], languageOptions: { ecmaVersion: 2020 } },
  { files: ["tests/**"], languageOptions: { globals: globals.node } },
];

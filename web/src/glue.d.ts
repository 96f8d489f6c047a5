/** What wasm-bindgen has written for a module, as a function that makes a new instance each time. */
declare module "glue" {
  export default function instantiate(host: object, module: WebAssembly.Module): Promise<unknown>;
}

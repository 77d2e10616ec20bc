/** The build assembles WebAssembly text into its bytes. */
declare module "*.wat" {
  const bytes: Uint8Array;
  export default bytes;
}

/** The part of the global that Node's types leave out and that we use. */
declare namespace WebAssembly {
  class Module {
    constructor(bytes: Uint8Array);
  }
  class Instance {
    constructor(module: Module);
    readonly exports: unknown;
  }
}

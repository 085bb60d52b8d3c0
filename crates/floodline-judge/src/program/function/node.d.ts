// What call.js finds around it, for the type checker.
declare function FLOODLINE_FUNCTION(...given: unknown[]): unknown;
declare const process: { stdout: { write(text: string): void } };
declare module "fs" {
  export function readFileSync(descriptor: number, encoding: string): string;
}

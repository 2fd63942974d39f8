import type { InlineConfig } from "vite";
import { BuildError, type Files } from "./files.ts";

/** Runs Vite in memory. It is loaded on demand, as most builds find their bundles in the cache. */
export async function bundle(root: string, config: InlineConfig): Promise<Files> {
  const { build } = await import("vite");
  const result = await build({
    root,
    configFile: false,
    envDir: false,
    publicDir: false,
    logLevel: "warn",
    ...config,
    build: { target: "es2023", write: false, reportCompressedSize: false, ...config.build },
  }).catch((error: unknown) => {
    throw new BuildError(error instanceof Error ? error.message : String(error));
  });
  const outputs = [result].flat().flatMap((each) => ("output" in each ? each.output : []));
  return new Map(outputs.map((file) => [file.fileName, Buffer.from(file.type === "chunk" ? file.code : file.source)]));
}

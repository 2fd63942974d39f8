import { Refusal } from "../rules/refusal.ts";

/** Wraps an `import()`, so that the code is fetched once, and the user is told when it cannot be. */
export function onDemand<Module>(fetchModule: () => Promise<Module>): () => Promise<Module> {
  let loading: Promise<Module> | undefined;
  return () => {
    loading ??= fetchModule().catch((cause: unknown) => {
      loading = undefined;
      throw Object.assign(new Refusal("QUATUOR.refuse.notLoaded"), { cause });
    });
    return loading;
  };
}

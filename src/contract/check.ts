import { Scratch } from "./scratch.ts";

/** One assumption about Foundry. It gives what was found, then what the system counts on. */
export type Check = (scratch: Scratch) => [unknown, unknown] | Promise<[unknown, unknown]>;

/** Checks by name. The names go into bug reports and the docs, so they are not translated. */
export type Checks = Record<string, Check>;

export interface Result {
  name: string;
  /** Blank when the assumption holds. */
  problem: string;
}

export async function rejects(action: () => unknown): Promise<boolean> {
  try {
    await action();
    return false;
  } catch {
    return true;
  }
}

export async function runChecks(checks: Checks): Promise<Result[]> {
  const results: Result[] = [];
  for (const [name, check] of Object.entries(checks)) {
    const scratch = new Scratch();
    try {
      const outcome = await check(scratch);
      const [found, wanted] = [JSON.stringify(outcome[0]), JSON.stringify(outcome[1])];
      results.push({ name, problem: found === wanted ? "" : `${found} instead of ${wanted}` });
    } catch (error) {
      results.push({ name, problem: String(error) });
    }
    await scratch.clear();
  }
  return results;
}

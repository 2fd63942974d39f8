// Runs the npm scripts that it is given side by side. The first prints as it goes, and each other one in one piece.
import { spawn } from "node:child_process";
import { once } from "node:events";

async function run(script: string, place: number): Promise<void> {
  const start = Date.now();
  const printing = place === 0 ? "inherit" : "pipe";
  const child = spawn(`npm run -s ${script}`, { shell: true, stdio: ["ignore", printing, printing] });
  const output: Buffer[] = [];
  for (const stream of [child.stdout, child.stderr]) stream?.on("data", (chunk: Buffer) => output.push(chunk));
  await once(child, "close");

  const hasPassed = child.exitCode === 0;
  const seconds = Math.round((Date.now() - start) / 1000);
  process.stdout.write(Buffer.concat(output));
  console.log(`${script} ${hasPassed ? "passed" : "FAILED"} in ${seconds} s`);
  if (!hasPassed) process.exitCode = 1;
}

await Promise.all(process.argv.slice(2).map(run));

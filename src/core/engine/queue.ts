export type Queue = <Result>(job: () => Promise<Result>) => Promise<Result>;

/** Runs each job once the one before it has ended, whether or not that one failed. */
export function createQueue(): Queue {
  let last: Promise<unknown> = Promise.resolve();
  return (job) => {
    const result = last.then(job, job);
    last = result;
    return result;
  };
}

/** Awaited between slices of a long text, so that the page stays alive. It may throw, to abandon the work. */
export type Pause = () => Promise<void>;

export const ROWS_BETWEEN_PAUSES = 200;

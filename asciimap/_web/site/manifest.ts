/** site.json, which `.ci/site` writes. */
export interface Manifest {
  /** The size of each file that Python needs before it starts, by its path. */
  runtime: Record<string, number>;
  /** The most that may be dropped at once. */
  maxBytes: number;
}

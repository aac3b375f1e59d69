/** site.json, which `.ci/site` writes. */
export interface Manifest {
  /** The files of Python's packages, which packages.bin holds end to end, in gzip. */
  packages: [path: string, size: number][];
  /** The most that may be dropped at once. */
  maxBytes: number;
}

const MIB = 1024 * 1024;

/** Bounds on what a stranger's chart can make seatrial read or do. docs/limits.md lists them. */
export const LIMITS = {
  fileBytes: 32 * MIB,
  chartBytes: 200 * MIB,
  chartFiles: 20_000,
  renderBytes: 128 * MIB,
  renderSeconds: 120,
  yamlDepth: 200,
  yamlNodes: 2_000_000,
  modes: 64,
  trials: 10_000,
  /** GitHub's own limit on the jobs of one matrix. */
  matrixLegs: 256,
} as const;

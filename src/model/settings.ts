import type { Mode } from './chart.ts';
import type { Values } from './data.ts';
import type { NamedRelease } from './declared.ts';
import type { CrdState, SampleState } from './outcome.ts';

/** What a chart's config file may be called. `init` writes the first. */
export const CONFIG_NAMES = ['.seatrial.yaml', '.seatrial.yml'] as const;

export const DEFAULT_REPORT_DIR = 'seatrial-report';

export interface When {
  mode?: string;
  manager?: string;
  policy?: string;
  scenario?: string;
  toMode?: string;
  toManager?: string;
}

export interface Expectation {
  when: When;
  succeeded?: boolean;
  release?: string;
  crds?: CrdState | Record<string, CrdState>;
  samples?: SampleState | Record<string, SampleState>;
  drift?: 'corrected' | 'left';
  path?: string[];
}

export interface Acceptance {
  /** One of these two is there. */
  rule?: string;
  removed?: string[];
  cause?: string;
  reason: string;
  when?: When;
  release?: string[];
  from?: string[];
  crd?: string[];
  object?: string[];
  path?: string[];
  exact?: boolean;
  severity?: 'error' | 'warning';
}

export interface ManagerSettings {
  policies: Record<string, Values>;
  values: Values;
  /** The config file names this manager. */
  written: boolean;
  /** Part of the plan when no filter names a manager. */
  planned: boolean;
}

export interface UserValues {
  files: string[];
  sets: string[];
}

export interface Gate {
  failOn: 'error' | 'warning' | 'never';
  allowInconclusive: boolean;
}

export interface Shard {
  index: number;
  count: number;
}

/** The releases before `from`. A list is oldest first. */
export type HistorySetting =
  { kind: 'auto' } | { kind: 'none' } | { kind: 'range'; range: string } | { kind: 'list'; sources: string[] };

/** By absolute path, the text that a file is taken to have. Null for one that is taken to be gone. */
export type FileEdits = Record<string, string | null>;

export interface Settings extends Gate {
  chart: string;
  /** For `fix`: the chart under test is judged as if its folder had these. */
  edits?: FileEdits;
  configFile?: string;
  /** The flags that give these settings again, without filters. */
  flags: string[];

  from: string;
  history: HistorySetting;
  values: UserValues;
  fromValues: UserValues;
  samples: string[];
  prerequisites: string[];
  prepare?: string;
  beforeUpgrade?: string;
  afterUpgrade?: string;
  releaseName?: string;
  namespace: string;

  cluster: 'auto' | 'kind' | 'local' | 'existing';
  controller: 'emulated' | 'real';
  helmVersion: string;
  fromHelmVersion?: string;
  kubernetesVersion: string;
  nodeImage?: string;
  kindConfig?: string;
  images: string[];
  timeoutSeconds: number;

  kubeconfig?: string;
  context?: string;
  reportDir: string;
  jobs?: number;
  isolate: boolean;
  failFast: boolean;
  notes?: boolean;
  shard?: Shard;
  filters: { modes: string[]; managers: string[]; scenarios: string[]; trials: string[] };

  modes?: [Mode, ...Mode[]];
  managers: Record<string, ManagerSettings>;
  expect: Expectation[];
  accept: Acceptance[];
  releases: NamedRelease[];
}

import semver from 'semver';

/** Where each program comes from, and how it tells its version. */
export interface ProgramSource {
  versionArgs: string[];
  condaPackage: string;
  /** For a request that is not an exact version: those of its releases that will do. */
  fits?: Record<string, string>;
  /** The version to download for a request like `4` or `1.34`: itself, or the address of a file that holds it. */
  latest(request: string): string;
  release(version: string, platform: string): { url: string; checksums: string; member?: string };
}

export const ARCHITECTURE = process.arch === 'x64' ? 'amd64' : process.arch;

const GITHUB = 'https://github.com';

function kubernetes(name: string, condaPackage: string, versionArgs: string[]): ProgramSource {
  return {
    versionArgs,
    condaPackage,
    latest: (minor) => `https://dl.k8s.io/release/stable-${minor}.txt`,
    release(version, platform) {
      const url = `https://dl.k8s.io/release/v${version}/bin/${platform.replace('-', '/')}/${name}`;
      return { url, checksums: `${url}.sha256` };
    },
  };
}

/** The known version that answers the request, else the first release of the line that it names. */
function among(...known: string[]): ProgramSource['latest'] {
  return (request) => known.find((version) => version.startsWith(`${request}.`)) ?? `${request}.0`;
}

export const CATALOG = {
  helm: {
    versionArgs: ['version', '--short'],
    condaPackage: 'kubernetes-helm',
    // --take-ownership came in 3.17. Before 4.1.1, Helm waits out its timeout on a hook that has failed.
    // 4.2.1 does so on deleting a hook (helm/helm#32214). After 4.2, uninstall skips what the release no longer owns
    // (helm/helm#31584), so a newer Helm on the runner would change verdicts: it has to be asked for.
    fits: { 3: '^3.17.0', 4: '4.1.1 - 4.2.0 || ~4.2.2', '4.2': '4.2.0 || ~4.2.2' },
    latest: among('4.2.4', '4.1.4', '4.0.5', '3.22.0', '3.21.4', '3.20.2', '3.19.5', '3.18.6', '3.17.4'),
    release(version, platform) {
      const url = `https://get.helm.sh/helm-v${version}-${platform}.tar.gz`;
      return { url, checksums: `${url}.sha256sum`, member: `${platform}/helm` };
    },
  },
  kind: {
    versionArgs: ['version'],
    condaPackage: 'kubernetes-kind',
    latest: among(),
    release(version, platform) {
      const url = `${GITHUB}/kubernetes-sigs/kind/releases/download/v${version}/kind-${platform}`;
      return { url, checksums: `${url}.sha256sum` };
    },
  },
  etcd: {
    versionArgs: ['--version'],
    condaPackage: 'etcd',
    // --unsafe-no-fsync came in 3.4.10, and 3.4 refuses to run on Arm.
    fits: { 3: ARCHITECTURE === 'amd64' ? '^3.4.10' : '^3.5.0' },
    latest: among('3.5.16'),
    release(version, platform) {
      const base = `${GITHUB}/etcd-io/etcd/releases/download/v${version}`;
      const name = `etcd-v${version}-${platform}`;
      return { url: `${base}/${name}.tar.gz`, checksums: `${base}/SHA256SUMS`, member: `${name}/etcd` };
    },
  },
  flux: {
    versionArgs: ['--version'],
    condaPackage: 'flux',
    latest: among(),
    release(version, platform) {
      const base = `${GITHUB}/fluxcd/flux2/releases/download/v${version}/flux_${version}`;
      return {
        url: `${base}_${platform.replace('-', '_')}.tar.gz`,
        checksums: `${base}_checksums.txt`,
        member: 'flux',
      };
    },
  },
  kubectl: kubernetes('kubectl', 'kubernetes-client', ['version', '--client']),
  'kube-apiserver': kubernetes('kube-apiserver', 'kubernetes-server', ['--version']),
  'kube-controller-manager': kubernetes('kube-controller-manager', 'kubernetes-server', ['--version']),
} satisfies Record<string, ProgramSource>;

export type ProgramName = keyof typeof CATALOG;

/** The versions that answer a request, as a semver range. */
export function rangeFor(name: ProgramName, request: string): string {
  return (CATALOG[name] as ProgramSource).fits?.[request] ?? request;
}

/** The same for conda, which would otherwise bring the newest version whether it fits or not. */
export function condaSpec(name: ProgramName, request: string): string {
  const { condaPackage, fits }: ProgramSource = CATALOG[name];
  if (!fits?.[request]) return `${condaPackage}=${request}`;
  const alternatives = new semver.Range(fits[request]).set.map((bounds) =>
    bounds.map(({ operator, semver: { major, minor, patch } }) => `${operator || '=='}${major}.${minor}.${patch}`),
  );
  return `${condaPackage} ${alternatives.map((bounds) => bounds.join(',')).join('|')}`;
}

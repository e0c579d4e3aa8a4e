/** Where each program comes from, and how it tells its version. */
export interface Source {
  versionArgs: string[];
  condaPackage: string;
  /** For a request that names only a major version: those of its releases that will do. */
  fits?: Record<string, string>;
  /** The version to download for a request like `4` or `1.34`: itself, or the address of a file that holds it. */
  latest(request: string): string;
  release(version: string, platform: string): { url: string; checksums: string; member?: string };
}

export const ARCHITECTURE = process.arch === 'x64' ? 'amd64' : process.arch;

const GITHUB = 'https://github.com';

function kubernetes(name: string, condaPackage: string, versionArgs: string[]): Source {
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
function among(...known: string[]): Source['latest'] {
  return (request) => known.find((version) => version.startsWith(`${request}.`)) ?? `${request}.0`;
}

export const CATALOG = {
  helm: {
    versionArgs: ['version', '--short'],
    condaPackage: 'kubernetes-helm',
    // --take-ownership came in 3.17. Before 4.1.1, Helm waits out its timeout on a hook that has failed.
    fits: { 3: '^3.17.0', 4: '^4.1.1' },
    latest: among('4.2.4', '4.1.4', '4.0.5', '3.21.4', '3.20.2', '3.19.5', '3.18.6', '3.17.4'),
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
} satisfies Record<string, Source>;

export type ProgramName = keyof typeof CATALOG;

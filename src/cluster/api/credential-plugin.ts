import { addAbortListener } from 'node:events';
import { readFile } from 'node:fs/promises';
import type { Cluster } from '@kubernetes/client-node/dist/config_types.js';
import { execa } from 'execa';
import * as z from 'zod';
import { CouldNotTell } from '../../model/errors.ts';

/** A kubeconfig's `user.exec`. */
export interface Exec {
  apiVersion?: string;
  command: string;
  args?: string[] | null;
  env?: { name: string; value: string }[] | null;
  installHint?: string;
  provideClusterInfo?: boolean;
}

const answer = z.object({
  status: z.object({
    token: z.string().nullish(),
    clientCertificateData: z.string().nullish(),
    clientKeyData: z.string().nullish(),
    expirationTimestamp: z.string().nullish(),
  }),
});
export type Credential = z.infer<typeof answer>['status'];

/** Someone may have to sign in with a browser. */
const SECONDS_TO_ANSWER = 300;
/** A credential must still be good when its request arrives. */
const MARGIN_MS = 5000;
/** One that states no expiry may have one all the same, and a run is far longer than a kubectl command. */
const UNSTATED_LIFE_MS = 60_000;

/** Runs a kubeconfig's credential plugin as kubectl does, and keeps its answer while that is good. */
export class CredentialPlugin {
  private held?: Promise<Credential>;
  private goodUntil = 0;
  private closing = new AbortController();

  constructor(
    private readonly exec: Exec,
    private readonly cluster: Cluster,
  ) {}

  /** Requests share one run of the plugin, so a request's signal ends only its own wait. */
  async get(signal?: AbortSignal): Promise<Credential> {
    signal?.throwIfAborted();
    const held = !this.held || Date.now() >= this.goodUntil ? this.renew() : this.held;
    let abandon: (reason: unknown) => void;
    const abandoned = new Promise<never>((_resolve, reject) => (abandon = reject));
    using _listening = signal && addAbortListener(signal, () => abandon(signal.reason));
    return await Promise.race([held, abandoned]);
  }

  /** The server did not accept the last answer. */
  forget(): void {
    if (this.goodUntil !== Infinity) this.goodUntil = 0;
  }

  close(): void {
    this.closing.abort();
    this.closing = new AbortController();
  }

  private renew(): Promise<Credential> {
    this.goodUntil = Infinity;
    this.held = this.run();
    this.held.then(
      ({ expirationTimestamp }) => {
        this.goodUntil = Date.parse(expirationTimestamp ?? '') - MARGIN_MS || Date.now() + UNSTATED_LIFE_MS;
      },
      () => (this.goodUntil = 0),
    );
    return this.held;
  }

  private async info(): Promise<string> {
    const { server, tlsServerName, skipTLSVerify, caFile, caData, proxyUrl } = this.cluster;
    const cluster = this.exec.provideClusterInfo && {
      server,
      'tls-server-name': tlsServerName,
      'insecure-skip-tls-verify': skipTLSVerify || undefined,
      'certificate-authority-data': caFile ? await readFile(caFile, 'base64') : caData,
      'proxy-url': proxyUrl,
    };
    const spec = { interactive: false, cluster: cluster || undefined };
    return JSON.stringify({ kind: 'ExecCredential', apiVersion: this.exec.apiVersion, spec });
  }

  private async run(): Promise<Credential> {
    const { command, args, env, installHint = '' } = this.exec;
    const ran = await execa(command, args ?? [], {
      env: {
        ...Object.fromEntries((env ?? []).map(({ name, value }) => [name, value])),
        KUBERNETES_EXEC_INFO: await this.info(),
      },
      stdin: 'ignore',
      reject: false,
      timeout: SECONDS_TO_ANSWER * 1000,
      cancelSignal: this.closing.signal,
    });
    const plugin = `the kubeconfig's credential plugin ${command}`;
    if (ran.timedOut) throw new CouldNotTell(`${plugin} did not finish in ${SECONDS_TO_ANSWER} s`);
    if (ran.code) throw new CouldNotTell(`${plugin} could not be started: ${ran.code}. ${installHint}`.trim());
    if (ran.failed) throw new CouldNotTell(`${plugin} failed: ${ran.stderr.trim().slice(-2000)}`);
    try {
      return answer.parse(JSON.parse(ran.stdout)).status;
    } catch {
      // The parser's error would quote the output, which may hold a secret.
      throw new CouldNotTell(`${plugin} did not print an ExecCredential`);
    }
  }
}

import { execaSync } from 'execa';
import { deployment } from '../../test/support/charts.ts';

/** An image with /bin/busybox that kind's nodes have or can pull. */
export const BUSYBOX = process.env.SEATRIAL_TEST_IMAGE || 'busybox:1.37.0';

/** The default image without its digest, which an engine that is offline cannot look up. */
export const NODE_IMAGE = 'kindest/node:v1.34.3';

export function containers() {
  return execaSync('docker', ['ps', '--all', '--filter=name=seatrial-', '--format={{.Names}}'], { lines: true }).stdout;
}

export const SLEEP = ['/bin/busybox', 'sleep', '3600'];

export function unpublishedOperator() {
  const operator = deployment('unpublished.invalid/operator:2', SLEEP);
  // A registry that cannot be reached would be waited for.
  operator.spec.template.spec.containers[0].imagePullPolicy = 'Never';
  return operator;
}

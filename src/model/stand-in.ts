/** In place of a value that cannot be known. It is valid as a name, a label and a host. */
const STAND_IN = 'stand-in';

/** A value of the shape that a variable's name suggests, since charts and the API server check addresses and numbers. */
const SHAPES: [RegExp, string][] = [
  [/(^|_)(CIDR|SUBNET)S?($|_)/i, '192.0.2.0/24'],
  [/(^|_)(V?IP|IPV4|ADDR|ADDRESS)S?($|_)/i, '192.0.2.1'],
  [/(^|_)(PORT|REPLICAS|COUNT|UID|GID)$/i, '1'],
  [/(^|_)(SIZE|CAPACITY)$/i, '1Gi'],
  [/(^|_)(DOMAIN|HOST|HOSTNAME|FQDN)($|_)/i, `${STAND_IN}.example.com`],
];

export function standInFor(name: string): string {
  const words = name.replace(/([a-z])([A-Z])/g, '$1_$2').replace(/\W/g, '_');
  return SHAPES.find(([pattern]) => pattern.test(words))?.[1] ?? STAND_IN;
}

export function holdsStandIn(value: unknown): boolean {
  const text = JSON.stringify(value ?? null);
  return text.includes(STAND_IN) || text.includes('192.0.2.');
}

import { createHash } from 'node:crypto';
import { canonical } from '../model/data.ts';

export function sha256(content: string | Uint8Array): string {
  return createHash('sha256').update(content).digest('hex');
}

export function digestOf(value: unknown): string {
  return sha256(canonical(value));
}

import { createHmac, randomBytes } from 'node:crypto';
import type { Key, Transaction } from '../store/transaction.js';

const SECRET_KEY: Key<{ hex: string }> = 'secret';

/** Those who erased their data after trying the daily of `day`, by keyed hash. */
export const ERASED_KEY: Key<{ day: number; hashes: string[] }> = 'erased';

/** Sixteen bytes that follow from `parts` and the installation's secret, which is made on first need. */
export async function keyedHash(transaction: Transaction, ...parts: (string | number)[]): Promise<Buffer> {
  let secret = await transaction.read(SECRET_KEY);
  if (!secret) {
    secret = { hex: randomBytes(32).toString('hex') };
    transaction.write(SECRET_KEY, secret);
  }
  return createHmac('sha256', secret.hex).update(parts.join(':')).digest().subarray(0, 16);
}

/** Stands in for user ids wherever they must be recognised but not kept. */
export async function fingerprint(transaction: Transaction, ...parts: (string | number)[]): Promise<string> {
  return (await keyedHash(transaction, ...parts)).toString('base64url');
}

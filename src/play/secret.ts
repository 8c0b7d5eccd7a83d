import { createHmac, randomBytes } from 'node:crypto';
import { SECRET_KEY } from '../saves/installation.js';
import type { Transaction } from '../store/transaction.js';

/** Sixteen bytes that follow from `parts` and the installation's secret, which is made on first need. */
export async function keyedHash(transaction: Transaction, ...parts: (string | number)[]): Promise<Buffer> {
  let secret = await transaction.peek(SECRET_KEY);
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

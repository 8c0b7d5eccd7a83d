import { createHmac, randomBytes } from 'node:crypto';
import { SECRET_KEY } from '../saves/installation.js';
import type { Transaction } from '../store/transaction.js';

type Parts = (string | number)[];

/** The installation's secret, which is made on first need. */
async function secretOf(transaction: Transaction): Promise<string> {
  let secret = await transaction.peek(SECRET_KEY);
  if (!secret) {
    secret = { hex: randomBytes(32).toString('hex') };
    transaction.write(SECRET_KEY, secret);
  }
  return secret.hex;
}

function hashed(secret: string, parts: Parts): Buffer {
  return createHmac('sha256', secret).update(parts.join(':')).digest().subarray(0, 16);
}

/** Sixteen bytes that follow from `parts` and the secret. */
export async function keyedHash(transaction: Transaction, ...parts: Parts): Promise<Buffer> {
  return hashed(await secretOf(transaction), parts);
}

/** Stands in for user ids wherever they must be recognised but not kept. */
export async function fingerprint(transaction: Transaction, ...parts: Parts): Promise<string> {
  return (await fingerprinter(transaction))(...parts);
}

/** The same, for where nothing can be awaited. */
export async function fingerprinter(transaction: Transaction): Promise<(...parts: Parts) => string> {
  const secret = await secretOf(transaction);
  return (...parts) => hashed(secret, parts).toString('base64url');
}

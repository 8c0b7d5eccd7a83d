/**
 * Something the bot's owner can put right. The command line prints the message as it is, with no
 * stack trace, and exits with 1; so it names the cause and what to do, and holds no secret.
 */
export class OwnerError extends Error {
  override name = 'OwnerError';
}

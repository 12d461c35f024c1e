import { OperatorError } from '../../operator-error.js';
import { codeOf } from '../../untyped.js';

/** The database is locked, full, overloaded or out of reach. The same request may succeed later. */
export class UnavailableError extends Error {
  override readonly name = 'UnavailableError';
}

/** The finding stands apart, since a backup that has the same fault calls for other advice. */
export class UnusableStoreError extends OperatorError {
  constructor(
    readonly finding: string,
    advice: string,
  ) {
    super(`${finding}: ${advice}.`);
  }
}

const TRANSACTION_EXPIRED = 'P2028';

/** Node reports a host whose every address refused as an error with a code and no message. */
export const reasonOf = (error: unknown): string =>
  error instanceof Error ? error.message || codeOf(error) : String(error);

export const isUnavailable = (error: unknown): boolean =>
  error instanceof UnavailableError || codeOf(error) === TRANSACTION_EXPIRED;

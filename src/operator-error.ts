/** A problem that whoever runs the bot can fix. Its message is one sentence that says how, and holds no secret. */
export class OperatorError extends Error {
  override readonly name = 'OperatorError';
}

/** Long work that yields now and then, so that whoever runs it can let other work in. */
export type Steps<Result> = Generator<undefined, Result, undefined>;

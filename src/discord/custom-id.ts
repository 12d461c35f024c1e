// A custom id is a prefix and its arguments, with colons between. Anyone can read it, so it never holds a secret.
// Posted messages outlive releases, so a prefix keeps its arguments, their order and their meaning.

/** How one argument is written into an id, and read back. */
export interface Argument<Value> {
  write(value: Value): readonly string[];
  /** Takes its own parts off the front. Undefined if they do not fit. */
  read(parts: string[]): Value | undefined;
}

/** Writes the id of a control, when it is called. */
export interface CustomId<Values> {
  (values: Values): string;
  readonly prefix: string;
  /** Null if the id does not hold what is declared. */
  read(id: string): Values | null;
}

type Arguments = Readonly<Record<string, Argument<unknown>>>;
type ValuesOf<Declared> = { readonly [Name in keyof Declared]: Declared[Name] extends Argument<infer V> ? V : never };

export const prefixOf = (id: string): string => id.split(':', 1).join();

/** Declares an id once, for the view that writes it and the handler that reads it. */
export function customId<Declared extends Arguments>(prefix: string, declared: Declared): CustomId<ValuesOf<Declared>> {
  const inOrder = Object.entries(declared);
  const isComplete = (values: Record<string, unknown>): values is ValuesOf<Declared> =>
    Object.values(values).every((value) => value !== undefined);

  // Every board writes 26 of these, and `flatMap` takes several times as long as a loop.
  function write(values: ValuesOf<Declared>): string {
    let id = prefix;
    for (const [name, argument] of inOrder) for (const part of argument.write(values[name])) id += `:${part}`;
    return id;
  }

  function read(id: string): ValuesOf<Declared> | null {
    const parts = id.split(':').slice(1);
    const values = Object.fromEntries(inOrder.map(([name, argument]) => [name, argument.read(parts)]));
    return isComplete(values) ? values : null;
  }

  return Object.assign(write, { prefix, read });
}

/** An argument of one part. `parse` gives undefined for a part that is not one. */
function onePart<Value extends string | number>(parse: (part: string) => Value | undefined): Argument<Value> {
  return { write: (value) => [String(value)], read: (parts) => parse(parts.shift() ?? '') };
}

export const text = onePart((part) => part || undefined);

/** One of Discord's own ids. */
export const snowflake = onePart((part) => (/^\d+$/.test(part) ? part : undefined));

export const whole = (least = 0, most = Number.MAX_SAFE_INTEGER): Argument<number> =>
  onePart((part) => (/^\d+$/.test(part) && Number(part) >= least && Number(part) <= most ? Number(part) : undefined));

export const oneOf = <Value extends string>(values: readonly Value[]): Argument<Value> =>
  onePart((part) => values.find((value) => value === part));

/** Null is written as an empty part, and whatever does not fit is read as null. */
export const orBlank = <Value>(argument: Argument<Value>): Argument<Value | null> => ({
  write: (value) => (value === null ? [''] : argument.write(value)),
  read: (parts) => argument.read(parts) ?? null,
});

/** Null is written as no part at all, so the next argument must look different from this one. */
export const ifGiven = <Value>(argument: Argument<Value>): Argument<Value | null> => ({
  write: (value) => (value === null ? [] : argument.write(value)),
  read: (parts) => (argument.read([...parts]) === undefined ? null : argument.read(parts)),
});

/** All the parts that are left. */
export const restAsList: Argument<readonly string[]> = { write: (values) => values, read: (parts) => parts.splice(0) };

/** All that is left, for a text that may hold colons. */
export const restAsText: Argument<string> = { write: (value) => [value], read: (parts) => parts.splice(0).join(':') };

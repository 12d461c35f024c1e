// Short ways to write a command's definition.
import type { Key, ValuesArgument } from '../src/languages/catalogue.js';
import { english } from '../src/languages/language.js';

/** A command's or an option's description, from the catalogue. */
export const described = <K extends Key>(key: K, ...values: ValuesArgument<K>) => ({
  description: english().t(key, ...values),
});

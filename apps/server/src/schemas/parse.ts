import { type ErrorCode, HybridError, quote } from '@hybrid/core';
import { z } from 'zod';

/** The code that the library gives a fault under each of these names. */
const CODES = new Map<PropertyKey, ErrorCode>([
  ['query', 'INVALID_QUERY'],
  ['filter', 'INVALID_FILTER'],
  ['scope', 'INVALID_FILTER'],
  ['vector', 'INVALID_VECTOR'],
]);

const LONGEST_MESSAGE = 200;

/** Returns `value` if it fits. `what` names it in the error, whose code is `code` unless the fault has its own. */
export function parse<T>(schema: z.ZodType<T>, value: unknown, what: string, code: ErrorCode = 'INVALID_OPTION'): T {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const { path, message } = result.error.issues[0]!;
  const place = path.length > 0 ? ` at ${quote(z.core.toDotPath(path))}` : '';
  const reason = message.replace(/^Invalid input: /, '').slice(0, LONGEST_MESSAGE);
  const own = path.map((key) => CODES.get(key)).find(Boolean);
  throw new HybridError(own ?? code, `${what} is wrong${place}: ${reason}.`, '/docs describes what is expected.');
}

/** In an address, text stands for itself and every other value is JSON. */
export function parametersReader<T>(schema: z.ZodType<T>): (parameters: Record<string, unknown>) => T {
  const { properties = {} } = z.toJSONSchema(schema, { metadata: z.registry() });
  const isText = new Set(Object.keys(properties).filter((name) => Object(properties[name]).type === 'string'));
  return (parameters) => {
    const entries = Object.entries(parameters).map(([name, text]) => {
      if (typeof text === 'string') return [name, isText.has(name) ? text : jsonOrText(text)];
      throw new HybridError('INVALID_OPTION', `${quote(name)} is in the address twice.`, 'Write a list as JSON.');
    });
    return parse(schema, Object.fromEntries(entries), 'The address');
  };
}

function jsonOrText(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

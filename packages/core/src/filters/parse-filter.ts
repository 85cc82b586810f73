import { checkLimit, LIMITS } from '../checks/limits.ts';
import { isRecord } from '../checks/options.ts';
import { HybridError, quote } from '../errors.ts';
import { allOf, type Condition } from './condition.ts';
import { orderedForm } from './values.ts';

const invalid = (problem: string, remedy: string): HybridError => new HybridError('INVALID_FILTER', problem, remedy);
const not = (of: Condition): Condition => ({ type: 'not', of });

/** An id or a source equals only its own spelling, even if that reads as a time. */
const isName = (field: string): boolean => field === '$id' || field === '$source';

/** Checks a filter and reduces it to a `Condition`. Only `{}` gives undefined: nothing else can mean "everything". */
export function parseFilter(filter: unknown): Condition | undefined {
  return isRecord(filter) && Object.keys(filter).length === 0 ? undefined : parseObject(filter, undefined, 1);
}

/** As `parseFilter`, for a call where "everything" would be an accident. `purpose` completes "A filter for …". */
export function parseNarrowingFilter(filter: unknown, purpose: string): Condition {
  const condition = parseFilter(filter);
  if (condition) return condition;
  throw invalid(`A filter for ${purpose} is empty, so it would match every document.`, 'Add a condition.');
}

/** Reads a whole filter, or with `field` the operators and nested keys under that field. */
function parseObject(object: unknown, field: string | undefined, depth: number): Condition {
  checkLimit("The filter's depth", depth, LIMITS.nestingDepth, 'Flatten it.');
  if (!isRecord(object)) throw invalid(`A filter is ${quote(object)}.`, "Pass an object such as { team: 'web' }.");
  const parts = Object.entries(object).map(([key, operand]) => {
    if (operand === undefined) {
      throw invalid(
        `The filter's value for ${quote(field ?? key)} is undefined.`,
        'Give a value or leave the key out.',
      );
    }
    if (key === '$not') return not(parseObject(operand, field, depth + 1));
    if (key.startsWith('$') && field !== undefined) return parseOperator(field, key, operand);
    if (key.startsWith('$') && !isName(key)) return parseConnective(key, operand, depth);
    const path = field === undefined ? key : `${field}.${key}`;
    return isRecord(operand) ? parseObject(operand, path, depth + 1) : equalsAny(path, [operand]);
  });
  const condition = allOf(parts);
  if (condition) return condition;
  throw invalid(`${field ? `The filter on ${quote(field)}` : 'A part of the filter'} is empty.`, 'Fill or remove it.');
}

function parseConnective(key: string, operand: unknown, depth: number): Condition {
  if (key === '$contains') {
    if (typeof operand === 'string' && operand !== '') return { type: 'contains', text: operand };
    throw invalid(`$contains is ${quote(operand)}.`, 'Pass the text to look for.');
  }
  if (key !== '$and' && key !== '$or') {
    throw invalid(`${quote(key)} cannot start a filter.`, 'Use a field, $and, $or, $not, $contains, $id or $source.');
  }
  if (!Array.isArray(operand) || operand.length === 0) {
    throw invalid(`${key} has no filters.`, 'Pass an array of one or more.');
  }
  const of = Array.from(operand, (part) => parseObject(part, undefined, depth + 1));
  return key === '$or' ? { type: 'or', of } : allOf(of)!;
}

function parseOperator(field: string, operator: string, operand: unknown): Condition {
  const wrongOperand = (remedy: string): HybridError =>
    invalid(`${operator} on ${quote(field)} is ${quote(operand)}.`, remedy);
  switch (operator) {
    case '$eq':
      return equalsAny(field, [operand]);
    case '$ne':
      return not(equalsAny(field, [operand]));
    case '$in':
    case '$nin':
      if (!Array.isArray(operand)) throw wrongOperand('Pass an array of values.');
      return operator === '$in' ? equalsAny(field, operand) : not(equalsAny(field, operand));
    case '$exists':
      if (typeof operand !== 'boolean') throw wrongOperand('Pass true or false.');
      return operand ? { type: 'exists', field } : not({ type: 'exists', field });
    case '$gt':
    case '$gte':
    case '$lt':
    case '$lte': {
      const form = orderedForm(operand);
      if (!form || Number.isNaN(form.key)) throw wrongOperand('Pass a number, a date or a string.');
      const bound = { key: form.key, inclusive: operator.endsWith('e') };
      return { type: 'range', field, kind: form.kind, [operator.startsWith('$g') ? 'lower' : 'upper']: bound };
    }
    default:
      throw invalid(
        `${quote(operator)} is not an operator for a field.`,
        'Use $eq, $ne, $gt, $gte, $lt, $lte, $in, $nin, $exists or $not. $contains stands alone, at the top.',
      );
  }
}

/** A time equals any spelling of the same instant, and null also stands for a missing field, as in MongoDB. */
function equalsAny(field: string, operands: readonly unknown[]): Condition {
  const values: (string | number | boolean | null)[] = [];
  const others: Condition[] = [];
  for (const operand of operands) {
    const form = orderedForm(operand);
    if (typeof operand === 'string' && isName(field)) {
      values.push(operand);
    } else if (form?.kind === 'time') {
      const bound = { key: form.key, inclusive: true };
      others.push({ type: 'range', field, kind: 'time', lower: bound, upper: bound });
    } else if (form && !Number.isNaN(form.key)) {
      values.push(form.key);
    } else if (operand === null || typeof operand === 'boolean') {
      values.push(operand);
      if (operand === null) others.push(not({ type: 'exists', field }));
    } else {
      const remedy = 'Use a string, number, boolean, date or null, or $in for any of several.';
      throw invalid(`The filter compares ${quote(field)} with ${quote(operand)}.`, remedy);
    }
  }
  const plain: Condition = { type: 'in', field, values };
  return others.length > 0 ? { type: 'or', of: [plain, ...others] } : plain;
}

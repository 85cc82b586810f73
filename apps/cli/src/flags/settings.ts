import { readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import {
  checkKeys,
  type FieldOptions,
  type Fields,
  invalidOption,
  messageOf,
  quote,
  type Synonyms,
} from '@hybrid/core';
import type { OpenOptions } from '@hybrid/search';
import { type Command, InvalidArgumentError } from 'commander';
import { each, fieldName, given, list, number, pair } from './values.ts';

/** What a settings file holds. The keys are those of `HybridIndex.open`. */
export type Settings = Pick<OpenOptions, 'language' | 'fields' | 'synonyms' | 'ranking' | 'routing'>;

type Pattern = NonNullable<NonNullable<Settings['routing']>['patterns']>[number];

export interface SettingsFlags {
  settings?: Settings;
  language?: string;
  field?: [string, FieldOptions][];
  synonym?: Synonyms;
  pattern?: Pattern[];
}

export function addSettingsFlags(command: Command, { patterns }: { patterns: boolean }): void {
  command
    .optionsGroup('Settings:')
    .option('--settings <file>', 'a JSON file of settings, such as `hybrid tune` writes', settingsFile)
    .option('--language <code>', 'the language to stem, such as de')
    .option('--field <name[:how]>', 'search a field: brand, title:2, sku:identifier:no-embed', each(field))
    .option('--synonym <words>', '"tv, television" both ways, or "laptop => macbook" one way', each(synonym));
  if (patterns) command.option('--pattern <kind=regex>', "an identifier of your own: 'order=ORD\\d{6}'", each(pattern));
}

/** What the flags change. A key of the settings file replaces the stored one, and the other flags add to the result. */
export function settingsOf(
  { settings = {}, language, field, synonym, pattern }: SettingsFlags,
  stored: Settings = {},
): Settings {
  const { fields, synonyms = [] } = { ...stored, ...settings };
  const isNew = (rule: Synonyms[number]): boolean => !synonyms.some((other) => isDeepStrictEqual(rule, other));
  return {
    ...settings,
    ...given({
      language,
      fields: field && fieldsOver(fields, field),
      synonyms: synonym && [...synonyms, ...synonym.filter(isNew)],
      routing: pattern && { patterns: [...(settings.routing?.patterns ?? []), ...pattern] },
    }),
  };
}

/** Each field keeps the options that `chosen` does not name. */
export function fieldsOver(base: Fields | undefined, chosen: [string, FieldOptions][]): Fields {
  const fields = { ...base };
  for (const [name, options] of chosen) fields[name] = { ...fields[name], ...options };
  return fields;
}

/** A settings file as it is written, with its patterns still text. */
export function readSettingsFile(path: string): Settings {
  const settings = JSON.parse(new TextDecoder().decode(readFileSync(path)));
  checkKeys(`the settings file ${path}`, settings, ['language', 'fields', 'synonyms', 'ranking', 'routing']);
  if (settings.synonyms !== undefined && !Array.isArray(settings.synonyms))
    throw invalidOption('synonyms', settings.synonyms, 'a list such as [["tv", "television"]]');
  return settings;
}

function settingsFile(path: string): Settings {
  try {
    const settings = readSettingsFile(path);
    for (const entry of settings.routing?.patterns ?? []) entry.pattern &&= expression(String(entry.pattern));
    return settings;
  } catch (error) {
    throw new InvalidArgumentError(messageOf(error));
  }
}

function field(text: string): [string, FieldOptions][] {
  const [name = '', ...traits] = text.split(':');
  const options: FieldOptions = {};
  for (const trait of traits) {
    if (trait === 'identifier') options.identifier = true;
    else if (trait === 'no-embed') options.embed = false;
    else if (/^[\d.]+$/.test(trait)) options.weight = number(trait);
    else throw new InvalidArgumentError(`${quote(trait)} is not a weight, "identifier" or "no-embed".`);
  }
  return [[fieldName(name), options]];
}

function synonym(text: string): Synonyms[number][] {
  const [words, targets] = pair(text, '=>');
  return targets === undefined ? [list(words)] : list(words).map((from) => ({ from, to: list(targets) }));
}

function pattern(text: string): Pattern {
  const [kind, source] = pair(text, '=');
  if (!source) throw new InvalidArgumentError('Write a name, an equals sign and a regular expression.');
  return { kind, pattern: expression(source) };
}

/** `ORD\d+`, or with flags `/ord\d+/i`. */
function expression(text: string): RegExp {
  const [, source = text, flags] = /^\/(.+)\/([imsuv]*)$/s.exec(text) ?? [];
  try {
    return new RegExp(source, flags);
  } catch (error) {
    throw new InvalidArgumentError(`${messageOf(error)}.`);
  }
}

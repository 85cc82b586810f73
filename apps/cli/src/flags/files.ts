import type { SyncOptions } from '@hybrid/ingest';
import { FORMATS } from '@hybrid/ingest/sources';
import { type Command, Option } from 'commander';
import { each, given, list, number } from './values.ts';

type ReadOptions = Pick<
  SyncOptions,
  'format' | 'name' | 'bareIds' | 'encoding' | 'delimiter' | 'decimal' | 'sectionLength'
>;

export interface FileFlags extends ReadOptions {
  idColumn?: string | false;
  titleColumn?: string | false;
  vectorColumn?: string;
  textColumn?: string[];
}

export function addFileFlags(command: Command): void {
  command
    .optionsGroup('Reading files:')
    .addOption(new Option('--format <format>', 'read the files as this, whatever their names').choices(FORMATS))
    .option('--name <name>', 'the source name for standard input, such as products.csv')
    .option('--id-column <name>', "the column with each row's id")
    .option('--no-id-column', 'number the rows')
    .option('--title-column <name>', "the column with each row's title")
    .option('--no-title-column', 'give the rows no titles')
    .option('--vector-column <name>', "the column with each row's own vector")
    .option('--text-column <names>', 'the columns to search', each(list))
    .option('--bare-ids', "use rows' own ids, without the file's name in front")
    .option('--encoding <name>', 'read every file given as this, such as windows-1252')
    .option('--delimiter <character>', 'what separates the cells of a table', (text) => text.replace('\\t', '\t'))
    .option('--decimal <mark>', 'the decimal mark in tables: . or ,')
    .option('--section-length <n>', 'cut long files into sections of at most this many characters', number);
}

export function fileOptionsOf(flags: FileFlags): SyncOptions {
  const { format, name, bareIds, encoding, delimiter, decimal, sectionLength } = flags;
  const columns = given({
    id: flags.idColumn,
    title: flags.titleColumn,
    text: flags.textColumn,
    vector: flags.vectorColumn,
  });
  const options = given({ format, name, bareIds, encoding, delimiter, decimal, sectionLength });
  return Object.keys(columns).length > 0 ? { ...options, columns } : options;
}

export type Attributes = Record<string, string>;

const words = (list: string): ReadonlySet<string> => new Set(list.split(' '));

/** These start a new paragraph. Any other element runs on with the text around it. */
export const BLOCKS: ReadonlySet<string> = words(
  'address article aside blockquote body caption center dd details div dl dt fieldset figcaption figure footer form ' +
    'h1 h2 h3 h4 h5 h6 header hr legend li main ol p pre section summary table tr ul',
);

const UNREAD = words('script style template noscript svg iframe select nav title');
const MENU_ROLES = words('navigation search banner contentinfo menu menubar');
/** What DocBook, Sphinx, Javadoc, MediaWiki and hand-made sites call their menus and generated indexes. */
const MENU_NAMES = words(
  'nav navbar navheader navfooter navigation breadcrumb breadcrumbs toc sphinxsidebar mw-editsection skip-link ' +
    'indexdiv genindextable',
);
const CALLOUT_NAMES = words('note tip warning caution important admonition callout');

const isNamed = (attributes: Attributes, names: ReadonlySet<string>): boolean =>
  attributes.class?.split(/\s+/).some((name) => names.has(name)) ?? false;

/** Whether nothing inside is the page's own text. A tab that is not on top is hidden, but a reader can open it. */
export function isUnread(name: string, attributes: Attributes): boolean {
  if (UNREAD.has(name) || MENU_ROLES.has(attributes.role ?? '')) return true;
  if (attributes.hidden === '' || attributes.hidden === 'hidden') return attributes.role !== 'tabpanel';
  return name !== 'body' && name !== 'html' && (isNamed(attributes, MENU_NAMES) || attributes.id === 'toc');
}

/** A heading inside such a box names the box, and not the text that follows it. */
export const isCallout = (name: string, attributes: Attributes): boolean =>
  name === 'aside' || name === 'blockquote' || (name === 'div' && isNamed(attributes, CALLOUT_NAMES));

export const isMain = (name: string, { role }: Attributes): boolean => name === 'main' || role === 'main';

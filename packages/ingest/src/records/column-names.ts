/** How columns are compared: `Product ID`, `product_id` and `productId` are one name. */
export const keyOf = (name: string): string =>
  name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_-]+/g, '');

/** The usual names of each part, the likeliest first. */
export const ID_NAMES: readonly string[] = ['id', 'docid', 'documentid', 'uuid', 'guid', 'key', 'sku', 'slug', 'code'];
export const TITLE_NAMES: readonly string[] = [
  'title',
  'name',
  'subject',
  'headline',
  'heading',
  'question',
  'productname',
  'producttitle',
  'itemname',
  'fullname',
];
export const PROSE_NAMES: readonly string[] = [
  'text',
  'body',
  'content',
  'contents',
  'pagecontent',
  'passage',
  'description',
  'answer',
  'abstract',
  'summary',
  'message',
  'comment',
  'review',
  'details',
  'notes',
];

const wordsOf = (name: string): string =>
  name
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .replace(/[_\-.\s]+/g, ' ')
    .trim()
    .toLowerCase();

/** `ticket_id`, `Order No.`: an id, if its values turn out to be unique. */
export const endsLikeId = (name: string): boolean => /(^| )(id|key|sku|code|number|no|nr|#)$/.test(wordsOf(name));

/** A column whose values people search for, even when they are all digits. */
export const namesCodes = (name: string): boolean =>
  /(^| )(sku|code|mpn|isbn|ean|upc|gtin|asin|model|serial|ref|reference|version|zip|postcode|phone)$|. (number|no|nr)$/.test(
    wordsOf(name),
  );

export const isUsualName = (name: string): boolean =>
  [ID_NAMES, TITLE_NAMES, PROSE_NAMES].some((names) => names.includes(keyOf(name)));

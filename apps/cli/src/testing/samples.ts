export const DOCS = {
  'docs/refunds.md': '# Refunds\n\nSend the item back within 30 days and we repay the full price.\n',
  'docs/errors.md':
    '# Errors\n\nWhat each status means.\n\n## Bad gateway\n\nError code 502 means that the upstream server failed.\n',
  'docs/shipping.txt': 'Parcels leave the warehouse on the next working day.\n',
};

export const PRODUCTS = `sku,name,description,brand,price
A-100,Steel kettle,An electric kettle of steel,Acme,40
A-200,Glass kettle,An electric kettle of glass,Brill,25
A-300,Travel kettle,A small kettle for the road,Acme,15
B-100,Television,A wide screen,Brill,300
`;

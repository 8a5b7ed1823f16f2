import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);

/** MDN's tables of what each browser has. */
export const features = require('@mdn/browser-compat-data');

/** The oldest browsers that the pages support, such as `chrome 109`. */
export const browsers = require('./package.json').browserslist;

/** Those of them that lack one of MDN's features, or have it only under another name. */
export function lacking({ __compat }) {
  return browsers.filter((browser) => {
    const [name, version] = browser.split(' ');
    const reached = (release) => typeof release === 'string' && parseFloat(release.replace('≤', '')) <= parseFloat(version);
    return ![__compat.support[name]].flat().some((entry) =>
      reached(entry.version_added) && !reached(entry.version_removed) && !entry.flags && !entry.prefix && !entry.alternative_name);
  });
}

/** Every feature at or below one of MDN's tables, as `[name, feature]`. */
export function below(table) {
  return Object.entries(table)
    .filter(([name]) => name !== '__compat')
    .flatMap(([name, feature]) => [...(feature.__compat ? [[name, feature]] : []), ...below(feature)]);
}

/** The names that some browser lacks wherever they occur, so that no type is needed to tell. */
export function tooNew(named) {
  const supported = new Set(named.filter(([, feature]) => !lacking(feature).length).map(([name]) => name));
  return new Set(named.map(([name]) => name).filter((name) => !supported.has(name)));
}

// What the command line and the web app need to put any loaded game before the lab.
export { setupOf, usualBot, type Choice, type Prepared } from './setup.ts';
export { findPiece, withPiece } from './pieces.ts';
export { outingsFor, unreachableIn } from './reach.ts';
export { spellOut, targetsOf } from './targets.ts';
export { definitionDials, dialOf, ruleDials, type Dial } from './dials.ts';
export { productsOf, type Edit, type Products } from './products.ts';

import { forgiveDoubleClicks } from './clicks.js';
import { startNavigation } from './navigation.js';
import { awaitPlay } from './playable.js';
import { startWalkthroughs } from './walkthroughs.js';

/** The page's players by their walkthroughs' ids. */
export const players = startWalkthroughs();

startNavigation();
forgiveDoubleClicks();
awaitPlay();

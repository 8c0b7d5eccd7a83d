// The floor: no game and no storage.
import { connect } from './connect.js';
import { showScene } from './fixed-scene.js';

await connect(showScene);

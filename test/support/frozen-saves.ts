// Freezes all that a save shares with its kept copy, so that in any test an action that changes such a part throws.
import { copyOfSave } from '../../src/saves/save.js';
import { SaveCopies } from '../../src/store/save-copies.js';
import { frozen } from './game.js';

function freezeShared(part, copy) {
  if (part === copy) frozen(part);
  else for (const name of Object.keys(part)) freezeShared(part[name], copy[name]);
}

// A worker loads this again for each of its files.
const keep = SaveCopies.prototype.keep.real ?? SaveCopies.prototype.keep;
SaveCopies.prototype.keep = function (key, json, data) {
  if (key.startsWith('save:')) freezeShared(data, copyOfSave(data));
  keep.call(this, key, json, data);
};
SaveCopies.prototype.keep.real = keep;
